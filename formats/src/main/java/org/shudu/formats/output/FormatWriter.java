package org.shudu.formats.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** How one format is written, and what reads it back. It holds no state. */
public interface FormatWriter {
    /** Starts a file. */
    RecordSink open(OutputStream output) throws IOException;

    /** This writer, with any sentences that it writes in a language. */
    default FormatWriter in(Locale language) {
        return this;
    }

    /** The syntaxes that read this format, where the general ones would not. Each must claim only lines that are its own. */
    default List<TextSyntax> syntaxes(TextCursor cursor) {
        return List.of();
    }

    /** Whether what it writes can be read back. */
    default boolean isRead() {
        return true;
    }
}

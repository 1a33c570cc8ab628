package org.shudu.formats.codec;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Line;

/** One format: how it is written, and how whatever is peculiar to it is read. It holds no state. */
public interface Codec {
    /** Starts a file. */
    Encoder open(OutputStream output) throws IOException;

    /**
     * Reads what starts at a line, as {@link Syntax#read} does. Most formats leave that to the general readers of lines,
     * grids, tables, JSON and XML.
     */
    default @Nullable Records read(Line line, Context context) throws IOException {
        return null;
    }

    /** Whether the format can be read at all. */
    default boolean isRead() {
        return true;
    }
}

package org.shudu.formats.read.xml;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Line;

/** Finds where XML starts. It is a class apart so that other input does not load the parser. */
public final class XmlDocuments implements Syntax {
    private final Context context;

    /** Prepares for one text. */
    public XmlDocuments(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) {
        String start = line.plain.startsWith("<")
                ? line.plain.substring(0, Math.min(12, line.plain.length())).toLowerCase(Locale.ROOT)
                : "";
        boolean looksSo = start.startsWith("<?xml")
                || start.startsWith("<opensudoku")
                || start.startsWith("<!")
                || start.startsWith("<html");
        boolean forced = context.reading.format == Format.OPENSUDOKU && !line.isBlank();
        return line.cells == null && (looksSo || forced) ? new OpenSudoku(context, line) : null;
    }
}

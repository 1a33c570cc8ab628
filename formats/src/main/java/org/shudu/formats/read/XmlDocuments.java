package org.shudu.formats.read;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;

/** Finds where XML starts. It is a class apart so that other input does not load the parser. */
final class XmlDocuments implements Syntax {
    private final Context context;

    XmlDocuments(Context context) {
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

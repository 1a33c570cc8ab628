package org.shudu.formats.read.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Looks;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** Finds where JSON starts, or an array literal in Python or Java. */
public final class Literals implements Syntax {
    private static final int LONGEST_DECLARATION = 120;

    private final Context context;

    /** Prepares for one text. */
    public Literals(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        if (line.isBlank() || line.isComment() || line.cells != null) {
            return null;
        }
        boolean forced = context.reading.isForced(Format.JSON, Format.FPUZZLES);
        int start = start(Characters.plain(line.text()));
        if (start < 0) {
            Token text = line.whole.stripped();
            return forced
                    ? context.reject(new Fault(text, "expected a JSON array or object, found " + text.quoted()))
                    : null;
        }
        Row row = forced ? null : line.row(context.reading);
        boolean isPrintedRow = row != null
                && row.width() <= Sizes.WIDEST_ROW
                && Characters.count(line.plain, "[{(") == 1
                && Characters.count(line.plain, "]})") == 1;
        return isPrintedRow ? null : new JsonRecords(context, new LiteralText(context.lines, line, start));
    }

    /** Where the first bracket of a literal stands, perhaps after a declaration; or -1. */
    static int start(String text) {
        int end = Characters.count(text, "[{(") == 0 ? 0 : Math.min(text.length(), LONGEST_DECLARATION);
        for (int index = 0; index < end; index++) {
            if ("[{(".indexOf(text.charAt(index)) >= 0 && opensLiteral(text, index)) {
                String before = text.substring(0, index).strip();
                boolean declares = before.contains("=")
                        || before.endsWith("(")
                        || (before.endsWith(":") && text.startsWith("[[", index))
                        || before.endsWith("]");
                return before.isEmpty() || (declares && Looks.endOfLongGrid(before, null) < 0) ? index : -1;
            }
        }
        return -1;
    }

    private static boolean opensLiteral(String text, int index) {
        char bracket = text.charAt(index);
        String rest = text.substring(index + 1, Math.min(text.length(), index + LONGEST_DECLARATION))
                .strip();
        if (bracket == '(') {
            return rest.startsWith("(")
                    || (rest.isEmpty() && text.substring(0, index).strip().endsWith("="));
        }
        if (rest.isEmpty()
                || "[{(\"'".indexOf(rest.charAt(0)) >= 0
                || rest.startsWith("# ")
                || rest.startsWith("//")
                || rest.startsWith("/*")
                || (bracket == '{' && rest.contains(":"))) {
            return true;
        }
        // Neither an array's length, as in int[9][9], nor a title such as [Easy].
        int close = rest.indexOf(bracket == '[' ? ']' : '}');
        String inside = close < 0 ? rest : rest.substring(0, close);
        return Characters.count(inside, ", ") >= 3 && Characters.count(inside, "0123456789") >= 2
                || inside.startsWith("None,")
                || inside.startsWith("null,")
                || (index == 0 && close == 0 && rest.length() == 1);
    }
}

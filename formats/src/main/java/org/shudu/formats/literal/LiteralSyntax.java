package org.shudu.formats.literal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ColumnNames;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.Token;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** Finds where JSON, YAML or an array literal starts. */
public final class LiteralSyntax implements TextSyntax {
    private static final int LONGEST_DECLARATION = 120;
    private static final int YAML_LOOKAHEAD = 24;

    private final TextCursor cursor;

    /** Prepares for one text. */
    public LiteralSyntax(TextCursor cursor) {
        this.cursor = cursor;
    }

    @Override
    public @Nullable RecordStream read(InputLine line) throws IOException {
        if (line.isBlank() || line.isComment() || line.cells != null) {
            return null;
        }
        boolean forced = cursor.session.isForced(Format.JSON, Format.FPUZZLES);
        if (startsYaml()) {
            return new JsonRecords(cursor, new LiteralLines(cursor, line, 0, true), "");
        }
        int start = start(Characters.plain(line.text()));
        if (start < 0 && line.plain.startsWith("[") && JsonLookahead.reach(cursor.lines, 0, "") > line.number()) {
            // Too few of an array's items stand in this line to show what it is.
            start = Characters.plain(line.text()).indexOf('[');
        }
        if (start < 0) {
            Token text = line.whole.stripped();
            return forced
                    ? cursor.reject(new RecordFault(text, FormatMessages.of("json.expected", text.quoted())))
                    : null;
        }
        GridRow row = forced ? null : line.row(cursor.session);
        boolean isPrintedRow = row != null
                && row.width() <= GridSizes.WIDEST_ROW
                && Characters.count(line.plain, "[{(") == 1
                && Characters.count(line.plain, "]})") == 1
                && !(line.plain.contains(";") && row.width() > 9);
        return isPrintedRow
                ? null
                : new JsonRecords(
                        cursor,
                        new LiteralLines(cursor, line, start, false),
                        line.text().substring(0, start));
    }

    /** Whether names and list items start here, and lead to a row or a puzzle. Prose has such lines too. */
    private boolean startsYaml() throws IOException {
        boolean inList = false;
        for (int distance = 0; distance < YAML_LOOKAHEAD; distance++) {
            InputLine line = cursor.lines.peekIfReady(distance);
            if (line == null
                    || !isYaml(line)
                    || (!inList && line.holdsLongGrid(cursor.session) && !line.plain.startsWith("- "))) {
                return false;
            }
            boolean isItem = line.plain.startsWith("- ");
            String rest = isItem ? line.plain.substring(2).strip() : line.plain;
            String name = rest.contains(":") ? ColumnNames.key(rest.substring(0, rest.indexOf(':'))) : "";
            inList |= isItem;
            if (inList && (ColumnNames.PUZZLE.contains(name) || (isItem && isYamlRow(rest)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a line is an item of a list, or starts with a name. A row whose blanks are dashes is neither. */
    static boolean isYaml(InputLine line) {
        String text = line.plain;
        int colon = text.indexOf(':');
        if (text.startsWith("- ")) {
            return colon > 0
                    || Characters.hasAny(text, "[\"'#")
                    || line.whole.words("").size() <= 3
                    || (text.indexOf('-', 1) < 0 && Characters.count(text, "._") + (text.contains(" 0") ? 1 : 0) > 0);
        }
        return colon > 0
                && Character.isLetter(text.charAt(0))
                && text.lastIndexOf(' ', colon) < 0
                && (colon + 1 == text.length() || text.charAt(colon + 1) == ' ');
    }

    private boolean isYamlRow(String item) {
        String cells = item.replace("\"", "").replace("'", "").replace(" ", "").replace(",", "");
        return item.startsWith("[")
                ? start(item) == 0
                : item.startsWith("- ")
                        ? cells.length() <= 5 && Characters.hasAny(cells, "0123456789.")
                        : cells.length() >= GridSizes.SMALLEST
                                && cells.length() <= GridSizes.WIDEST_ROW
                                && !cells.contains("-")
                                && GridHeuristics.cells(cells, cells.length(), cursor.session.symbols)
                                        == cells.length();
    }

    /** Where the first bracket of a literal stands, perhaps after a declaration; or -1. */
    static int start(String text) {
        int end = Characters.hasAny(text, "[{(") ? Math.min(text.length(), LONGEST_DECLARATION) : 0;
        for (int index = 0; index < end; index++) {
            if ("[{(".indexOf(text.charAt(index)) >= 0 && opensLiteral(text, index)) {
                String before = text.substring(0, index).strip();
                boolean declares = before.contains("=")
                        || before.endsWith("(")
                        || (before.endsWith(",") && before.lastIndexOf('(') > before.lastIndexOf(')'))
                        || before.endsWith("<-")
                        || (before.endsWith(":")
                                && (text.startsWith("[[", index) || text.strip().endsWith(": [")))
                        || before.endsWith("]");
                return before.isEmpty() || (declares && GridHeuristics.endOfLongGrid(before, null) < 0) ? index : -1;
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
                || "[{(\"'|%".indexOf(rest.charAt(0)) >= 0
                || rest.equals("...")
                || rest.startsWith("# ")
                || rest.startsWith("//")
                || rest.startsWith("/*")
                || (bracket == '{' && rest.contains(":"))) {
            return true;
        }
        // Neither an array's length, as in int[9][9], nor a title such as [Easy].
        int close = rest.indexOf(bracket == '[' ? ']' : '}');
        String inside = close < 0 ? rest : rest.substring(0, close);
        return Characters.count(inside, ",; ") >= 3
                        && (Characters.count(inside, "0123456789") >= 2
                                || Characters.consistsOf(inside, "0123456789_xX,; "))
                || inside.startsWith("None,")
                || inside.startsWith("null,")
                || (index == 0 && close == 0 && rest.length() == 1);
    }
}

package org.shudu.formats.layout;

import java.util.List;
import java.util.regex.Pattern;
import org.shudu.Layout;
import org.shudu.Shape;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.Token;
import org.shudu.formats.syntax.CellSpelling;
import org.shudu.formats.syntax.DelimitedFields;

/** Cuts a row of a layout into cells. Such a row may be wider than any grid's, and its frame may have gaps. */
public final class LayoutRows {
    /** What people put in a hole, besides blanks and spaces. */
    static final String FILLERS = "#/\\@~";

    /** No layout takes more characters than this, however it is framed. */
    public static final int LONGEST = 10 * Layout.MAX_SIDE * Layout.MAX_SIDE;

    private static final String FRAME = "|!:+[]\"";
    private static final Pattern BORDER = Pattern.compile("[-=+|!.:'*#~/\\\\ \t]*");

    private static final Pattern BARRED_CELLS = Pattern.compile("\\|( ?[^|]? ?\\|)++");

    private LayoutRows() {}

    /** The cells of a text, which are parted by delimiters or spaces, or else are one character each. */
    public static List<Token> cells(Token row) {
        Token text = row.plain();
        String signs = text.text();
        for (char delimiter : new char[] {'\t', ';', ','}) {
            // Tabs that only stand for holes are white space.
            if (Characters.count(signs, String.valueOf(delimiter)) > 2) {
                List<Token> fields = DelimitedFields.split(text, delimiter).stream()
                        .map(CellSpelling::shortest)
                        .toList();
                if (fields.stream().filter(field -> field.length() > 2).count() * 8
                        < fields.stream().filter(field -> !field.isEmpty()).count() + 1) {
                    return fields;
                }
            }
        }
        List<Token> words = text.words(FRAME + ",;");
        if (BARRED_CELLS.matcher(signs.strip()).matches()) {
            List<Token> stretches = text.stripped().split('|');
            return stretches.subList(1, stretches.size() - 1).stream()
                    .map(Token::stripped)
                    .toList();
        } else if (words.size() > 3
                && words.stream().filter(word -> word.length() > 2).count() * 4 < words.size()) {
            return words.stream().map(CellSpelling::shortest).toList();
        }
        return words.stream().flatMap(word -> word.pieces(1).stream()).toList();
    }

    /** Whether a line is part of a frame. Where dashes are blanks, a run of them is a row. */
    public static boolean isBorder(String line, boolean dashesAreBlanks) {
        return BORDER.matcher(line).matches()
                && !line.contains("..")
                && !line.contains(". . ")
                && (Characters.hasAny(line, "+=") || (line.contains("--") && !dashesAreBlanks));
    }

    /** Whether nearly all of these could be cells or holes of a layout with digits up to this one. */
    public static boolean areCells(List<Token> row, int highest) {
        long strange = row.stream()
                .filter(cell -> !isVoid(cell) && (value(cell) < 0 || value(cell) > highest))
                .count();
        return !row.isEmpty()
                && strange <= row.stream().filter(cell -> !cell.isEmpty()).count() / 3
                && strange <= Math.max(1, row.size() / 6);
    }

    /** Whether this is a blank or fills a hole, unless 0 is a digit. */
    static boolean isVoid(Token cell) {
        return CellSpelling.isBlankOrZero(cell.text()) || (cell.length() == 1 && FILLERS.contains(cell.text()));
    }

    /** The value that a cell spells, as a number or with the letters from A for 10; or else -1. */
    public static int value(Token cell) {
        if (cell.length() == 1) {
            return Character.digit(cell.text().charAt(0), Shape.MAX_SIZE + 1);
        }
        return cell.length() == 2 && Characters.isNumber(cell.text()) ? Integer.parseInt(cell.text()) : -1;
    }
}

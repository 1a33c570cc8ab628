package org.shudu.formats.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.Token;

/** Finds the cells in a line, whatever frames them, or finds that the line is not made of cells. */
final class GridRowParser {
    private static final Pattern NO_LETTER = Pattern.compile("[^a-zA-Z]");
    private static final Pattern ONE_CASE = Pattern.compile("[a-z]*|[A-Z]*");

    private static final String GAPS = GridFrames.BARS + ",;\"':+[]/>";

    /** The most groups that a row's boxes make, and the longest of them. */
    private static final int MOST_GROUPS = 6;

    private static final int LONGEST_GROUP = 12;
    private static final int CLASSIC = 9;

    /** A date's signs are all cells too. */
    private static final Pattern DATE = Pattern.compile(
            "[\\s,;\"]*((19|20)\\d\\d([-./])\\d\\d\\3\\d\\d|\\d\\d([-./])\\d\\d\\4(19|20)\\d\\d)(?![^\\s,;\"])");

    private final ReadSession session;

    GridRowParser(ReadSession session) {
        this.session = session;
    }

    @Nullable
    GridRow parse(InputLine line) {
        if (isBareRow(line)) {
            return new GridRow(line.whole, line.whole.pieces(1), GridRow.Style.COMPACT, 0);
        }
        // Braces may hold a row, but not with a colon: that is an object, however much its names look like cells.
        boolean isObject = line.plain.startsWith("{") && line.plain.contains(":");
        if (isObject || line.text().length() > 16 * Shape.MAX_SIZE * Shape.MAX_SIZE) {
            return null;
        }
        Token text = Markup.bareRow(line.bare().whole.plain());
        GridRow row = delimited(line, text);
        if (row != null || line.bare().isBlank()) {
            return row;
        }
        String rule = text.text().strip();
        if (GridFrames.isBorder(rule)) {
            return new GridRow(text, List.of(), GridRow.Style.BORDER, 0);
        }
        row = GridFrames.spacesForBlanks(text);
        return row != null ? row : spelledOut(text);
    }

    /** A quick test that spares the commonest row the search for frames and delimiters. */
    private boolean isBareRow(InputLine line) {
        return line.text().length() == CLASSIC
                && line.cells == null
                && session.format == null
                && session.symbols == null
                && Characters.consistsOf(line.text(), ".0123456789");
    }

    private @Nullable GridRow delimited(InputLine line, Token text) {
        char delimiter =
                line.plain.contains("&") && line.cells == null ? ',' : DelimitedFields.delimiter(line, session);
        if (delimiter == DelimitedFields.WORDS) {
            return null;
        }
        List<Token> cells = new ArrayList<>();
        int strange = 0;
        int filled = 0;
        for (Token field : line.cells != null ? line.cells : DelimitedFields.split(text, delimiter)) {
            Token cell = CellSpelling.shortest(field);
            cells.add(cell);
            filled += cell.isEmpty() ? 0 : 1;
            if (cell.length() > 1 && !CellSpelling.isShortCell(cell) && !CellSpelling.isGroup(cell.text(), CLASSIC)) {
                strange += cell.length() > CLASSIC ? filled + Shape.MAX_SIZE * Shape.MAX_SIZE : 1;
            }
        }
        // A typo among few clues is told from a title by not standing alone.
        boolean isRow = strange == 0 || (strange == 1 && filled > 2) || strange * 4 <= filled;
        return cells.size() >= GridSizes.SMALLEST && isRow
                ? new GridRow(text, cells, GridRow.Style.DELIMITED, 0)
                : null;
    }

    private @Nullable GridRow spelledOut(Token text) {
        List<Token> words = withoutNote(text.words(GAPS));
        if (words.isEmpty() || DATE.matcher(text.text()).lookingAt()) {
            return null;
        }
        int groups = GridFrames.stretches(text.text());
        if (areCells(words)) {
            List<Token> cells = new ArrayList<>();
            int likely = 0;
            for (Token word : words) {
                Token cell = CellSpelling.shortest(word);
                cells.add(cell);
                likely += isLikely(cell, words.size()) ? 1 : 0;
            }
            return likely * 3 >= words.size() * 2 ? new GridRow(text, cells, GridRow.Style.SPACED, groups) : null;
        }
        List<Token> cells = new ArrayList<>();
        words.forEach(word -> cells.addAll(word.pieces(1)));
        return areGroups(words, groups > 0)
                ? new GridRow(text, cells, words.size() == 1 ? GridRow.Style.COMPACT : GridRow.Style.SPACED, groups)
                : null;
    }

    /** Whether words are runs of cells with one character each. Uneven runs must have bars, or else no letter. */
    private boolean areGroups(List<Token> words, boolean barred) {
        StringBuilder joined = new StringBuilder();
        int shortest = Integer.MAX_VALUE;
        int longest = 0;
        for (Token word : words) {
            joined.append(word.text());
            shortest = Math.min(shortest, word.length());
            longest = Math.max(longest, word.length());
        }
        String symbols = joined.toString();
        int count = symbols.length();
        if (words.size() > 1 && longest >= LONGEST_GROUP && (words.size() != longest || shortest != longest)) {
            return false;
        } else if (shortest != longest && !barred) {
            return GridHeuristics.cells(symbols, 0, session.symbols) == count
                    || (longest - shortest == 1 && Characters.count(symbols, ".") >= 4);
        }
        int size = count <= GridSizes.WIDEST_ROW ? count : GridSizes.side(count);
        return GridHeuristics.cells(symbols, size, session.symbols) * 4 >= count * 3 && !isWord(symbols);
    }

    /** With no blank among them, letters are a row only if they are of one case and none repeats. */
    private boolean isWord(String text) {
        if (session.symbols != null
                || Characters.count(text, "0123456789" + Characters.BLANKS) > text.length() - 3
                || Characters.count(text, "0" + Characters.BLANKS) > 1) {
            return false;
        }
        String letters = NO_LETTER.matcher(text).replaceAll("");
        boolean repeats =
                letters.chars().distinct().count() < letters.length() && text.length() <= GridSizes.WIDEST_ROW;
        return letters.length() > 2 && (repeats || !ONE_CASE.matcher(letters).matches());
    }

    /** Drops words that follow a row's worth of cells. */
    private List<Token> withoutNote(List<Token> words) {
        int cells = 0;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index).text();
            if (GridHeuristics.cells(word, 0, session.symbols) < word.length()) {
                boolean isNote = word.length() > 2 && GridHeuristics.cells(word, Shape.MAX_SIZE, null) < word.length();
                return cells == CLASSIC && isNote && !Characters.hasAny(word, "0123456789.")
                        ? words.subList(0, index)
                        : words;
            }
            cells += word.length();
        }
        return words;
    }

    /** Whether each word is one cell, rather than a group of cells with one character each. */
    private boolean areCells(List<Token> words) {
        if (session.isForced(Format.PENCILMARKS, Format.SDX)) {
            return true;
        }
        int count = words.size();
        boolean marks = true;
        boolean sameLength = true;
        int single = 0;
        for (Token word : words) {
            marks &= CellSpelling.isGroup(word.text(), count);
            sameLength &= word.length() == words.get(0).length();
            single += word.length() == 1 || (count > MOST_GROUPS && CellSpelling.isShortCell(word)) ? 1 : 0;
        }
        if (count < GridSizes.SMALLEST || (marks && count <= CLASSIC)) {
            return count >= GridSizes.SMALLEST;
        }
        boolean numbers = CellSpelling.isShortCell(words.get(0)) && words.get(0).length() != 2;
        return single * 2 > count
                || numbers
                || (!sameLength && (count > MOST_GROUPS || words.get(0).text().equals("-1")));
    }

    private boolean isLikely(Token cell, int count) {
        return CellSpelling.isShortCell(cell)
                || CellSpelling.isGroup(cell.text(), CLASSIC)
                || (cell.length() == 1 && GridHeuristics.cells(cell.text(), count, session.symbols) == 1);
    }
}

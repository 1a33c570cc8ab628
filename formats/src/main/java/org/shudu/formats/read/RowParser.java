package org.shudu.formats.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.read.Row.Style;

/** Finds the cells in a line, whatever frames them, or finds that the line is not made of cells. */
final class RowParser {
    private static final String BARS = "|!";
    private static final String GAPS = BARS + ",;\"':+[]/>";
    private static final String FRAME = "-=_~+*#|!.:',` \t/\\oO";

    /** The most groups that a row's boxes make, and the longest of them. */
    private static final int MOST_GROUPS = 6;

    private static final int LONGEST_GROUP = 12;
    private static final int CLASSIC = 9;

    private final Reading reading;

    RowParser(Reading reading) {
        this.reading = reading;
    }

    @Nullable
    Row parse(Line line) {
        if (line.text().length() > 16 * Shape.MAX_SIZE * Shape.MAX_SIZE) {
            return null;
        }
        Token text = withoutBrackets(withoutRemarks(withoutExponents(line.whole.plain())));
        Row row = delimited(line, text);
        if (row != null || line.isBlank()) {
            return row;
        }
        String rule = text.text().strip();
        if (isRule(line.isEmptyRow() ? rule : trimSeparators(rule))) {
            return new Row(text, List.of(), Style.BORDER, 0);
        }
        row = spacesForBlanks(text);
        return row != null ? row : spelledOut(text);
    }

    private static String trimSeparators(String text) {
        int end = text.length();
        while (end > 0 && ",;\t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    /** Drops a comment, a note beside the frame, and a label such as "Row 3:". */
    private static Token withoutRemarks(Token line) {
        String text = line.text();
        int end = text.length();
        for (int index = text.length() - 1; index > 0; index--) {
            // A number sign that touches a digit marks a fin among pencil marks.
            boolean marksDigit = index + 1 < text.length() && Characters.isDigit(text.charAt(index + 1));
            if (text.charAt(index - 1) <= ' '
                    && ((text.charAt(index) == '#' && !marksDigit) || text.startsWith("//", index))) {
                end = index;
            }
        }
        int bar = text.lastIndexOf('|', end - 1);
        if (bar > 0 && text.stripLeading().startsWith("|") && text.startsWith("  ", bar + 1)) {
            end = Characters.consistsOf(text.substring(bar + 1, end), "0123456789. ") ? end : bar + 1;
        }
        int colon = text.indexOf(':');
        boolean labelled = colon > 0
                && colon < Math.min(end, 9)
                && text.toLowerCase(Locale.ROOT).startsWith("row");
        return line.part(labelled ? colon + 1 : 0, end);
    }

    /** Respells NumPy's {@code 5.000000000000000000e+00} as a 5 and spaces. */
    private static Token withoutExponents(Token line) {
        if (!line.text().contains("e+0") && !line.text().contains("E+0")) {
            return line;
        }
        return line.with(Pattern.compile("(?<![0-9.])-?[0-9](\\.[0-9]{1,18})?[eE]\\+0[01](?![0-9])")
                .matcher(line.text())
                .replaceAll(number -> {
                    String value =
                            new BigDecimal(number.group()).stripTrailingZeros().toPlainString();
                    return value + " ".repeat(Math.max(0, number.group().length() - value.length()));
                }));
    }

    /** Drops the brackets of a row that a program printed as a list. */
    private static Token withoutBrackets(Token line) {
        Token text = line.stripped();
        int end = text.length() - (text.text().endsWith(",") ? 2 : 1);
        boolean bracketed = end > 0
                && "[({".indexOf(text.text().charAt(0)) >= 0
                && "])}".indexOf(text.text().charAt(end)) >= 0;
        return bracketed ? text.part(1, end) : line;
    }

    /** Whether a line is a border for sure. One that is all of one kind of blank is judged by its neighbours. */
    private static boolean isRule(String text) {
        if (!Characters.consistsOf(text, FRAME) || Characters.count(text, "-=_~+*#") == 0) {
            return false;
        }
        for (String blank : List.of("-", "_", "*")) {
            if (Characters.consistsOf(text, blank + BARS + " \t")) {
                int count = Characters.count(text, blank);
                return count < Cells.SMALLEST || count > Shape.MAX_SIZE;
            }
        }
        return Characters.count(text, ".") * 2 < Characters.count(text, "-=_~+*#") && Characters.count(text, "oO") < 6;
    }

    private @Nullable Row delimited(Line line, Token text) {
        char delimiter = Fields.delimiter(line, reading);
        if (delimiter == Fields.WORDS) {
            return null;
        }
        List<Token> cells = new ArrayList<>();
        int strange = 0;
        int filled = 0;
        for (Token field : line.cells != null ? line.cells : Fields.split(text, delimiter)) {
            Token cell = field.with(Alphabet.spelling(field.text()));
            cells.add(cell);
            filled += cell.isEmpty() ? 0 : 1;
            if (cell.length() > 1 && !isShortCell(cell.text()) && !Marks.isGroup(cell.text(), CLASSIC)) {
                strange += cell.length() > CLASSIC ? filled + Shape.MAX_SIZE * Shape.MAX_SIZE : 1;
            }
        }
        // A typo among few clues is told from a title by not standing alone.
        boolean isRow = strange == 0 || (strange == 1 && filled > 2) || strange * 4 <= filled;
        return cells.size() >= Cells.SMALLEST && isRow ? new Row(text, cells, Style.DELIMITED, 0) : null;
    }

    /** A frame whose blanks are spaces: bars around each cell, or around each third of a 9x9 row. */
    private static @Nullable Row spacesForBlanks(Token line) {
        Token text = line.stripped();
        if (!text.text().startsWith("|") || !text.text().endsWith("|") || Characters.count(text.text(), ".") > 0) {
            return null;
        }
        List<Token> stretches = new ArrayList<>();
        for (int from = 1, to; (to = text.text().indexOf('|', from)) >= 0; from = to + 1) {
            if (to > from) {
                stretches.add(text.part(from, to));
            }
        }
        List<Token> cells = new ArrayList<>();
        boolean anyEmpty = false;
        for (Token stretch : stretches) {
            List<Token> parts = stretches.size() == 3
                            && stretch.length() == stretches.get(0).length()
                    ? thirds(stretch)
                    : List.of(stretch.stripped());
            for (Token part : parts) {
                if (part.length() > 2 || Alphabet.isBlankOrZero(part.text()) != part.isEmpty()) {
                    return null;
                }
                anyEmpty |= part.isEmpty();
                cells.add(part);
            }
        }
        boolean fits = anyEmpty && (stretches.size() == 3 ? cells.size() == CLASSIC : stretches.size() > 3);
        return fits ? new Row(line, cells, Style.SPACED, stretches.size()) : null;
    }

    /** Three cells, by where the characters stand; or the stretch itself if two fall into one cell. */
    private static List<Token> thirds(Token stretch) {
        Token[] cells = {stretch.with(""), stretch.with(""), stretch.with("")};
        for (int index = 0; index < stretch.length(); index++) {
            int cell = 3 * index / stretch.length();
            if (stretch.text().charAt(index) != ' ') {
                if (!cells[cell].isEmpty()) {
                    return List.of(stretch);
                }
                cells[cell] = stretch.part(index, index + 1);
            }
        }
        return List.of(cells);
    }

    private @Nullable Row spelledOut(Token text) {
        List<Token> words = withoutNote(text.words(GAPS));
        if (words.isEmpty() || Looks.likeDate(text.words(",;\"").get(0).text())) {
            return null;
        }
        int groups = Characters.count(text.text(), BARS) == 0 ? 0 : stretches(text.text());
        if (areCells(words)) {
            List<Token> cells = new ArrayList<>();
            int likely = 0;
            for (Token word : words) {
                Token cell = word.with(Alphabet.spelling(word.text()));
                cells.add(cell);
                likely += isLikely(cell.text(), words.size()) ? 1 : 0;
            }
            return likely * 3 >= words.size() * 2 ? new Row(text, cells, Style.SPACED, groups) : null;
        }
        List<Token> cells = new ArrayList<>();
        words.forEach(word -> cells.addAll(word.pieces(1)));
        return areGroups(words, groups > 0)
                ? new Row(text, cells, words.size() == 1 ? Style.COMPACT : Style.SPACED, groups)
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
            return Looks.cells(symbols, 0, reading.symbols) == count
                    || (longest - shortest == 1 && Characters.count(symbols, ".") >= 4);
        }
        int size = count <= PuzzleLines.WIDEST_ROW ? count : Looks.side(count);
        return Looks.cells(symbols, size, reading.symbols) * 4 >= count * 3 && !isWord(symbols);
    }

    /** With no blank among them, letters are a row only if they are of one case and none repeats. */
    private boolean isWord(String text) {
        long seen = 0;
        int lowerCase = 0;
        int letters = 0;
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            if (Characters.letter(symbol) > 0) {
                seen |= 1L << Characters.letter(symbol);
                lowerCase += Character.isLowerCase(symbol) ? 1 : 0;
                letters++;
            }
        }
        boolean repeats = Long.bitCount(seen) < letters && text.length() <= PuzzleLines.WIDEST_ROW;
        return reading.symbols == null
                && letters > 2
                && Characters.count(text, "0" + Characters.BLANKS) < 2
                && (repeats || (lowerCase > 0 && lowerCase < letters));
    }

    /** Drops words that follow a row's worth of cells. */
    private List<Token> withoutNote(List<Token> words) {
        int cells = 0;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index).text();
            if (Looks.cells(word, 0, reading.symbols) < word.length()) {
                boolean isNote = word.length() > 2 && Looks.cells(word, Shape.MAX_SIZE, null) < word.length();
                return cells == CLASSIC && isNote && Characters.count(word, "0123456789.") == 0
                        ? words.subList(0, index)
                        : words;
            }
            cells += word.length();
        }
        return words;
    }

    private static int stretches(String text) {
        int count = 0;
        boolean open = false;
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            count += !open && symbol > ' ' && BARS.indexOf(symbol) < 0 ? 1 : 0;
            open = BARS.indexOf(symbol) < 0 && (open || symbol > ' ');
        }
        return count;
    }

    /** Whether each word is one cell, rather than a group of cells with one character each. */
    private boolean areCells(List<Token> words) {
        if (reading.isForced(Format.PENCILMARKS, Format.SDX)) {
            return true;
        }
        int count = words.size();
        boolean marks = true;
        boolean sameLength = true;
        int single = 0;
        for (Token word : words) {
            marks &= Marks.isGroup(word.text(), count);
            sameLength &= word.length() == words.get(0).length();
            single += word.length() == 1 || (count > MOST_GROUPS && isShortCell(word.text())) ? 1 : 0;
        }
        if (count < Cells.SMALLEST || (marks && count <= CLASSIC)) {
            return count >= Cells.SMALLEST;
        }
        boolean numbers = isShortCell(words.get(0).text()) && words.get(0).length() != 2;
        return single * 2 > count
                || numbers
                || (!sameLength && (count > MOST_GROUPS || words.get(0).text().equals("-1")));
    }

    private static boolean isShortCell(String word) {
        String cell = Alphabet.spelling(word);
        return Alphabet.isBlankOrZero(cell) || (cell.length() <= 2 && Characters.isNumber(cell));
    }

    private boolean isLikely(String cell, int count) {
        return isShortCell(cell)
                || Marks.isGroup(cell, CLASSIC)
                || (cell.length() == 1 && Looks.cells(cell, count, reading.symbols) == 1);
    }
}

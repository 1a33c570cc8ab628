package org.shudu.formats.read.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Format;

/** Finds the cells in a line, whatever frames them, or finds that the line is not made of cells. */
final class RowParser {
    private static final String GAPS = Frames.BARS + ",;\"':+[]/>";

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
        // Braces may hold a row, but not with a colon: that is an object, however much its names look like cells.
        boolean isObject = line.plain.startsWith("{") && line.plain.contains(":");
        if (isObject || line.text().length() > 16 * Shape.MAX_SIZE * Shape.MAX_SIZE) {
            return null;
        }
        Token text = Trimmings.remove(line.whole.plain());
        Row row = delimited(line, text);
        if (row != null || line.isBlank()) {
            return row;
        }
        String rule = text.text().strip();
        if (Frames.isBorder(line.isEmptyRow() ? rule : trimSeparators(rule))) {
            return new Row(text, List.of(), Row.Style.BORDER, 0);
        }
        row = Frames.spacesForBlanks(text);
        return row != null ? row : spelledOut(text);
    }

    private static String trimSeparators(String text) {
        int end = text.length();
        while (end > 0 && ",;\t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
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
            Token cell = Spelling.shortest(field);
            cells.add(cell);
            filled += cell.isEmpty() ? 0 : 1;
            if (cell.length() > 1 && !Spelling.isShortCell(cell) && !Spelling.isGroup(cell.text(), CLASSIC)) {
                strange += cell.length() > CLASSIC ? filled + Shape.MAX_SIZE * Shape.MAX_SIZE : 1;
            }
        }
        // A typo among few clues is told from a title by not standing alone.
        boolean isRow = strange == 0 || (strange == 1 && filled > 2) || strange * 4 <= filled;
        return cells.size() >= Sizes.SMALLEST && isRow ? new Row(text, cells, Row.Style.DELIMITED, 0) : null;
    }

    private @Nullable Row spelledOut(Token text) {
        List<Token> words = withoutNote(text.words(GAPS));
        if (words.isEmpty() || Looks.likeDate(text.words(",;\"").get(0).text())) {
            return null;
        }
        int groups = Frames.stretches(text.text());
        if (areCells(words)) {
            List<Token> cells = new ArrayList<>();
            int likely = 0;
            for (Token word : words) {
                Token cell = Spelling.shortest(word);
                cells.add(cell);
                likely += isLikely(cell, words.size()) ? 1 : 0;
            }
            return likely * 3 >= words.size() * 2 ? new Row(text, cells, Row.Style.SPACED, groups) : null;
        }
        List<Token> cells = new ArrayList<>();
        words.forEach(word -> cells.addAll(word.pieces(1)));
        return areGroups(words, groups > 0)
                ? new Row(text, cells, words.size() == 1 ? Row.Style.COMPACT : Row.Style.SPACED, groups)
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
        int size = count <= Sizes.WIDEST_ROW ? count : Sizes.side(count);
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
        boolean repeats = Long.bitCount(seen) < letters && text.length() <= Sizes.WIDEST_ROW;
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
            marks &= Spelling.isGroup(word.text(), count);
            sameLength &= word.length() == words.get(0).length();
            single += word.length() == 1 || (count > MOST_GROUPS && Spelling.isShortCell(word)) ? 1 : 0;
        }
        if (count < Sizes.SMALLEST || (marks && count <= CLASSIC)) {
            return count >= Sizes.SMALLEST;
        }
        boolean numbers = Spelling.isShortCell(words.get(0)) && words.get(0).length() != 2;
        return single * 2 > count
                || numbers
                || (!sameLength && (count > MOST_GROUPS || words.get(0).text().equals("-1")));
    }

    private boolean isLikely(Token cell, int count) {
        return Spelling.isShortCell(cell)
                || Spelling.isGroup(cell.text(), CLASSIC)
                || (cell.length() == 1 && Looks.cells(cell.text(), count, reading.symbols) == 1);
    }
}

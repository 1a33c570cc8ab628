package org.shudu.formats.syntax;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.LazyPattern;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.Token;

/** A line of text, or a row of a workbook. */
public final class InputLine {
    /** A number sign also names a table's first column, and starts a spreadsheet's error. */
    private static final List<String> NO_COMMENTS =
            List.of("#,", "#;", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?");

    private static final LazyPattern FENCE = new LazyPattern("```[a-z]*$");
    private static final LazyPattern NUMBERED = new LazyPattern("#\\d{1,9}[,;\t :]");
    private static final LazyPattern LIST_COMMA = new LazyPattern("(?<!\\p{IsHan})、");

    /** Signs that are blanks only where they and the digits make just a row of nine, or a whole grid. */
    private static final String RARE_BLANKS = ":+=~@#$%oO口";

    private static final String DIGITS_AND_BARS = "123456789 |";

    public final Token whole;

    /** The text in ASCII as far as may be, without white space at either end. */
    public final String plain;

    /** Whether this is a piece of a long line, with more to come. */
    public final boolean continues;

    /** The cells, if the line comes from a workbook. */
    public final @Nullable List<Token> cells;

    private @Nullable InputLine bare;
    private @Nullable Boolean longGrid;
    private int blanks = -1;
    private char delimiter;
    private List<Token> fields = List.of();
    private boolean sorted;
    private @Nullable GridRow row;

    private InputLine(Token whole, boolean continues, @Nullable List<Token> cells) {
        this.whole = whole;
        this.plain = Characters.plain(whole.text()).strip();
        this.continues = continues;
        this.cells = cells;
    }

    /** A line, or a piece of one that starts at a later column. */
    public static InputLine ofText(String text, long number, int column, boolean continues) {
        return new InputLine(new Token(visible(text), number, column, 1), continues, null);
    }

    /** A row of a workbook. */
    public static InputLine ofCells(List<String> texts, long number) {
        Token[] cells = new Token[texts.size()];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = new Token(visible(texts.get(index)), number, index + 1, 0).stripped();
        }
        String text = texts.stream().map(InputLine::visible).collect(Collectors.joining("\t"));
        return new InputLine(new Token(text, number, 1, 0), false, List.of(cells));
    }

    /** Drops byte order marks and zero-width spaces, and respells the signs that mean something else among cells. */
    private static String visible(String text) {
        String shown = text.replace("\uFEFF", "").replace("\u200B", "").replace("\u200E", "");
        if ((shown.contains("…") || shown.contains("、"))
                && GridHeuristics.cells(shown, 0, null) + Characters.count(shown, "…、| ") >= shown.length() * 0.75) {
            return LIST_COMMA.matcher(shown.replace("…", "...")).replaceAll(",");
        }
        int first = 0;
        while (first < shown.length() && DIGITS_AND_BARS.indexOf(shown.charAt(first)) >= 0) {
            first++;
        }
        String rare = shown.substring(first, Math.min(first + 1, shown.length()));
        if (!Characters.hasAny(rare, RARE_BLANKS) || !Characters.consistsOf(shown, DIGITS_AND_BARS.concat(rare))) {
            return shown;
        }
        int blanks = Characters.count(shown, rare);
        int digits = Characters.count(shown, "123456789");
        boolean fits = blanks + digits == 9
                ? blanks > 1
                : GridSizes.side(blanks + digits) > 0 && blanks * 2 > digits && blanks > 5 && !shown.contains(" ");
        return fits && digits > 0 ? shown.replace(rare, ".") : shown;
    }

    /** The line without the tags of a forum, Markdown or LaTeX. */
    public InputLine bare() {
        if (bare == null) {
            String text = cells == null ? Markup.withoutTags(text()) : text();
            bare = text.equals(text()) ? this : new InputLine(whole.with(text), continues, null);
        }
        return bare;
    }

    /** The text as it was written. */
    public String text() {
        return whole.text();
    }

    /** The line's number, from 1. */
    public long number() {
        return whole.line();
    }

    /** Whether there is only white space. */
    public boolean isBlank() {
        return plain.isEmpty();
    }

    /** Whether nothing is here but the separators of a spreadsheet's empty row. */
    public boolean isEmptyRow() {
        return Characters.consistsOf(plain, ",;\t \"");
    }

    /** Whether this is a comment. A number sign may also start a puzzle's id, such as {@code #12}. */
    public boolean isComment() {
        if (!plain.startsWith("#")) {
            return plain.startsWith("//")
                    || plain.startsWith("sep=")
                    || (plain.startsWith("```") && FENCE.matcher(plain).lookingAt());
        }
        for (String start : NO_COMMENTS) {
            if (plain.startsWith(start)) {
                return false;
            }
        }
        return !(plain.length() > 1
                && Characters.isDigit(plain.charAt(1))
                && NUMBERED.matcher(plain).lookingAt()
                && GridHeuristics.endOfLongGrid(plain, null) >= 0);
    }

    /** Whether this is a comment and cannot be a layout's row, whose holes number signs may fill. */
    public boolean isSureComment() {
        return isComment()
                && !((plain.startsWith("##") || plain.startsWith("# #")) && Characters.hasAny(plain, "0123456789."));
    }

    /** The line as a row or a border of a grid, or null if it is neither. */
    public @Nullable GridRow row(ReadSession session) {
        if (!sorted) {
            row = continues || whole.column() > 1 || isComment() ? null : new GridRowParser(session).parse(this);
            sorted = true;
        }
        return row;
    }

    /** The fields between these delimiters, which in a workbook are its cells. */
    public List<Token> fields(char between) {
        if (between != delimiter) {
            delimiter = between;
            fields = Collections.unmodifiableList(cells != null ? cells : DelimitedFields.split(whole, between));
        }
        return fields;
    }

    /** Whether a word is like a grid and too long for a row. A long border has no digit. */
    public boolean holdsLongGrid(ReadSession session) {
        if (longGrid == null) {
            longGrid = whole.plain()
                            .endOfFirstWord(
                                    GridHeuristics.SEPARATORS,
                                    word -> GridHeuristics.likeRounded(word)
                                            || (GridHeuristics.likeLongGrid(word, session.symbols)
                                                    && !Characters.consistsOf(word, ".-_*+")))
                    >= 0;
        }
        return longGrid;
    }

    /** Whether there are more dots and zeros than any row or map has, as in nearly every puzzle on one line. */
    public boolean hasManyBlanks() {
        blanks = blanks < 0 ? Characters.count(plain, "0.") : blanks;
        return blanks > GridSizes.WIDEST_ROW;
    }
}

package org.shudu.formats.read;

import java.util.ArrayList;
import java.util.List;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Links;

/** Reads a puzzle that is written as one piece of text: a line, a table's cell or a JSON string. */
final class OneLine {
    private static final int CLASSIC_CELLS = 81;
    private static final String SAVE_AS_TEXT = "; import the column as text, or write blanks as dots";

    private OneLine() {}

    /** Reads a field that may also hold a link or JSON. */
    static Entry.Good entry(Token field, Source source, Reading reading) throws Fault {
        if (field.text().startsWith("{")) {
            return Variants.fromJson(field, source, reading);
        } else if (isLink(field.text())) {
            return Variants.fromLink(field, source, reading);
        }
        return new Entry.Good(source, read(field, reading));
    }

    /** Asks only about text with such letters as links have, so that plain puzzles load nothing of the variants. */
    static boolean isLink(String text) {
        return text.length() > 12 && Characters.count(text, "cfgsuz") > 0 && Links.isLink(text);
    }

    static Puzzle read(Token field, Reading reading) throws Fault {
        Token text = unguarded(field.plain());
        if (Looks.likeRounded(text.text())) {
            throw new Fault(
                    text,
                    "found " + text.quoted() + ": a spreadsheet has turned the puzzle into a number and lost its digits"
                            + SAVE_AS_TEXT);
        }
        if (isRounded(text.text())) {
            reading.warn(
                    text.line(), "only the first 15 cells hold clues, as when a spreadsheet has rounded the puzzle");
        }
        if (text.length() == CLASSIC_CELLS
                && takesPlainLines(reading)
                && Characters.consistsOf(text.text(), ".0123456789")) {
            return Puzzle.parse(text.text());
        }
        if (Sukaku.fits(text.text(), reading)) {
            return Sukaku.read(text, reading);
        }
        List<Token> cells = cells(text, reading);
        if (Looks.side(cells.size()) == 0) {
            throw miscounted(text, cells, reading);
        }
        return reading.cells.puzzle(cells, null);
    }

    /** Whether the options leave 81 digits and dots their usual meaning. */
    static boolean takesPlainLines(Reading reading) {
        return reading.symbols == null
                && (reading.shape == null || reading.shape.equals(Shape.ofSize(9)))
                && (reading.format == null || reading.isForced(Format.LINE, Format.SDM, Format.CSV, Format.TSV));
    }

    /** Drops what keeps a spreadsheet from taking the digits for a number: {@code '003} or {@code ="003"}. */
    static Token unguarded(Token field) {
        String text = field.text();
        if (text.startsWith("=\"") && text.endsWith("\"") && text.length() > 2) {
            return field.part(2, text.length() - 1);
        }
        return text.startsWith("'")
                ? field.part(1, text.length() - (text.length() > 1 && text.endsWith("'") ? 1 : 0))
                : field;
    }

    static boolean isRounded(String text) {
        return text.length() == CLASSIC_CELLS
                && Characters.consistsOf(text.substring(15), "0")
                && text.charAt(0) != '0'
                && !text.startsWith("000000", 9)
                && Characters.isNumber(text);
    }

    private static List<Token> cells(Token text, Reading reading) {
        if (text.length() == CLASSIC_CELLS && Characters.consistsOf(text.text(), " 123456789")) {
            return text.pieces(1).stream().map(Token::stripped).toList();
        }
        int pairs = text.length() % 2 == 0 ? Looks.side(text.length() / 2) : 0;
        if (pairs > 9 && Characters.consistsOf(text.text(), ".0123456789")) {
            return text.pieces(2).stream()
                    .map(pair -> pair.with(Alphabet.spelling(pair.text())))
                    .toList();
        }
        if (Looks.side(text.length()) == 0 || text.words("|/,").size() >= Cells.SMALLEST) {
            Line spaced = Line.ofText(text.text().replaceAll("[\\r\\n\\[\\]]", " "), text.line(), 1, false);
            Row row = spaced.row(reading);
            if (row != null
                    && row.style() != Row.Style.COMPACT
                    && Looks.side(row.cells().size()) > 0) {
                return row.cells();
            }
        }
        List<Token> cells = new ArrayList<>(text.pieces(1));
        // HoDoKu puts a plus before a digit that the player placed.
        if (text.length() - Characters.count(text.text(), "+") == CLASSIC_CELLS) {
            cells.removeIf(cell -> cell.text().equals("+"));
        }
        return cells;
    }

    static Fault miscounted(Token text, List<Token> cells, Reading reading) {
        int count = cells.size();
        if (count == 0 || (count < 36 && Looks.cells(text.text(), 0, reading.symbols) * 2 < count)) {
            return new Fault(text, "expected a puzzle, found " + (count == 0 ? "an empty field" : text.quoted()));
        }
        int side = Math.max(Cells.SMALLEST, Math.min(Shape.MAX_SIZE, (int) Math.round(Math.sqrt(count))));
        side = reading.shape != null ? reading.shape.size() : (count > 18 || count < 12) && count < 95 ? 9 : side;
        for (Token cell : cells) {
            if (Looks.cells(cell.text(), count > CLASSIC_CELLS + 9 ? Shape.MAX_SIZE : 0, reading.symbols) == 0) {
                return new Fault(cell, "expected a digit or a blank, found " + cell.quoted());
            }
        }
        String problem = "expected " + side * side + " cells for a " + side + "x" + side + " grid"
                + (count > side * side && side == Shape.MAX_SIZE ? ", the largest" : "") + ", found "
                + count;
        Token place = count > side * side ? cells.get(side * side) : text.part(text.length(), text.length());
        return new Fault(place, problem + (side == 9 && count > 50 ? lostZeros(text.text(), CLASSIC_CELLS) : ""));
    }

    /** A hint, if text that is short of this length could be a number without its leading zeros. */
    static String lostZeros(String text, int length) {
        return text.length() < length && Characters.isNumber(text) && text.charAt(0) != '0' && text.contains("0")
                ? "; if a spreadsheet has dropped its leading zeros, import the column as text"
                : "";
    }

    /**
     * Checks a small puzzle that stands among 9x9 lines, and so may be one of those cut short. The start of a 9x9 is
     * free of clashes when laid out in rows of nine, and seldom a fair puzzle in its own size.
     */
    static void checkNotCut(Puzzle puzzle, Token field, Reading reading) throws Fault {
        int size = puzzle.shape().size();
        String cells = puzzle.givens().toString();
        String missing = ".".repeat(CLASSIC_CELLS - cells.length());
        String hint = lostZeros(field.text(), CLASSIC_CELLS);
        boolean couldBeCut = isLegal(cells + missing) || (!hint.isEmpty() && isLegal(missing + cells));
        boolean common = size == 4 || size == 6;
        boolean legal = puzzle.clashes().isEmpty();
        String doubt = cells.length() + " cells among lines of 81";
        if (couldBeCut && common && legal && isFair(puzzle.givens())) {
            reading.warn(
                    field.line(), doubt + " are taken as a " + size + "x" + size + " grid, not as a line cut short");
        } else if (couldBeCut || !(common || legal)) {
            throw new Fault(
                    field.part(field.length(), field.length()),
                    "found " + doubt + ": the line seems cut short" + hint + "; if it is a whole " + size + "x" + size
                            + " grid, read it with --box " + puzzle.shape());
        }
    }

    private static boolean isLegal(String cells) {
        return Puzzle.parse(cells).clashes().isEmpty();
    }

    /** A proper 4x4 has at least 4 clues and a 6x6 has 8, and they lack at most one digit. */
    private static boolean isFair(Grid grid) {
        int size = grid.shape().size();
        String clues = grid.toString().replace(".", "");
        return clues.length() >= 2 * size - 4 && clues.chars().distinct().count() >= size - 1;
    }
}

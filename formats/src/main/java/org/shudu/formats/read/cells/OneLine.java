package org.shudu.formats.read.cells;

import java.util.ArrayList;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Links;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Looks;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Spelling;
import org.shudu.formats.read.text.Token;

/** Reads a puzzle that is written as one piece of text: a line, a table's cell or a JSON string. */
public final class OneLine {
    private static final String SAVE_AS_TEXT = "; import the column as text, or write blanks as dots";

    private OneLine() {}

    /** Reads a field that may also hold a link or JSON. */
    public static Entry.Good entry(Token field, Source source, Reading reading) throws Fault {
        if (field.text().startsWith("{")) {
            return Variants.fromJson(field, source, reading);
        } else if (isLink(field.text())) {
            return Variants.fromLink(field, source, reading);
        }
        return new Entry.Good(source, read(field, reading));
    }

    /** Asks only about text with such letters as links have, so that plain puzzles load nothing of the variants. */
    public static boolean isLink(String text) {
        return text.length() > 12 && Characters.count(text, "cfgsuz") > 0 && Links.isLink(text);
    }

    /** Reads a field that holds cells or candidates. */
    public static Puzzle read(Token field, Reading reading) throws Fault {
        Token text = Spelling.unguarded(field.plain());
        if (Looks.likeRounded(text.text())) {
            throw new Fault(
                    text,
                    "found " + text.quoted() + ": a spreadsheet has turned the puzzle into a number and lost its digits"
                            + SAVE_AS_TEXT);
        }
        if (Looks.likeTruncated(text.text())) {
            reading.warn(
                    text.line(), "only the first 15 cells hold clues, as when a spreadsheet has rounded the puzzle");
        }
        if (text.length() == Sizes.CLASSIC_CELLS
                && takesPlainLines(reading)
                && Characters.consistsOf(text.text(), ".0123456789")) {
            return Puzzle.parse(text.text());
        }
        if (Sukaku.fits(text.text(), reading)) {
            return Sukaku.read(text, reading);
        }
        List<Token> cells = cells(text, reading);
        if (Sizes.side(cells.size()) == 0) {
            throw Miscounts.fault(text, cells, reading);
        }
        return Cells.puzzle(cells, reading);
    }

    /** Whether the options leave 81 digits and dots their usual meaning. */
    public static boolean takesPlainLines(Reading reading) {
        return reading.symbols == null
                && (reading.shape == null || reading.shape.equals(Shape.ofSize(9)))
                && (reading.format == null || reading.isForced(Format.LINE, Format.SDM, Format.CSV, Format.TSV));
    }

    private static List<Token> cells(Token text, Reading reading) {
        if (text.length() == Sizes.CLASSIC_CELLS && Characters.consistsOf(text.text(), " 123456789")) {
            return text.pieces(1).stream().map(Token::stripped).toList();
        }
        int pairs = text.length() % 2 == 0 ? Sizes.side(text.length() / 2) : 0;
        if (pairs > 9 && Characters.consistsOf(text.text(), ".0123456789")) {
            return text.pieces(2).stream().map(Spelling::shortest).toList();
        }
        if (Sizes.side(text.length()) == 0 || text.words("|/,").size() >= Sizes.SMALLEST) {
            Line spaced = Line.ofText(text.text().replaceAll("[\\r\\n\\[\\]]", " "), text.line(), 1, false);
            Row row = spaced.row(reading);
            if (row != null
                    && row.style() != Row.Style.COMPACT
                    && Sizes.side(row.cells().size()) > 0) {
                return row.cells();
            }
        }
        List<Token> cells = new ArrayList<>(text.pieces(1));
        // HoDoKu puts a plus before a digit that the player placed.
        if (text.length() - Characters.count(text.text(), "+") == Sizes.CLASSIC_CELLS) {
            cells.removeIf(cell -> cell.text().equals("+"));
        }
        return cells;
    }
}

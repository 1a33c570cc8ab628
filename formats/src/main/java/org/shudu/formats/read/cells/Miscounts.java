package org.shudu.formats.read.cells;

import java.util.List;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Looks;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** Says what has happened to a line with the wrong number of cells. */
public final class Miscounts {
    private Miscounts() {}

    /** The fault of a line whose cells make no square. */
    public static Fault fault(Token text, List<Token> cells, Reading reading) {
        int count = cells.size();
        if (count == 0 || (count < 36 && Looks.cells(text.text(), 0, reading.symbols) * 2 < count)) {
            return new Fault(text, "expected a puzzle, found " + (count == 0 ? "an empty field" : text.quoted()));
        }
        int side = Math.max(Sizes.SMALLEST, Math.min(Shape.MAX_SIZE, (int) Math.round(Math.sqrt(count))));
        side = reading.shape != null ? reading.shape.size() : (count > 18 || count < 12) && count < 95 ? 9 : side;
        for (Token cell : cells) {
            if (Looks.cells(cell.text(), count > Sizes.CLASSIC_CELLS + 9 ? Shape.MAX_SIZE : 0, reading.symbols) == 0) {
                return new Fault(cell, "expected a digit or a blank, found " + cell.quoted());
            }
        }
        String problem = "expected " + side * side + " cells for a " + side + "x" + side + " grid"
                + (count > side * side && side == Shape.MAX_SIZE ? ", the largest" : "") + ", found "
                + count;
        Token place = count > side * side ? cells.get(side * side) : text.part(text.length(), text.length());
        return new Fault(place, problem + (side == 9 && count > 50 ? lostZeros(text.text(), Sizes.CLASSIC_CELLS) : ""));
    }

    /** A hint, if text that is short of this length could be a number without its leading zeros. */
    public static String lostZeros(String text, int length) {
        return text.length() < length && Characters.isNumber(text) && text.charAt(0) != '0' && text.contains("0")
                ? "; if a spreadsheet has dropped its leading zeros, import the column as text"
                : "";
    }

    /**
     * Checks a small puzzle that stands among 9x9 lines, and so may be one of those cut short. The start of a 9x9 is
     * free of clashes when laid out in rows of nine, and seldom a fair puzzle in its own size.
     */
    public static void checkNotCut(Puzzle puzzle, Token field, Reading reading) throws Fault {
        int size = puzzle.shape().size();
        String cells = puzzle.givens().toString();
        String missing = ".".repeat(Sizes.CLASSIC_CELLS - cells.length());
        String hint = lostZeros(field.text(), Sizes.CLASSIC_CELLS);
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

package org.shudu.formats.read.cells;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.formats.Format;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** Makes a puzzle of a square of cells, wherever they were found. */
public final class Cells {

    private static final int TRIAL_MILLIS = 50;

    private Cells() {}

    /** Reads cells in reading order. */
    public static Puzzle puzzle(List<Token> cells, Reading reading) throws Fault {
        return puzzle(cells, null, reading);
    }

    /** Reads cells in reading order, with the boxes that the text draws, if it draws any. */
    public static Puzzle puzzle(List<Token> cells, @Nullable Shape drawn, Reading reading) throws Fault {
        Token first = cells.get(0);
        Shape shape = shape(Sizes.side(cells.size()), drawn, first, reading);
        if (shape.size() <= 9 && (reading.isForced(Format.PENCILMARKS, Format.SDX) || Marks.fill(cells))) {
            reading.note("the cells list their candidates, and a lone digit is a given");
            return Marks.read(cells, shape);
        }
        Puzzle puzzle = Puzzle.of(Grid.of(shape, Alphabet.read(cells, shape.size(), reading)));
        if (drawn == null && reading.shape == null && shape.boxRows() != shape.boxColumns()) {
            questionBoxes(puzzle, first.line(), reading);
        }
        return puzzle;
    }

    /** The boxes of a grid of this size: the user's, the drawn ones, or the usual ones. */
    static Shape shape(int size, @Nullable Shape drawn, Token place, Reading reading) throws Fault {
        Shape asked = reading.shape;
        if (asked != null && asked.size() != size) {
            throw new Fault(
                    place,
                    "expected " + asked.cellCount() + " cells for --box " + asked + ", found a " + size + "x" + size
                            + " grid");
        }
        if (asked == null && drawn != null && !drawn.equals(Shape.ofSize(size))) {
            reading.note("the frame shows boxes of " + drawn);
        }
        return asked != null ? asked : drawn != null ? drawn : Shape.ofSize(size);
    }

    private static void questionBoxes(Puzzle puzzle, long line, Reading reading) {
        Shape shape = puzzle.shape();
        String grids = shape.size() + "x" + shape.size() + " grids";
        if (shape.boxRows() == 1) {
            reading.note(grids + " have no boxes: they are Latin squares");
            return;
        }
        Shape upright = new Shape(shape.boxColumns(), shape.boxRows());
        reading.note(grids + " have boxes of " + shape + "; --box " + upright + " stands them upright");
        Puzzle other = Puzzle.of(Grid.of(upright, puzzle.givens().toArray()));
        if (reading.heedsWarnings() && other.clashes().isEmpty() && fitsOnly(other, puzzle, reading)) {
            reading.warn(
                    line,
                    "with boxes of " + shape + " this puzzle has no solution; if they are upright, use --box "
                            + upright);
        }
    }

    private static boolean fitsOnly(Puzzle upright, Puzzle usual, Reading reading) {
        if (!usual.clashes().isEmpty()) {
            return true;
        }
        if (!reading.allowsTrial()) {
            return false;
        }
        Shudu shudu = Shudu.create().withThreads(1);
        Budget budget = Budget.of(Duration.ofMillis(TRIAL_MILLIS)).withLimit(1);
        return shudu.solve(usual, budget) instanceof Outcome.None
                && !(shudu.solve(upright, budget) instanceof Outcome.None);
    }
}

package org.shudu.formats.write;

import java.util.ArrayList;
import java.util.List;
import org.shudu.Cell;
import org.shudu.Puzzle;

/** What each cell of a puzzle may hold. */
final class Candidates {
    private Candidates() {}

    /** The cells in reading order. */
    static List<Cell> cells(Puzzle puzzle) {
        int size = puzzle.shape().size();
        List<Cell> cells = new ArrayList<>(size * size);
        for (int index = 0; index < size * size; index++) {
            cells.add(new Cell(index / size + 1, index % size + 1));
        }
        return cells;
    }

    /** The digits that the cell's own given and marks leave, with no reasoning. */
    static List<Integer> stated(Puzzle puzzle, Cell cell) {
        int given = puzzle.givens().get(cell);
        return puzzle.allowed(cell).stream()
                .filter(digit -> given == 0 || digit == given)
                .toList();
    }

    /** Whether two cells share a row, a column or a box. */
    static boolean arePeers(Puzzle puzzle, Cell one, Cell other) {
        int height = puzzle.shape().boxRows();
        int width = puzzle.shape().boxColumns();
        return one.row() == other.row()
                || one.column() == other.column()
                || ((one.row() - 1) / height == (other.row() - 1) / height
                        && (one.column() - 1) / width == (other.column() - 1) / width);
    }
}

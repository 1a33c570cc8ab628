package org.shudu.engine.logic;

import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/** Under the non-consecutive rule, a candidate is false if it would leave a cell no digit, or a digit no place. */
public final class Consecutive implements Finder {
    private final boolean inCell;

    private Consecutive(boolean inCell) {
        this.inCell = inCell;
    }

    /** Candidates that would empty the cell beside them. */
    public static Consecutive cell() {
        return new Consecutive(true);
    }

    /** Candidates that would take all the places of a digit in a house. */
    public static Consecutive places() {
        return new Consecutive(false);
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        if (!board.layout.nonConsecutive) {
            return;
        }
        for (int cell = 0; inCell && cell < board.candidates.length && finds.wants(score); cell++) {
            searchCell(board, cell, score, finds);
        }
        for (int house = 0; !inCell && house < board.open.length && finds.wants(score); house++) {
            for (int digit = 1; digit <= board.size; digit++) {
                searchPlaces(board, house, digit, score, finds);
            }
        }
    }

    private static void searchCell(Board board, int cell, int score, Finds finds) {
        int fatal = board.isOpen(cell) ? -1 : 0;
        for (int digit : Candidates.list(board.candidates[cell])) {
            fatal &= Layout.nextTo(digit) | Candidates.only(digit);
        }
        Marks marks = new Marks(board);
        for (int neighbour : board.layout.neighbours[cell]) {
            marks.inCell(neighbour, fatal);
        }
        finds.eliminate(score, marks, () -> {
            String where = board.words.cell(cell);
            return new Account(
                    where,
                    new int[] {cell},
                    "Cell " + where + " is " + Wording.anyOf(board.candidates[cell])
                            + ", and a cell beside it can be neither the same nor one away");
        });
    }

    private static void searchPlaces(Board board, int house, int digit, int score, Finds finds) {
        int[] cells = board.layout.cellsAt(house, board.places(house, digit));
        if (cells.length < 2) {
            return;
        }
        Marks marks = new Marks(board);
        for (int cell : board.layout.peers[cells[0]]) {
            if (board.layout.touchesAll(cell, cells)) {
                marks.inCell(cell, Layout.nextTo(digit));
            }
        }
        if (board.layout.touchesAll(cells[0], cells)) {
            marks.inCell(cells[0], Layout.nextTo(digit));
        }
        finds.eliminate(score, marks, () -> {
            String where = board.words.house(house);
            return new Account(
                    where,
                    cells,
                    "In " + where + ", the digit " + digit + " must go in " + board.words.anyCell(cells)
                            + ", and a digit one away cannot go in that cell or beside it");
        });
    }
}

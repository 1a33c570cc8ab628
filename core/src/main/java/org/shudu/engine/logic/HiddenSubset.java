package org.shudu.engine.logic;

import org.shudu.engine.logic.Deduction.Account;

/**
 * So many digits have only so many places in a house, which other digits leave. The direct form goes on to a hidden
 * single that this uncovers in the house.
 */
public final class HiddenSubset implements Finder {
    private final int count;
    private final boolean direct;

    /** Subsets of this many digits. */
    public HiddenSubset(int count) {
        this(count, false);
    }

    private HiddenSubset(int count, boolean direct) {
        this.count = count;
        this.direct = direct;
    }

    /** The form that places a digit. */
    public HiddenSubset direct() {
        return new HiddenSubset(count, true);
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        for (int house = 0; house < board.open.length && finds.wants(score); house++) {
            if (Integer.bitCount(board.open[house]) > count) {
                searchHouse(board, house, score, finds);
            }
        }
    }

    private void searchHouse(Board board, int house, int score, Finds finds) {
        Subsets.search(board.placesIn(house), count, (digits, places) -> {
            if (!direct) {
                Marks others = new Marks(board).inHouse(house, places, ~digits);
                finds.eliminate(score, others, () -> account(board, house, digits, places, ""));
                return;
            }
            for (int digit = 1; digit <= board.size; digit++) {
                int left = board.places(house, digit) & ~places;
                if (Integer.bitCount(left) == 1 && left != board.places(house, digit)) {
                    int single = digit;
                    finds.place(
                            score,
                            board.layout.cellAt(house, left),
                            digit,
                            () -> account(board, house, digits, places, "; that leaves one place for " + single));
                }
            }
        });
    }

    private static Account account(Board board, int house, int digits, int places, String sequel) {
        int[] cells = board.layout.cellsAt(house, places);
        String where = board.words.house(house);
        return new Account(
                where,
                cells,
                "In " + where + ", the digits " + Wording.allOf(digits) + " fit only in " + board.words.allCells(cells)
                        + sequel);
    }
}

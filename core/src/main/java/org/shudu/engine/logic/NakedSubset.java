package org.shudu.engine.logic;

import org.shudu.engine.logic.Deduction.Account;

/** So many cells of a house have only so many digits among them, which leave its other cells. */
public final class NakedSubset implements Finder {
    private final int count;

    /** Subsets of this many cells. */
    public NakedSubset(int count) {
        this.count = count;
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
        Subsets.search(board.candidatesIn(house), count, (places, digits) -> {
            finds.eliminate(score, new Marks(board).inHouse(house, ~places, digits), () -> {
                int[] cells = board.layout.cellsAt(house, places);
                String where = board.words.house(house);
                return new Account(
                        where,
                        cells,
                        "In " + where + ", " + board.words.allCells(cells) + " can hold only " + Wording.allOf(digits)
                                + " between them");
            });
        });
    }
}

package org.shudu.engine.logic;

import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/** The last open cell of a house takes the last digit. */
public final class FullHouse implements Finder {
    @Override
    public void search(Board board, int score, Finds finds) {
        for (int house = 0; house < board.open.length && finds.wants(score); house++) {
            if (Integer.bitCount(board.open[house]) == 1) {
                int cell = board.layout.cellAt(house, board.open[house]);
                int digit = Candidates.lowest(board.candidates[cell]);
                int full = house;
                finds.place(score, cell, digit, () -> {
                    String where = board.words.house(full);
                    return new Account(where, new int[] {cell}, "Only " + digit + " is missing from " + where);
                });
            }
        }
    }
}

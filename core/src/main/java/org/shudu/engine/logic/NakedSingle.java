package org.shudu.engine.logic;

import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/** A cell has one candidate left. */
public final class NakedSingle implements Finder {
    @Override
    public void search(Board board, int score, Finds finds) {
        for (int cell = 0; cell < board.candidates.length && finds.wants(score); cell++) {
            if (board.count(cell) == 1) {
                int digit = Candidates.lowest(board.candidates[cell]);
                int single = cell;
                finds.place(score, cell, digit, () -> {
                    String where = board.words.cell(single);
                    return new Account(where, new int[] {single}, "Every other digit is ruled out of " + where);
                });
            }
        }
    }
}

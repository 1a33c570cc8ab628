package org.shudu.engine.logic;

import org.shudu.engine.logic.Deduction.Account;

/** A digit has one place left in a house. */
public final class HiddenSingle implements Finder {
    private static final int HARDER_OUTSIDE_BOXES = 3;

    @Override
    public void search(Board board, int score, Finds finds) {
        for (int house = 0; house < board.open.length; house++) {
            int scored = board.layout.houses[house].kind == Layout.Kind.BOX ? score : score + HARDER_OUTSIDE_BOXES;
            for (int digit = 1; digit <= board.size && board.open[house] != 0 && finds.wants(scored); digit++) {
                if (Integer.bitCount(board.places(house, digit)) == 1) {
                    offer(board, house, digit, scored, finds);
                }
            }
        }
    }

    private static void offer(Board board, int house, int digit, int score, Finds finds) {
        int cell = board.layout.cellAt(house, board.places(house, digit));
        finds.place(score, cell, digit, () -> {
            String where = board.words.house(house);
            return new Account(
                    where, new int[] {cell}, "In " + where + ", the digit " + digit + " has only one place left");
        });
    }
}

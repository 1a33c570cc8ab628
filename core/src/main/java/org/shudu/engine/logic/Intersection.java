package org.shudu.engine.logic;

import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/**
 * A digit's places in one house all lie in a second, so it leaves the rest of the second. That is pointing if the first
 * is a box, and claiming otherwise. The direct form goes on to a hidden single that this uncovers.
 */
public final class Intersection implements Finder {
    private final boolean fromBox;
    private final boolean direct;

    private Intersection(boolean fromBox, boolean direct) {
        this.fromBox = fromBox;
        this.direct = direct;
    }

    /** From a box. */
    public static Intersection pointing() {
        return new Intersection(true, false);
    }

    /** From any other house. */
    public static Intersection claiming() {
        return new Intersection(false, false);
    }

    /** The form that places a digit. */
    public Intersection direct() {
        return new Intersection(fromBox, true);
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        Layout layout = board.layout;
        for (int house = 0; house < layout.houses.length && finds.wants(score); house++) {
            if ((layout.houses[house].kind == Layout.Kind.BOX) != fromBox) {
                continue;
            }
            for (int digit = 1; digit <= board.size; digit++) {
                int places = board.places(house, digit);
                if (Integer.bitCount(places) > 1) {
                    for (int other : layout.housesOf[layout.cellAt(house, places)]) {
                        if (other != house && holds(layout, other, house, places)) {
                            new Lock(board, house, other, digit).offer(score, finds);
                        }
                    }
                }
            }
        }
    }

    private static boolean holds(Layout layout, int other, int house, int places) {
        for (int rest = places; rest != 0; rest &= rest - 1) {
            if (layout.placeOf(other, layout.cellAt(house, rest)) == 0) {
                return false;
            }
        }
        return true;
    }

    private final class Lock {
        private final Board board;
        private final int house;
        private final int other;
        private final int digit;
        private final int[] cells;

        Lock(Board board, int house, int other, int digit) {
            this.board = board;
            this.house = house;
            this.other = other;
            this.digit = digit;
            cells = board.layout.cellsAt(house, board.places(house, digit));
        }

        void offer(int score, Finds finds) {
            int rest = board.places(other, digit) & ~board.layout.placesOf(other, cells);
            if (!direct) {
                finds.eliminate(
                        score, new Marks(board).inHouse(other, rest, Candidates.only(digit)), () -> account(""));
                return;
            }
            int[] losers = board.layout.cellsAt(other, rest);
            for (int loser : losers) {
                for (int third : board.layout.housesOf[loser]) {
                    int left = board.places(third, digit) & ~board.layout.placesOf(third, losers);
                    if (board.layout.houses[third].kind == board.layout.houses[house].kind
                            && Integer.bitCount(left) == 1) {
                        finds.place(
                                score,
                                board.layout.cellAt(third, left),
                                digit,
                                () -> account("; that leaves it one place in " + board.words.house(third)));
                    }
                }
            }
        }

        private Account account(String sequel) {
            String where = board.words.house(house);
            return new Account(
                    where,
                    cells,
                    "In " + where + ", the digit " + digit + " must go in " + board.words.anyCell(cells) + ", within "
                            + board.words.house(other) + sequel);
        }
    }
}

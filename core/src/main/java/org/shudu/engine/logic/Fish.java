package org.shudu.engine.logic;

import java.util.Arrays;
import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/** In so many rows a digit fits only so many columns, and so leaves the rest of those columns; or the other way round. */
public final class Fish implements Finder {
    private final int count;

    /** Fish of this many lines: 2 for an X-wing, 3 for a swordfish, 4 for a jellyfish. */
    public Fish(int count) {
        this.count = count;
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        int[] rows = board.layout.housesOfKind(Layout.Kind.ROW);
        int[] columns = board.layout.housesOfKind(Layout.Kind.COLUMN);
        for (int digit = 1; digit <= board.size && finds.wants(score); digit++) {
            searchDigit(board, digit, rows, columns, score, finds);
            searchDigit(board, digit, columns, rows, score, finds);
        }
    }

    private void searchDigit(Board board, int digit, int[] bases, int[] covers, int score, Finds finds) {
        int[] places = new int[board.size];
        for (int line = 0; line < places.length; line++) {
            places[line] = board.places(bases[line], digit);
        }
        Subsets.search(places, count, (base, cover) -> {
            Marks marks = new Marks(board);
            for (int rest = cover; rest != 0; rest &= rest - 1) {
                marks.inHouse(covers[Integer.numberOfTrailingZeros(rest)], ~base, Candidates.only(digit));
            }
            finds.eliminate(score, marks, () -> account(board, digit, bases, base, cover));
        });
    }

    private static Account account(Board board, int digit, int[] bases, int base, int cover) {
        boolean byRows = board.layout.houses[bases[0]].kind == Layout.Kind.ROW;
        String where = (byRows ? "rows " : "columns ") + Wording.allOf(base);
        int[] cells = Candidates.list(base).stream()
                .map(line -> board.layout.cellsAt(bases[line - 1], board.places(bases[line - 1], digit)))
                .flatMapToInt(Arrays::stream)
                .toArray();
        return new Account(
                where,
                cells,
                "In " + where + ", the digit " + digit + " fits only in " + (byRows ? "columns " : "rows ")
                        + Wording.allOf(cover) + ", and takes one place in each");
    }
}

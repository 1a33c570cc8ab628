package org.shudu.engine.logic;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/**
 * The candidates that keep a pattern from being deadly. Without them its digits could be swapped for a second solution,
 * so in a proper puzzle one of them is true. These are the ways to use that, known as types 1 to 4.
 */
final class Escapes {
    /** A subset any larger has a smaller complement on a 9x9 grid, and costs too much to find on a large one. */
    private static final int LARGEST_SUBSET = 5;

    private final Board board;
    private final int[] cells;
    private final int[] digits;
    private final int allDigits;
    private final Supplier<Account> pattern;
    private final Finds finds;

    /** The escapes are these digits in these cells. The pattern's reason is a phrase that starts with "To avoid". */
    Escapes(Board board, int[] cells, int[] digits, Supplier<Account> pattern, Finds finds) {
        this.board = board;
        this.cells = cells;
        this.digits = digits;
        this.pattern = pattern;
        this.finds = finds;
        allDigits = Arrays.stream(digits).reduce(0, (some, more) -> some | more);
    }

    /** Offers every use: with one score if the escapes lie in one cell, and from another upwards if not. */
    void offer(int oneCellScore, int score) {
        if (cells.length == 1) {
            eliminate(oneCellScore, new Marks(board).inCell(cells[0], ~allDigits), () -> "");
            return;
        }
        if (Integer.bitCount(allDigits) == 1) {
            eliminate(score, new Marks(board).seeing(allDigits, cells), () -> "");
        }
        for (int house : board.layout.housesHolding(cells)) {
            if (cells.length == 2) {
                offerLockedDigit(house, score);
            }
            if (Integer.bitCount(allDigits) > 1) {
                offerNakedSubsets(house, score);
            }
        }
    }

    /** One of the two cells holds an escape and one holds a digit that fits nowhere else, which leaves no room. */
    private void offerLockedDigit(int house, int score) {
        int places = board.layout.placesOf(house, cells);
        for (int digit : Candidates.list(board.candidates[cells[0]] & ~allDigits)) {
            if (board.places(house, digit) == places) {
                Marks marks = new Marks(board)
                        .inCell(cells[0], ~(digits[0] | Candidates.only(digit)))
                        .inCell(cells[1], ~(digits[1] | Candidates.only(digit)));
                eliminate(
                        score,
                        marks,
                        () -> "; and " + board.words.house(house) + " needs its " + digit + " in one of them");
            }
        }
    }

    /** The escapes act as one cell of a naked subset. */
    private void offerNakedSubsets(int house, int score) {
        int own = board.layout.placesOf(house, cells);
        int[] masks = board.candidatesIn(house);
        Arrays.setAll(masks, place -> (own >> place & 1) == 0 ? masks[place] : 0);
        for (int count = Integer.bitCount(allDigits); count <= LARGEST_SUBSET; count++) {
            int scored = score + count - 1;
            Subsets.search(masks, count - 1, allDigits, count, (places, union) -> {
                eliminate(
                        scored,
                        new Marks(board).inHouse(house, ~(places | own), union),
                        () -> "; with " + board.words.allCells(board.layout.cellsAt(house, places)) + " that uses up "
                                + Wording.allOf(union) + " in " + board.words.house(house));
            });
        }
    }

    /** Two cells that can hold just one of a pattern's two digits act as one place of a hidden subset. */
    void offerHiddenSubsets(int pair, int score) {
        for (int house : board.layout.housesHolding(cells)) {
            int own = board.layout.placesOf(house, cells);
            int[] masks = board.placesIn(house);
            int start = own;
            for (int digit : Candidates.list(pair)) {
                start |= masks[digit - 1];
            }
            Arrays.setAll(masks, index -> (masks[index] & own) == 0 ? masks[index] : 0);
            for (int more = 0; more + 2 < LARGEST_SUBSET; more++) {
                int scored = score + more;
                Subsets.search(masks, more, start, more + 3, (chosen, places) -> {
                    eliminate(
                            scored,
                            new Marks(board).inHouse(house, places & ~own, ~(chosen | pair)),
                            () -> "; then " + board.words.house(house) + " needs "
                                    + board.words.allCells(board.layout.cellsAt(house, places & ~own))
                                    + " for " + Wording.allOf(chosen | pair));
                });
            }
        }
    }

    private void eliminate(int score, Marks marks, Supplier<String> sequel) {
        finds.eliminate(score, marks, () -> {
            List<String> ways = IntStream.range(0, cells.length)
                    .mapToObj(index -> board.words.cell(cells[index]) + " must be " + Wording.anyOf(digits[index]))
                    .toList();
            return pattern.get().followedBy(", " + String.join(", or ", ways) + sequel.get());
        });
    }
}

package org.shudu.engine.logic;

import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/**
 * A pivot cell sees two cells of two candidates each, and whatever it holds, one of the three holds the digit that those
 * two share. In an XY-wing the pivot lacks that digit; in an XYZ-wing it has it too.
 */
public final class Wing implements Finder {
    private final int pivotCount;

    /** Wings whose pivot has this many candidates: 2 for XY, 3 for XYZ. */
    public Wing(int pivotCount) {
        this.pivotCount = pivotCount;
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        for (int pivot = 0; pivot < board.candidates.length && finds.wants(score); pivot++) {
            if (board.count(pivot) != pivotCount) {
                continue;
            }
            for (int first : board.layout.peers[pivot]) {
                if (board.count(first) == 2) {
                    for (int second : board.layout.peers[pivot]) {
                        if (second > first && board.count(second) == 2) {
                            check(board, pivot, first, second, score, finds);
                        }
                    }
                }
            }
        }
    }

    private void check(Board board, int pivot, int first, int second, int score, Finds finds) {
        int shared = board.candidates[first] & board.candidates[second];
        int others = board.candidates[first] ^ board.candidates[second];
        if (Integer.bitCount(shared) != 1 || (board.candidates[pivot] & ~shared) != others) {
            return;
        }
        int[] holders = pivotCount == 2 ? new int[] {first, second} : new int[] {first, second, pivot};
        finds.eliminate(score, new Marks(board).seeing(shared, holders), () -> {
            Wording words = board.words;
            int digit = Candidates.lowest(shared);
            return new Account(
                    words.cell(pivot),
                    new int[] {pivot, first, second},
                    "Cell " + words.cell(pivot) + " is " + Wording.anyOf(board.candidates[pivot]) + ": if it is "
                            + Wording.anyOf(board.candidates[first] & ~shared) + ", then " + words.cell(first) + " is "
                            + digit + ", and if it is " + Wording.anyOf(board.candidates[second] & ~shared) + ", then "
                            + words.cell(second) + " is " + digit);
        });
    }
}

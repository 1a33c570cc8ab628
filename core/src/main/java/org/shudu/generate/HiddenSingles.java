package org.shudu.generate;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.shudu.problem.Houses;

/**
 * Tells which givens of one small solution are enough for hidden singles, in a fraction of a rating's time. More givens or
 * more rules only help those. A set of cells has a bit for each.
 */
final class HiddenSingles {
    /** No hidden single scores more. */
    static final int HIGHEST_SCORE = 15;

    private final int all;

    /** For each cell, each of its houses and each other cell there: the cells of which any keeps its digit out of that one. */
    private final int[][][] blockers;

    HiddenSingles(Houses houses, byte[] solution) {
        all = (1 << solution.length) - 1;
        blockers = new int[solution.length][][];
        Arrays.setAll(
                blockers,
                cell -> IntStream.of(houses.housesOf(cell))
                        .mapToObj(house -> IntStream.of(houses.cells(house))
                                .filter(other -> other != cell)
                                .map(other -> 1 << other | holders(houses.peers(other), solution, solution[cell]))
                                .toArray())
                        .toArray(int[][]::new));
    }

    private static int holders(int[] cells, byte[] solution, int digit) {
        int holders = 0;
        for (int cell : cells) {
            holders |= solution[cell] == digit ? 1 << cell : 0;
        }
        return holders;
    }

    boolean solve(int givens) {
        int filled = givens;
        for (int before = -1; before != filled; ) {
            before = filled;
            for (int open = all & ~filled; open != 0; open &= open - 1) {
                filled |= isSingle(Integer.numberOfTrailingZeros(open), filled) ? Integer.lowestOneBit(open) : 0;
            }
        }
        return filled == all;
    }

    private boolean isSingle(int cell, int filled) {
        for (int[] house : blockers[cell]) {
            boolean blocked = true;
            for (int cells : house) {
                blocked &= (cells & filled) != 0;
            }
            if (blocked) {
                return true;
            }
        }
        return false;
    }
}

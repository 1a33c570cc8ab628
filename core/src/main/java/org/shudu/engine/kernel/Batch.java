package org.shudu.engine.kernel;

import java.util.Objects;

/** Classic 9x9 grids for a kernel, and what it found for each. */
public final class Batch {
    /** The count of a grid that used up its guesses. Such a grid deserves a clock and threads of its own. */
    public static final int UNFINISHED = -1;

    /** Several times what the hardest known puzzles need; about a millisecond's work. */
    static final int MOST_GUESSES = 4096;

    final byte[][] grids;
    final long limit;
    final boolean keepsSolutions;
    final int[] counts;
    final byte[][] solutions;

    /** Asks for each grid's number of solutions up to a limit, and perhaps for the first one found. */
    public Batch(byte[][] grids, long limit, boolean keepsSolutions) {
        this.grids = grids;
        this.limit = limit;
        this.keepsSolutions = keepsSolutions;
        this.counts = new int[grids.length];
        this.solutions = new byte[keepsSolutions ? grids.length : 0][];
    }

    /** The number of grids. */
    public int size() {
        return grids.length;
    }

    /** The number of solutions, at most the limit, or {@link #UNFINISHED}. */
    public int count(int grid) {
        return counts[grid];
    }

    /** A solution of a grid whose count is positive. */
    public byte[] solution(int grid) {
        return Objects.requireNonNull(solutions[grid]);
    }

    /** Notes a solved state, and returns whether the search should go on. */
    boolean record(int grid, int[] words, int first, int stride) {
        if (keepsSolutions && counts[grid] == 0) {
            solutions[grid] = BandWords.toGrid(words, first, stride);
        }
        return ++counts[grid] < limit;
    }
}

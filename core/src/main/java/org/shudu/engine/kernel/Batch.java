package org.shudu.engine.kernel;

import java.util.Arrays;
import java.util.Objects;

/** Classic 9x9 grids for a kernel, and what it found for each. */
public final class Batch {
    /** The count of a grid that a kernel gave up on. Such a grid deserves a clock and threads of its own. */
    public static final int UNFINISHED = -1;

    /** The count of a grid that no kernel has taken. */
    private static final int WAITING = -2;

    private final byte[][] grids;
    private final long limit;
    private final int kept;
    private final int[] counts;
    private final byte[][] solutions;

    /** Asks for each grid's number of solutions up to a limit, and to keep so many of them. */
    public Batch(byte[][] grids, long limit, int kept) {
        this.grids = grids;
        this.limit = limit;
        this.kept = kept;
        counts = new int[grids.length];
        Arrays.fill(counts, WAITING);
        solutions = new byte[grids.length * kept][];
    }

    /** The number of grids. */
    public int size() {
        return grids.length;
    }

    /** The number of solutions, at most the limit, or {@link #UNFINISHED}. */
    public int count(int grid) {
        return counts[grid];
    }

    /** One of the solutions that were kept, in the order found. */
    public byte[] solution(int grid, int index) {
        return Objects.requireNonNull(solutions[grid * kept + index]);
    }

    boolean isWaiting(int grid) {
        return counts[grid] == WAITING;
    }

    /** Starts a grid's count, and returns its givens. */
    byte[] take(int grid) {
        counts[grid] = 0;
        return grids[grid];
    }

    /** Forgets what was found, for another kernel to start again. */
    void putBack(int grid) {
        counts[grid] = WAITING;
    }

    /** Whether the grid's next solution is wanted, or only counted. */
    boolean keepsNext(int grid) {
        return counts[grid] < kept;
    }

    /** Counts a solution, and returns whether the search should go on. */
    boolean add(int grid) {
        return ++counts[grid] < limit;
    }

    /** The same, for a solution that is wanted. */
    boolean add(int grid, byte[] solution) {
        solutions[grid * kept + counts[grid]] = solution;
        return add(grid);
    }

    void giveUp(int grid) {
        counts[grid] = UNFINISHED;
    }
}

package org.shudu.search.kernel;

import static org.shudu.search.kernel.PackedGrids.LONGS;

import java.util.Arrays;

/** Classic 9x9 grids for a kernel, and what it found for each. */
public final class Batch {
    /** Which of a grid's solutions are kept. */
    public enum Keep {
        NONE,
        ANY_ONE,
        /** All up to the limit, smallest first. The kernels then guess in reading order, which takes more guesses. */
        SMALLEST
    }

    /** The count of a grid that a kernel gave up on. Such a grid deserves a clock and threads of its own. */
    public static final int UNFINISHED = -1;

    /** The count of a grid that no kernel has taken. */
    private static final int WAITING = -2;

    /** The solutions that each grid of an ordered batch is expected to have, at most. */
    private static final int ROOM_EACH = 16;

    private final byte[][] grids;
    private final long limit;
    private final Keep keep;
    private final int[] counts;

    /** The solutions in the order found, packed so as to cost the garbage collector nothing. */
    private long[] kept;

    private int keptCount;

    /** The number of each grid's latest solution, and for each solution that of its grid's one before. */
    private final int[] latest;

    private int[] previous;

    /** Asks for each grid's number of solutions up to a limit. */
    public Batch(byte[][] grids, long limit, Keep keep) {
        this.grids = grids;
        this.limit = limit;
        this.keep = keep;
        counts = new int[grids.length];
        Arrays.fill(counts, WAITING);
        latest = new int[keep == Keep.NONE ? 0 : grids.length];
        previous = new int[latest.length * (keep == Keep.SMALLEST ? (int) Math.min(limit, ROOM_EACH) : 1)];
        kept = new long[previous.length * LONGS];
    }

    /** The number of grids. */
    public int size() {
        return grids.length;
    }

    /** The number of solutions, at most the limit, or {@link #UNFINISHED}. */
    public int count(int grid) {
        return counts[grid];
    }

    /** A grid as it was given. */
    public byte[] givens(int grid) {
        return grids[grid];
    }

    /** One of a grid's solutions that were kept, by its place among them from 0. */
    public byte[] solution(int grid, int place) {
        int solution = latest[grid];
        for (int later = keep == Keep.SMALLEST ? counts[grid] - 1 - place : 0; later > 0; later--) {
            solution = previous[solution];
        }
        return PackedGrids.unpack(kept, solution * LONGS);
    }

    /** A grid's solutions as {@link PackedGrids}, in a batch that keeps the smallest. */
    long[] solutions(int grid) {
        long[] solutions = new long[counts[grid] * LONGS];
        for (int to = solutions.length - LONGS, from = latest[grid]; to >= 0; to -= LONGS, from = previous[from]) {
            System.arraycopy(kept, from * LONGS, solutions, to, LONGS);
        }
        return solutions;
    }

    boolean isOrdered() {
        return keep == Keep.SMALLEST;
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

    void giveUp(int grid) {
        counts[grid] = UNFINISHED;
    }

    /** Whether the grid's next solution must be kept before it is added. */
    boolean keepsNext(int grid) {
        return keep == Keep.SMALLEST || (keep == Keep.ANY_ONE && counts[grid] == 0);
    }

    void keep(int grid, byte[] solution) {
        int at = append(grid);
        PackedGrids.pack(solution, kept, at, 1);
    }

    /** Keeps a solution that is packed already. */
    void keep(int grid, long[] words, int first, int stride) {
        int at = append(grid);
        for (int part = 0; part < LONGS; part++) {
            kept[at + part] = words[first + part * stride];
        }
    }

    /** Whether the grid has been taken, and is neither at the limit nor dropped. */
    boolean seeksMore(int grid) {
        return counts[grid] >= 0 && counts[grid] < limit;
    }

    /** Counts a solution, and returns whether the search should go on. */
    boolean add(int grid) {
        return ++counts[grid] < limit;
    }

    /** Makes room for a solution, and returns its place. */
    private int append(int grid) {
        if (keptCount == previous.length) {
            previous = Arrays.copyOf(previous, 2 * keptCount);
            kept = Arrays.copyOf(kept, previous.length * LONGS);
        }
        previous[keptCount] = latest[grid];
        latest[grid] = keptCount;
        return LONGS * keptCount++;
    }
}

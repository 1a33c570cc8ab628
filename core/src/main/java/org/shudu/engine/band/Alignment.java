package org.shudu.engine.band;

/**
 * Finds where in an array the cache lines start. Vectors that straddle two slow the loop by a third, and Java
 * neither aligns arrays nor tells their addresses, so this times the loop at each offset. A wrong answer costs only speed.
 */
final class Alignment {
    private static final int ROUNDS = 3;
    private static final int[] TERMS = new int[256];
    private static final int[] RUN_ENDS = {TERMS.length};

    private Alignment() {}

    /** The fastest offset below the number of lanes. It overwrites four vectors from {@code scratch}. */
    static int offset(RunSums loop, int[] words, int scratch) {
        RunSums.Layout layout = new RunSums.Layout(words, TERMS, RUN_ENDS, scratch);
        int best = 0;
        long shortest = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            // Arrays start on a multiple of eight bytes.
            for (int offset = 0; offset < loop.lanes(); offset += 2) {
                long start = System.nanoTime();
                loop.add(layout, offset, offset, offset, offset);
                long taken = System.nanoTime() - start;
                if (taken < shortest) {
                    shortest = taken;
                    best = offset;
                }
            }
        }
        return best;
    }
}

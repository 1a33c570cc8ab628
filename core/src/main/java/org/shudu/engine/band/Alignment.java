package org.shudu.engine.band;

import java.util.Arrays;

/**
 * Finds where in an array the cache lines start. Vectors that straddle two slow the loop by a third, and Java
 * neither aligns arrays nor tells their addresses, so this times the loop at each offset. A wrong answer costs only speed.
 */
final class Alignment {
    private static final int TERMS = 512;
    private static final int ROUNDS = 3;
    private static final int[] RUN_ENDS = {TERMS};

    private Alignment() {}

    /** The fastest offset below the number of lanes. It overwrites the array's first three vectors. */
    static int offset(RunSums loop, int[] words) {
        int[] terms = new int[TERMS];
        int best = 0;
        long shortest = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            // Arrays start on a multiple of eight bytes.
            for (int offset = 0; offset < loop.lanes(); offset += 2) {
                Arrays.fill(terms, offset << 16 | offset);
                long start = System.nanoTime();
                loop.add(words, offset, terms, RUN_ENDS);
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

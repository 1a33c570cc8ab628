package org.shudu.engine.kernel;

import static org.shudu.engine.kernel.BandWords.WORDS;

/**
 * One sweep over 32 puzzles, and the layout of the array it works in. Word {@code w} of lane {@code l} is at
 * {@code w * LANES + l}, so that a vector holds the same word of neighbouring puzzles.
 */
interface Sweep {
    int LANES = 32;

    /** One word for each band. */
    int BANDS = 3 * LANES;

    /** Written by the sweep, per band: the cells with two candidates or more, and those with exactly two. */
    int OPEN = WORDS * LANES;

    int PAIRS = OPEN + BANDS;

    /** One word per lane, kept by the kernel: -1 once the lane has guessed, else 0. */
    int GUESSING = PAIRS + BANDS;

    /** Written by the sweep, a bit per lane: those at a contradiction, those solved, and those that need a guess. */
    int DEAD = GUESSING + LANES;

    int SOLVED = DEAD + 1;
    int STUCK = DEAD + 2;

    /** From here on the array is the sweep's own. */
    int SCRATCH = DEAD + LANES;

    int LENGTH = SCRATCH + 66 * LANES;

    /** Sweeps every lane of an array of {@link #LENGTH} words. */
    void run(int[] words);
}

package org.shudu.search.kernel;

/**
 * The state of many 9x9 searches, one to each bit position. A <i>plane</i> answers one question for all of them, so one
 * {@code and} of two planes does the work of every <i>lane</i>, with no shift, table or branch.
 *
 * <pre>
 *                            lane 0 1 2 3 4 5 ...       A plane is one long or one vector: 64 to 512 lanes.
 *   may row 1 of box 1 hold a 1?  1 0 0 1 1 0
 *   may row 2 of box 1 hold a 1?  0 0 1 1 0 0           Hundreds of planes for the digits,
 *   ...
 *   is r1c1 still free?           1 0 1 1 1 0           a few more for each cell,
 *   ...
 *   is the search at a dead end?  0 0 1 0 0 0           and a few for the lane as a whole.
 * </pre>
 *
 * <p>Each step on planes is written twice: plainly in a scalar class, and line for line in a vector class.
 */
abstract class Planes {
    static final int CELLS = 81;

    /**
     * Cells go by their row and column within a box, and then by box, so that a loop over boxes has fixed offsets. These
     * lead to the box's next cell along the row, its next down the column, and its next triad.
     */
    static final int ACROSS = 9;

    static final int DOWN = 27;
    static final int NEXT = 9;

    /** The place of each cell, taking them in reading order. */
    static final int[] READING_ORDER = new int[CELLS];

    static {
        for (int cell = 0; cell < CELLS; cell++) {
            int row = cell / 9;
            int column = cell % 9;
            READING_ORDER[cell] = row % 3 * DOWN + column % 3 * ACROSS + row / 3 * 3 + column / 3;
        }
    }

    /** The longs in a plane. The array has a plane to spare, for {@link VectorPlanes#align}. */
    final int width;

    final long[] words;

    /** Where plane 0 starts. */
    int base;

    Planes(int count, int width) {
        this.width = width;
        words = new long[(count + 1) * width];
    }

    /** One long of a plane. */
    final long get(int plane, int word) {
        return words[base + plane * width + word];
    }

    final void set(int plane, int word, long lanes) {
        words[base + plane * width + word] = lanes;
    }

    static long majority(long first, long second, long third) {
        return (first & second) | (third & (first | second));
    }

    /** The first plane, but the second in the lanes that are chosen. */
    static long blend(long first, long second, long chosen) {
        return first ^ (chosen & (first ^ second));
    }

    /** One binary place of a number, in every lane. */
    static long spread(int number, int place) {
        return -((number >> place) & 1);
    }
}

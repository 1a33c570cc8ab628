package org.shudu.search.kernel;

/**
 * A depth-first search in each lane, for a puzzle that has givens and no pencil marks. No candidate is stored. A <i>triad</i> is
 * a row or a column of a box, and each digit keeps the triads that are left to it. Its candidates are the free cells where two of
 * them cross; once it is placed in a box, its one triad each way says where.
 *
 * <p>A round is an {@link Inference} and a {@link Branching}. Each constant here is the number of a first plane.
 */
final class TriadPlanes extends Planes {
    static final int DEPTH_BITS = 5;

    /** A digit's planes. Per row or column of a box, and box: the triads left to it. Per box: it is placed there. */
    static final int ROWS = 0;

    static final int COLUMNS = ROWS + 3 * NEXT;
    static final int PLACED = COLUMNS + 3 * NEXT;
    static final int PER_DIGIT = PLACED + NEXT;

    /** Per cell: it has no digit; it was fixed by a guess that has other digits to try. */
    static final int FREE = 9 * PER_DIGIT;

    static final int GUESSED = FREE + CELLS;

    /** Per bit and cell: the depth at which it was fixed. A free cell has the lane's depth. */
    static final int FIXED_AT = GUESSED + CELLS;

    /** Per cell: it is free with two candidates or more; with three or more; with four or more. */
    static final int OPEN = FIXED_AT + DEPTH_BITS * CELLS;

    static final int THREE = OPEN + CELLS;
    static final int FOUR = THREE + CELLS;

    /** Per cell: it beats all before it as a guess. */
    static final int BETTER = FOUR + CELLS;

    /** Per cell, in planes that are spent by then: it is a naked single, or it stays fixed in a lane that backtracks. */
    static final int SETTLED = OPEN;

    /** Likewise: it is the one to try a digit in; it is a given of the digit that is being loaded. */
    static final int TARGET = BETTER;

    static final int GIVEN = BETTER;

    /** The target's row and column within its box, and its box. */
    static final int TARGET_ROW = BETTER + CELLS;

    static final int TARGET_COLUMN = TARGET_ROW + 3;
    static final int TARGET_BOX = TARGET_COLUMN + 3;

    /** Per digit: it is a candidate of the target, and then the one to try there; it claimed a cell in this round. */
    static final int TRIED = TARGET_BOX + 9;

    static final int NEWS = TRIED + 9;

    /** Per bit: the number of guesses that have other digits to try. An idle lane has none. */
    static final int DEPTH = NEWS + 9;

    /** Found by inference: a contradiction; a free cell; so much progress that a guess should wait. */
    static final int DEAD = DEPTH + DEPTH_BITS;

    static final int UNSOLVED = DEAD + 1;
    static final int MOVING = DEAD + 2;

    /** Orders to the steps. */
    static final int GUESS = DEAD + 3;

    static final int BACKTRACK = DEAD + 4;
    static final int LOAD = DEAD + 5;
    static final int RECEIVE = DEAD + 6;

    /** The latest guess has two untried digits or more. */
    static final int SEVERAL = DEAD + 7;

    /** Per guess, the latest first, and digit: it is yet to be tried. */
    static final int UNTRIED = DEAD + 8;

    /** Grids on their way in or out: {@link PackedGrids} in squares of 64 planes, which a {@link Transfer} turns. */
    static final int GRIDS = UNTRIED + 9 * ((1 << DEPTH_BITS) + 1);

    static final int GRID_PLANES = PackedGrids.LONGS * Long.SIZE;

    /** By a cell's place: its two triads, and the first of the four planes of {@link #GRIDS} that hold its digit in binary. */
    static final int[] ROW_TRIAD = new int[CELLS];

    static final int[] COLUMN_TRIAD = new int[CELLS];
    static final int[] BINARY = new int[CELLS];

    static {
        for (int cell = 0; cell < CELLS; cell++) {
            ROW_TRIAD[cell] = ROWS + cell / DOWN * NEXT + cell % NEXT;
            COLUMN_TRIAD[cell] = COLUMNS + cell % DOWN;
            BINARY[READING_ORDER[cell]] = GRIDS + PackedGrids.bitOf(cell);
        }
    }

    TriadPlanes(int width) {
        super(GRIDS + GRID_PLANES, width);
    }

    /** While {@link #GRIDS} are turned, the place of a lane's first long. Its others are as far apart as there are lanes. */
    int gridOf(int lane) {
        return base + (GRIDS + lane % Long.SIZE) * width + lane / Long.SIZE;
    }

    /** The lanes of a long that have this depth. */
    long atDepth(int word, int depth) {
        long lanes = -1;
        for (int bit = 0; bit < DEPTH_BITS; bit++) {
            lanes &= ~get(DEPTH + bit, word) ^ spread(depth, bit);
        }
        return lanes;
    }

    /** Adds one to the depth of these lanes, and returns those whose depth overflows. */
    long deepen(int word, long lanes) {
        long carry = lanes;
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            set(bit, word, get(bit, word) ^ carry);
            carry &= ~get(bit, word);
        }
        return carry;
    }

    /** Takes one from the depth of these lanes. */
    void rise(int word, long lanes) {
        long borrow = lanes;
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            set(bit, word, get(bit, word) ^ borrow);
            borrow &= get(bit, word);
        }
    }

    void clearDepth(int word, long lanes) {
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            set(bit, word, get(bit, word) & ~lanes);
        }
    }

    /** A power of two that is past every lane's depth. */
    int levels() {
        for (int bit = DEPTH_BITS - 1; bit > 0; bit--) {
            for (int word = 0; word < width; word++) {
                if (get(DEPTH + bit, word) != 0) {
                    return 2 << bit;
                }
            }
        }
        return 2;
    }
}

package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.READING_ORDER;

import java.util.Arrays;

/**
 * Splits the node of a search in each lane in two: the {@link #left} child takes a candidate, and the {@link #right} one
 * goes without it. The candidate comes from a <i>choice</i>, nine candidates of which a solution has exactly one: a cell's
 * digits, or a digit's places in a row, a column or a box.
 *
 * <p>The steps are written twice: plainly in {@link ScalarSplitter}, and line for line in {@link VectorSplitter}.
 */
abstract class NodeSplitter {
    static final int CANDIDATES = 9 * CELLS;
    static final int CHOICES = 4 * CELLS;

    /** CandidatePlanes of {@link #words}, per choice: it has two candidates or more; three or more; and so on. */
    static final int TWO = 0;

    static final int THREE = TWO + CHOICES;
    static final int FOUR = THREE + CHOICES;
    static final int FIVE = FOUR + CHOICES;

    /** Per choice: nothing, as if no choice were too large. */
    static final int NEVER = FIVE + CHOICES;

    /** Per choice: it is the one to {@link #split} on. */
    static final int CHOSEN = NEVER + CHOICES;

    /** Per choice: it has two candidates or more in the child. */
    static final int STILL_OPEN = CHOSEN + CHOICES;

    /** The parent has no choice left. */
    static final int FULL = STILL_OPEN + CHOICES;

    /** Per power of two: the order to {@link #pack} a lane from that far above into this one. */
    static final int MOVES = FULL + 1;

    static final int MOVE_BITS = 6;

    /** The nine candidates of each choice. The cells' choices come first. */
    static final int[] MEMBERS = new int[9 * CHOICES];

    /** By a cell's place, the choices of the digit 1 in its row, column and box. Those of the other digits follow them. */
    static final int[] HOUSES = new int[3 * CELLS];

    static {
        for (int cell = 0; cell < CELLS; cell++) {
            int place = READING_ORDER[cell];
            int row = cell / 9;
            int column = cell % 9;
            int[] houses = {row, 9 + column, 18 + row / 3 * 3 + column / 3};
            int[] positions = {column, row, row % 3 * 3 + column % 3};
            for (int digit = 0; digit < 9; digit++) {
                MEMBERS[9 * place + digit] = digit * CELLS + place;
                for (int kind = 0; kind < 3; kind++) {
                    HOUSES[3 * place + kind] = CELLS + 9 * houses[kind];
                    MEMBERS[9 * (HOUSES[3 * place + kind] + digit) + positions[kind]] = digit * CELLS + place;
                }
            }
        }
    }

    /** Holds the parents until they are split. */
    final CandidatePlanes left;

    final CandidatePlanes right;
    final long[] words;

    NodeSplitter(CandidatePlanes left, CandidatePlanes right) {
        this.left = left;
        this.right = right;
        words = new long[(MOVES + MOVE_BITS) * left.width];
    }

    /** One long of a plane. */
    final long get(int plane, int word) {
        return words[plane * left.width + word];
    }

    final void set(int plane, int word, long lanes) {
        words[plane * left.width + word] = lanes;
    }

    /** Orders {@link #pack} to move these lanes of a long to its low end, as in <i>Hacker's Delight</i>, 7-4. */
    final void planMoves(int word, long lanes) {
        long kept = lanes;
        long gaps = ~lanes << 1;
        for (int bit = 0; bit < MOVE_BITS; bit++) {
            long odd = gaps;
            for (int distance = 1; distance < Long.SIZE; distance *= 2) {
                odd ^= odd << distance;
            }
            long moving = odd & kept;
            set(MOVES + bit, word, moving >>> (1 << bit));
            kept = (kept ^ moving) | moving >>> (1 << bit);
            gaps &= ~odd;
        }
    }

    /** Sets children up for a further round of {@link CandidatePlanes#infer}: fixes the cells with one candidate. */
    static void fix(CandidatePlanes children) {
        long[] words = children.words;
        int length = CELLS * children.width;
        int unclaimed = children.base + CandidatePlanes.UNCLAIMED * children.width;
        System.arraycopy(
                words,
                children.base + CandidatePlanes.OPEN * children.width,
                words,
                children.base + CandidatePlanes.LOOSE * children.width,
                length);
        Arrays.fill(words, unclaimed, unclaimed + length, -1);
    }

    /** Counts the parents' candidates in each choice, and leaves none chosen. */
    abstract void count();

    /** Gives each lane the first open choice in a {@link ChoiceRanking} for which it is not too large. */
    abstract void choose(int[] choices, int[] tooLarge);

    /** Finds the choices that are {@link #STILL_OPEN}. */
    abstract void review(CandidatePlanes children);

    /** Makes the children, on the first candidate of each lane's choice. With no choice, both are the parent. */
    abstract void split();

    /** Moves the children's candidates from lane to lane. */
    abstract void pack(CandidatePlanes children);
}

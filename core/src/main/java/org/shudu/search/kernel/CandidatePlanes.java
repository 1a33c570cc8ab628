package org.shudu.search.kernel;

/**
 * A node of one puzzle's search in each lane, with a plane for each candidate, as pencil marks and a {@link NodeSplitter} need.
 * It infers what an {@link Inference} does. A cell with one candidate left is then <i>fixed</i>; the others are <i>loose</i>.
 */
abstract class CandidatePlanes extends Planes {
    /** Per digit and cell. Each constant here is the number of a first plane. */
    static final int CANDIDATES = 0;

    /** Per cell: not fixed; not claimed in this round; loose with two candidates or more. */
    static final int LOOSE = CANDIDATES + 9 * CELLS;

    static final int UNCLAIMED = LOOSE + CELLS;
    static final int OPEN = UNCLAIMED + CELLS;

    /** Per cell: the places of the digit whose turn it is. */
    static final int PLACES = OPEN + CELLS;

    /** Per row or column of a box, and box: the triads left to the digit. */
    static final int ROW_TRIADS = PLACES + CELLS;

    static final int COLUMN_TRIADS = ROW_TRIADS + 3 * NEXT;

    /** Found by {@link #infer}: a contradiction; a cell that was loose; a cell that is loose no longer. */
    static final int DEAD = COLUMN_TRIADS + 3 * NEXT;

    static final int UNSOLVED = DEAD + 1;
    static final int MOVING = DEAD + 2;

    CandidatePlanes(int width) {
        super(MOVING + 1, width);
    }

    /** Strikes out candidates, and finds how each lane stands. */
    final void infer() {
        for (int word = 0; word < width; word++) {
            set(DEAD, word, 0);
        }
        for (int digit = CANDIDATES; digit < LOOSE; digit += CELLS) {
            findPlaces(digit);
            matchBands();
            findColumnTriads();
            matchStacks();
            // Once more, while the digit is in the cache: that saves more rounds than it costs.
            findRowTriads();
            matchBands();
            findColumnTriads();
            matchStacks();
            claim(digit);
        }
        tally();
    }

    private void matchBands() {
        match(ROW_TRIADS, 3, 1);
    }

    private void matchStacks() {
        match(COLUMN_TRIADS, 1, 3);
    }

    /** Moves the planes to where they are quickest to reach. */
    void align() {}

    /** Finds a digit's unclaimed cells, or in a box where one is fixed that one alone, and their row triads. */
    abstract void findPlaces(int digit);

    /** Finds the row triads with a place whose column triad is left. */
    abstract void findRowTriads();

    /** The same, with rows and columns exchanged. */
    abstract void findColumnTriads();

    /** Keeps the triads that lie on a perfect matching, in three groups of three boxes that are so far apart. */
    abstract void match(int triads, int nextGroup, int nextBox);

    /** Strikes the digit from the loose cells outside those triads, and claims the cells that are alone in their box. */
    abstract void claim(int digit);

    /** Strikes the lower digits from claimed cells, and counts each cell's candidates. */
    abstract void tally();
}

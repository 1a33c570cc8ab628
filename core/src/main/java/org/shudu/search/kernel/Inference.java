package org.shudu.search.kernel;

import static org.shudu.search.kernel.TriadPlanes.COLUMNS;
import static org.shudu.search.kernel.TriadPlanes.DEAD;
import static org.shudu.search.kernel.TriadPlanes.PER_DIGIT;
import static org.shudu.search.kernel.TriadPlanes.ROWS;

/**
 * The first half of a round in some {@link TriadPlanes}.
 *
 * <p>A digit takes one triad in each row and each box of a band: a perfect matching of three rows with three boxes. Likewise it
 * matches the three columns of a stack with its boxes. {@link #infer} takes the digits in turn, keeps the triads that lie on such
 * matchings, and claims a cell that is left alone in its box. That covers hidden singles and locked candidates.
 */
abstract class Inference {
    final TriadPlanes planes;
    final long[] words;

    Inference(TriadPlanes planes) {
        this.planes = planes;
        words = planes.words;
    }

    /** Strikes out triads, and finds how each lane stands. */
    final void infer() {
        for (int word = 0; word < planes.width; word++) {
            planes.set(DEAD, word, 0);
        }
        for (int digit = 0; digit < 9; digit++) {
            // Twice, while the digit is in the cache: that saves more rounds than it costs.
            narrow(digit);
            narrow(digit);
            claim(digit);
        }
        countCandidates();
        tally();
    }

    private void narrow(int digit) {
        narrowRows(digit);
        match(digit * PER_DIGIT + ROWS, 3, 1);
        narrowColumns(digit);
        match(digit * PER_DIGIT + COLUMNS, 1, 3);
    }

    /** Moves the planes to where they are quickest to reach. */
    void align() {}

    /** Keeps the row triads with a free cell whose column triad is left. */
    abstract void narrowRows(int digit);

    /** The same, with rows and columns exchanged. */
    abstract void narrowColumns(int digit);

    /** Keeps the triads that lie on a perfect matching, in three groups of three boxes that are so far apart. */
    abstract void match(int triads, int nextGroup, int nextBox);

    /** Places the digit in each box where it has one triad each way. */
    abstract void claim(int digit);

    /** Counts each free cell's candidates. */
    abstract void countCandidates();

    /**
     * Finds the lanes that are unsolved, and those that are moving: three things are new, each a naked single or a digit with a
     * claim. To wait until nothing is new would save guesses, but take more rounds.
     */
    abstract void tally();
}

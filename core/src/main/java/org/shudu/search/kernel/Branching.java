package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.DOWN;

/**
 * The second half of a round in some {@link TriadPlanes}: places the naked singles, and carries out the orders to guess and to
 * backtrack.
 *
 * <p>Saving a state at each guess would take hundreds of steps for one lane's sake, so none is saved. A cell notes the depth at
 * which it was fixed. To backtrack is to free the cells that were fixed since the guess, and to give every triad back to a digit
 * that is then unplaced in its box; the next round strikes the wrong ones out again. Naked singles that are placed along with a
 * guess count as later than it, since they may clash with each other.
 */
abstract class Branching {
    final TriadPlanes planes;
    final long[] words;

    Branching(TriadPlanes planes) {
        this.planes = planes;
        words = planes.words;
    }

    /** Each lane must already have its new depth. */
    final void branch(boolean inReadingOrder) {
        if (inReadingOrder) {
            findFirstOpen();
        } else {
            rankCells();
        }
        settle();
        aim();
        listCandidates();
        takeDigit(planes.levels());
        for (int digit = 0; digit < 9; digit++) {
            placeSettled(digit);
            placeTarget(digit);
        }
    }

    /** The first box's cell that is so many rows and columns on from a position in it, wrapping round. */
    static int apart(int position, int rows, int columns) {
        return (position / 3 + rows) % 3 * DOWN + (position + columns) % 3 * ACROSS;
    }

    /**
     * Ranks the open cells as guesses: first by fewness of candidates, then by the open cells of their box in other rows and
     * columns.
     */
    abstract void rankCells();

    /** Ranks only the first open cell in reading order. */
    abstract void findFirstOpen();

    /** Sets every cell up for the next round, and finds the target: the cell of a new guess, or of the one gone back to. */
    abstract void settle();

    /** Finds the target's box, and its row and column there. */
    abstract void aim();

    /** Lists the target's candidates. */
    abstract void listCandidates();

    /** Takes the lowest of those, or of the untried digits, and stacks the rest. It moves only so many levels of the stack. */
    abstract void takeDigit(int levels);

    /** Brings a digit's triads into line with the settled cells. Two naked singles in one box leave it none. */
    abstract void placeSettled(int digit);

    /** Puts the digit in the target, where it is the one to try. */
    abstract void placeTarget(int digit);
}

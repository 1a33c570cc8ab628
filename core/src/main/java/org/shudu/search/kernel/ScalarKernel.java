package org.shudu.search.kernel;

import static org.shudu.search.kernel.BandWords.BAND;
import static org.shudu.search.kernel.BandWords.BEFORE_ROW_ENDS;
import static org.shudu.search.kernel.BandWords.ROW_ENDS;
import static org.shudu.search.kernel.BandWords.ROW_STARTS;
import static org.shudu.search.kernel.BandWords.WORDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.shudu.problem.SolutionVisitor;
import org.shudu.runtime.Meter;
import org.shudu.search.Search;

/**
 * The 9x9 search on one puzzle at a time, in {@link BandWords}. It takes each digit that has changed:
 *
 * <ol>
 *   <li>In a row with a cell that no other digit wants (a naked single), keep only that cell.
 *   <li>Keep only the triads that lie on a matching (see {@link Inference}), in the bands and then in the stacks.
 *   <li>Claim each cell that is alone in its row, and take it from the other digits.
 * </ol>
 *
 * <p>81 claims are a solution: each digit then has one cell per row, and step 2 left no box or column empty.
 */
public final class ScalarKernel implements Search {
    /** After the 27 words come three of claimed cells and three of naked singles that await their claim. */
    private static final int CLAIMED = WORDS;

    private static final int SINGLES = CLAIMED + 3;

    /** Then a bit for each digit whose words were changed from outside its own step. */
    private static final int CHANGED = SINGLES + 3;

    private static final int STATE = CHANGED + 1;
    private static final int GUESSES_PER_CHECK = 1024;

    /** For a grid of a batch: several times what the hardest known puzzles need, and about a millisecond's work. */
    private static final int MOST_GUESSES = 4096;

    /**
     * Hard pencil marks, or a sparse grid that hides a contradiction far from where this kernel guesses, go to {@link
     * Subtrees} after so many guesses without a solution. That is about what its lanes cost before they are full.
     */
    static final int PATIENCE = 2048;

    /** For each set of triads (bit {@code 3 * box + row}), the cells of those that lie on a perfect matching. */
    private static final int[] MATCHED = new int[512];

    /** A set of columns, each moved one or two places on within its stack, and copied to all three rows. */
    private static final int[] MOVED_ONCE = new int[512];

    private static final int[] MOVED_TWICE = new int[512];

    static {
        for (int bits = 0; bits < 512; bits++) {
            for (int top = 0; top < 3; top++) {
                for (int turn = 1; turn < 3; turn++) {
                    int middle = (top + turn) % 3;
                    int bottom = 3 - top - middle;
                    if (((bits >> 3 * top) & (bits >> (3 * middle + 1)) & (bits >> (3 * bottom + 2)) & 1) != 0) {
                        MATCHED[bits] |= 07 << 3 * top | 07000 << 3 * middle | 07000000 << 3 * bottom;
                    }
                }
            }
            MOVED_ONCE[bits] = (((bits >> 1) & 0333) | ((bits << 2) & 0444)) * ROW_STARTS;
            MOVED_TWICE[bits] = (((bits >> 2) & 0111) | ((bits << 1) & 0666)) * ROW_STARTS;
        }
    }

    private final int[] state = new int[STATE];
    private final int[] open = new int[3];
    private final int[] pairs = new int[3];
    private final int[] triples = new int[3];

    /** The other side of each guess in force. A guess fixes a cell, so there are at most 81. */
    private final int[] saved = new int[BandWords.CELLS * STATE];

    private int depth;
    private int guesses;

    /** Answers the grids of the batch that are still waiting. */
    void run(Batch batch, Meter meter) {
        for (int grid = 0; grid < batch.size(); grid++) {
            if (batch.isWaiting(grid)) {
                run(batch, grid, meter);
            }
        }
    }

    private void run(Batch batch, int grid, Meter meter) {
        BandWords.fromGivens(batch.take(grid), state);
        start();
        int before = guesses;
        do {
            if (descend(meter, batch.isOrdered())) {
                if (batch.keepsNext(grid)) {
                    batch.keep(grid, BandWords.toGrid(state));
                }
                if (!batch.add(grid)) {
                    return;
                }
            }
            if (guesses - before > MOST_GUESSES) {
                batch.giveUp(grid);
                return;
            }
        } while (backtrack());
    }

    @Override
    public boolean narrow(int[] candidates) {
        BandWords.fromCandidates(candidates, state);
        start();
        boolean alive = propagate();
        BandWords.toCandidates(state, candidates);
        return alive;
    }

    /** Visits in the order of a {@link NineByNineSearch}, with no vector and no other thread. */
    @Override
    public void visit(int[] candidates, Meter meter, SolutionVisitor visitor) {
        List<int[]> branches = visitWhileFruitful(candidates, PATIENCE, meter, visitor);
        if (!branches.isEmpty()) {
            new Subtrees(() -> Kernels.Lanes.SCALAR, 1).visit(branches, meter, visitor);
        }
    }

    /**
     * Visits solutions until it loses patience, and returns the branches that are left. If it has
     * found nothing, that is the whole puzzle: a better search does better to make its own first guesses.
     */
    List<int[]> visitWhileFruitful(int[] candidates, int patience, Meter meter, SolutionVisitor visitor) {
        BandWords.fromCandidates(candidates, state);
        start();
        int lastSuccess = guesses;
        boolean found = false;
        do {
            if (guesses - lastSuccess > patience) {
                return found ? branches() : List.of(candidates);
            }
            if (descend(meter, false)) {
                found = true;
                lastSuccess = guesses;
                if (!visitor.accept(() -> BandWords.toGrid(state))) {
                    break;
                }
            }
        } while (backtrack());
        return List.of();
    }

    private List<int[]> branches() {
        List<int[]> branches = new ArrayList<>();
        do {
            int[] branch = new int[BandWords.CELLS];
            BandWords.toCandidates(state, branch);
            branches.add(branch);
        } while (backtrack());
        return branches;
    }

    private void start() {
        Arrays.fill(state, CLAIMED, CHANGED, 0);
        state[CHANGED] = 0777;
        depth = 0;
        tally(0);
        tally(1);
        tally(2);
    }

    /** Guesses until the grid is solved (true) or dead. */
    private boolean descend(Meter meter, boolean inReadingOrder) {
        while (propagate()) {
            if (!hasAny(open)) {
                return true;
            }
            if (++guesses % GUESSES_PER_CHECK == 0) {
                meter.check();
            }
            guess(inReadingOrder ? BandWords.first(open) : BandWords.bestGuess(tightest(), open));
        }
        return false;
    }

    private boolean backtrack() {
        if (depth == 0) {
            return false;
        }
        System.arraycopy(saved, --depth * STATE, state, 0, STATE);
        return true;
    }

    /** Takes steps until nothing changes. Returns false at a contradiction. */
    private boolean propagate() {
        do {
            while (state[CHANGED] != 0) {
                for (int digits = state[CHANGED]; digits != 0; ) {
                    int digit = Integer.numberOfTrailingZeros(digits);
                    if (!step(digit)) {
                        return false;
                    }
                    digits = state[CHANGED] & (-2 << digit);
                }
            }
            if ((tally(0) & tally(1) & tally(2)) != BAND) {
                return false;
            }
        } while (state[CHANGED] != 0);
        return true;
    }

    private boolean step(int digit) {
        int[] words = state;
        int at = digit * 3;
        int top = matchBand(words[at], words[SINGLES]);
        int middle = matchBand(words[at + 1], words[SINGLES + 1]);
        int bottom = matchBand(words[at + 2], words[SINGLES + 2]);
        int topColumns = columns(top);
        int middleColumns = columns(middle);
        int bottomColumns = columns(bottom);
        int newTop = top & leftBy(middleColumns, bottomColumns);
        int newMiddle = middle & leftBy(topColumns, bottomColumns);
        int newBottom = bottom & leftBy(topColumns, middleColumns);
        if (newTop == 0) {
            return false;
        }
        words[at] = newTop;
        words[at + 1] = newMiddle;
        words[at + 2] = newBottom;
        int changed = words[CHANGED] | claim(at, 0, newTop) | claim(at, 1, newMiddle) | claim(at, 2, newBottom);
        // What the stacks removed may break a band's matching, so then the digit needs another step.
        int again = isPositive((top ^ newTop) | (middle ^ newMiddle) | (bottom ^ newBottom));
        words[CHANGED] = (changed & ~(1 << digit)) | again << digit;
        return true;
    }

    private static int matchBand(int cells, int singles) {
        int mine = cells & singles;
        int kept = cells & (~rowsOf(mine) | mine);
        int triads = (kept | kept >>> 1 | kept >>> 2) & 0111111111;
        return kept & MATCHED[(triads | triads >>> 8 | triads >>> 16) & 511];
    }

    private static int columns(int cells) {
        return (cells | cells >>> 9 | cells >>> 18) & 511;
    }

    /** The columns that a band can take while the other two take different ones from these sets. */
    private static int leftBy(int some, int others) {
        return (MOVED_ONCE[some] & MOVED_TWICE[others]) | (MOVED_TWICE[some] & MOVED_ONCE[others]);
    }

    /** Fills each row that holds any of the cells. */
    private static int rowsOf(int cells) {
        int ends = (((cells & BEFORE_ROW_ENDS) + BEFORE_ROW_ENDS) | cells) & ROW_ENDS;
        return ends + ends - (ends >>> 8);
    }

    private static int isPositive(int bits) {
        return -bits >>> 31;
    }

    /** Takes the cells that are newly alone in their row from the other digits, and returns those that lost one. */
    private int claim(int at, int band, int cells) {
        int[] words = state;
        int fresh = cells & ~rowsOf(cells & (cells - ROW_STARTS)) & ~words[CLAIMED + band];
        if (fresh == 0) {
            return 0;
        }
        words[CLAIMED + band] |= fresh;
        int losers = 0;
        for (int digit = 0; digit < 9; digit++) {
            int word = words[digit * 3 + band];
            losers |= isPositive(word & fresh) << digit;
            words[digit * 3 + band] = word & ~fresh;
        }
        words[at + band] = cells;
        return losers;
    }

    /** Counts each cell's candidates, wakes the digits that have new naked singles, and returns the cells with any. */
    private int tally(int band) {
        int[] words = state;
        int once = 0;
        int twice = 0;
        int thrice = 0;
        int often = 0;
        for (int digit = 0; digit < 9; digit++) {
            int word = words[digit * 3 + band];
            often |= thrice & word;
            thrice |= twice & word;
            twice |= once & word;
            once |= word;
        }
        open[band] = twice;
        pairs[band] = twice & ~thrice;
        triples[band] = thrice & ~often;
        int singles = once & ~twice;
        int fresh = singles & ~words[SINGLES + band] & ~words[CLAIMED + band];
        words[SINGLES + band] = singles;
        if (fresh != 0) {
            int owners = 0;
            for (int digit = 0; digit < 9; digit++) {
                owners |= isPositive(words[digit * 3 + band] & fresh) << digit;
            }
            words[CHANGED] |= owners;
        }
        // Two naked singles of one digit in a row are never claimed, and would otherwise pass for solved.
        return once & ~(singles & ~fresh & ~words[CLAIMED + band]);
    }

    private int[] tightest() {
        return hasAny(pairs) ? pairs : hasAny(triples) ? triples : open;
    }

    private static boolean hasAny(int[] bands) {
        return (bands[0] | bands[1] | bands[2]) != 0;
    }

    /** Puts a cell's lowest candidate in it, and saves the state without that candidate. */
    private void guess(int cell) {
        int band = cell >> 5;
        int bit = 1 << (cell & 31);
        int digits = BandWords.digitsAt(state, band, cell & 31);
        int digit = Integer.numberOfTrailingZeros(digits);
        int other = depth++ * STATE;
        System.arraycopy(state, 0, saved, other, STATE);
        saved[other + digit * 3 + band] &= ~bit;
        saved[other + SINGLES + band] |= pairs[band] & bit;
        saved[other + CHANGED] = digits;
        state[digit * 3 + band] &= ~rowsOf(bit) | bit;
        state[CHANGED] = 1 << digit;
    }
}

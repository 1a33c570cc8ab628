package org.shudu.engine.kernel;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.shudu.engine.kernel.BandWords.BAND;
import static org.shudu.engine.kernel.BandWords.BEFORE_ROW_ENDS;
import static org.shudu.engine.kernel.BandWords.ROW_ENDS;
import static org.shudu.engine.kernel.BandWords.ROW_STARTS;
import static org.shudu.engine.kernel.BandWords.WORDS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The sweep of {@link BandWords} without a branch, a puzzle in each lane.
 *
 * <p>A matching is found by rotation: a triad lies on one when the triad one row and one box on and the triad two rows
 * and two boxes on are both present, or the two on the other diagonal are. Filling the rows that hold some cell takes
 * an addition, which carries into the row's last bit, and a subtraction, which borrows back along the row.
 *
 * <p>No method takes or returns a vector: the compiler would box it wherever it declined to inline the call. They meet
 * through the array instead.
 */
final class VectorSweep implements Sweep {
    private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
    private static final int WIDTH = SPECIES.length();

    /** Per word: the cells that later digits want, and the cells that this digit has claimed. */
    private static final int LATER = SCRATCH;

    private static final int OWNED = LATER + WORDS * LANES;

    /** Per band: the cells that earlier digits want, and the cells that they have claimed. */
    private static final int EARLIER = OWNED + WORDS * LANES;

    private static final int CLAIMED = EARLIER + BANDS;

    /** Per band: the columns left by the stacks' matchings; after the digits' turns, negative where dead. */
    private static final int ALLOWED = CLAIMED + BANDS;

    private static final int FAULTS = ALLOWED;

    /** Per band: the cells claimed in the sweep before. Stale after a backtrack, which at worst hastens a guess. */
    private static final int PREVIOUS = ALLOWED + BANDS;

    private static final int[] LANE_BITS = new int[LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) {
            LANE_BITS[lane] = 1 << lane;
        }
    }

    @Override
    public void run(int[] words) {
        Arrays.fill(words, EARLIER, ALLOWED, 0);
        lookAhead(words);
        for (int digit = 0; digit < WORDS * LANES; digit += BANDS) {
            matchBands(words, digit);
            matchStacks(words, digit);
            claim(words, digit);
        }
        tally(words);
        judge(words);
    }

    private static void lookAhead(int[] words) {
        for (int at = 7 * BANDS + BANDS - WIDTH; at >= 0; at -= WIDTH) {
            IntVector.fromArray(SPECIES, words, at + BANDS)
                    .or(IntVector.fromArray(SPECIES, words, LATER + at + BANDS))
                    .intoArray(words, LATER + at);
        }
    }

    private static void matchBands(int[] words, int digit) {
        for (int at = 0; at < BANDS; at += WIDTH) {
            IntVector cells = IntVector.fromArray(SPECIES, words, digit + at)
                    .and(IntVector.fromArray(SPECIES, words, CLAIMED + at).not());
            IntVector shared = IntVector.fromArray(SPECIES, words, EARLIER + at)
                    .or(IntVector.fromArray(SPECIES, words, LATER + digit + at));
            IntVector singles = cells.and(shared.not());
            IntVector ends = singles.and(BEFORE_ROW_ENDS)
                    .add(BEFORE_ROW_ENDS)
                    .or(singles)
                    .and(ROW_ENDS);
            cells = cells.and(
                    ends.add(ends).sub(ends.lanewise(LSHR, 8)).and(shared).not());

            IntVector triads = cells.or(cells.lanewise(LSHR, 1)).or(cells.lanewise(LSHR, 2));
            IntVector nextBox = triads.lanewise(LSHR, 3)
                    .and(0011011011)
                    .or(triads.lanewise(LSHL, 6).and(0100100100));
            IntVector lastBox = triads.lanewise(LSHR, 6)
                    .and(0001001001)
                    .or(triads.lanewise(LSHL, 3).and(0110110110));
            IntVector diagonals = nextBox.and(lastBox.lanewise(LSHR, 9).or(lastBox.lanewise(LSHL, 18)))
                    .or(lastBox.and(nextBox.lanewise(LSHR, 9).or(nextBox.lanewise(LSHL, 18))));
            IntVector matched = diagonals.lanewise(LSHR, 9).or(diagonals.lanewise(LSHL, 18));
            cells.and(matched.lanewise(LSHL, 3).sub(matched)).intoArray(words, digit + at);
        }
    }

    /** Folds each band to its nine columns, a band to a row of one word, and matches all three stacks in it at once. */
    private static void matchStacks(int[] words, int digit) {
        for (int at = 0; at < LANES; at += WIDTH) {
            IntVector top = IntVector.fromArray(SPECIES, words, digit + at);
            IntVector middle = IntVector.fromArray(SPECIES, words, digit + LANES + at);
            IntVector bottom = IntVector.fromArray(SPECIES, words, digit + 2 * LANES + at);
            IntVector columns = top.or(top.lanewise(LSHR, 9))
                    .or(top.lanewise(LSHR, 18))
                    .and(0777)
                    .or(middle.or(middle.lanewise(LSHL, 9))
                            .or(middle.lanewise(LSHR, 9))
                            .and(0777000))
                    .or(bottom.or(bottom.lanewise(LSHL, 9))
                            .or(bottom.lanewise(LSHL, 18))
                            .and(0777000000));
            IntVector next = columns.lanewise(LSHR, 1)
                    .and(0333333333)
                    .or(columns.lanewise(LSHL, 2).and(0444444444));
            IntVector last = columns.lanewise(LSHR, 2)
                    .and(0111111111)
                    .or(columns.lanewise(LSHL, 1).and(0666666666));
            IntVector diagonals = next.and(last.lanewise(LSHR, 9).or(last.lanewise(LSHL, 18)))
                    .or(last.and(next.lanewise(LSHR, 9).or(next.lanewise(LSHL, 18))));
            diagonals.lanewise(LSHR, 9).intoArray(words, ALLOWED + at);
            diagonals.lanewise(LSHR, 18).intoArray(words, ALLOWED + LANES + at);
            diagonals.intoArray(words, ALLOWED + 2 * LANES + at);
        }
    }

    private static void claim(int[] words, int digit) {
        for (int at = 0; at < BANDS; at += WIDTH) {
            IntVector cells = IntVector.fromArray(SPECIES, words, digit + at)
                    .and(IntVector.fromArray(SPECIES, words, ALLOWED + at)
                            .and(0777)
                            .mul(ROW_STARTS));
            IntVector extra = cells.and(cells.sub(ROW_STARTS));
            IntVector ends =
                    extra.and(BEFORE_ROW_ENDS).add(BEFORE_ROW_ENDS).or(extra).and(ROW_ENDS);
            IntVector owned =
                    cells.and(ends.add(ends).sub(ends.lanewise(LSHR, 8)).not());
            cells.intoArray(words, digit + at);
            owned.intoArray(words, OWNED + digit + at);
            IntVector.fromArray(SPECIES, words, EARLIER + at).or(cells).intoArray(words, EARLIER + at);
            IntVector.fromArray(SPECIES, words, CLAIMED + at).or(owned).intoArray(words, CLAIMED + at);
        }
    }

    /** Takes claimed cells from the digits that went before their claim, and counts each cell's candidates. */
    private static void tally(int[] words) {
        for (int at = 0; at < BANDS; at += WIDTH) {
            IntVector unclaimed =
                    IntVector.fromArray(SPECIES, words, CLAIMED + at).not();
            IntVector once = IntVector.zero(SPECIES);
            IntVector twice = once;
            IntVector thrice = once;
            IntVector faults = once;
            for (int word = at; word < WORDS * LANES; word += BANDS) {
                IntVector cells = IntVector.fromArray(SPECIES, words, word)
                        .and(unclaimed)
                        .or(IntVector.fromArray(SPECIES, words, OWNED + word));
                cells.intoArray(words, word);
                faults = faults.or(cells.sub(01000000));
                thrice = thrice.or(twice.and(cells));
                twice = twice.or(once.and(cells));
                once = once.or(cells);
            }
            faults.or(once.sub(BAND)).intoArray(words, FAULTS + at);
            twice.intoArray(words, OPEN + at);
            twice.lanewise(XOR, thrice).intoArray(words, PAIRS + at);
        }
    }

    /**
     * Sorts the lanes into dead, solved and stuck. A lane is stuck when a sweep claimed nothing. Once it has guessed, it
     * is stuck as soon as no naked single waits: by then a guess gains more than another sweep.
     */
    private static void judge(int[] words) {
        IntVector dead = IntVector.zero(SPECIES);
        IntVector unsolved = dead;
        IntVector moving = dead;
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            IntVector faults = IntVector.zero(SPECIES);
            IntVector unclaimed = faults;
            IntVector fresh = faults;
            IntVector singles = faults;
            for (int at = lane; at < BANDS; at += LANES) {
                IntVector claimed = IntVector.fromArray(SPECIES, words, CLAIMED + at);
                IntVector rest = claimed.lanewise(XOR, BAND);
                faults = faults.or(IntVector.fromArray(SPECIES, words, FAULTS + at));
                unclaimed = unclaimed.or(rest);
                fresh = fresh.or(claimed.lanewise(XOR, IntVector.fromArray(SPECIES, words, PREVIOUS + at)));
                singles = singles.or(rest.lanewise(XOR, IntVector.fromArray(SPECIES, words, OPEN + at)));
                claimed.intoArray(words, PREVIOUS + at);
            }
            IntVector bits = IntVector.fromArray(SPECIES, LANE_BITS, lane);
            IntVector patient =
                    IntVector.fromArray(SPECIES, words, GUESSING + lane).not();
            dead = dead.or(faults.lanewise(ASHR, 31).and(bits));
            unsolved = unsolved.or(unclaimed.neg().lanewise(ASHR, 31).and(bits));
            moving = moving.or(fresh.neg()
                    .and(singles.neg().or(patient))
                    .lanewise(ASHR, 31)
                    .and(bits));
        }
        words[DEAD] = dead.reduceLanes(OR);
        words[SOLVED] = ~unsolved.reduceLanes(OR);
        words[STUCK] = ~moving.reduceLanes(OR);
    }
}

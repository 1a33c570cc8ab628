package org.shudu.engine.band;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.engine.Candidates;
import org.shudu.engine.Census;
import org.shudu.engine.Meter;
import org.shudu.engine.count.CandidateTally;
import org.shudu.engine.kernel.ScalarKernel;
import org.shudu.testing.RandomPuzzles;

/** Holds the band sum's plans and its two inner loops equal to each other, and to search. */
class BandSumTwinsTest {
    private static final Shape NINE = Shape.ofSize(9);
    private static final int[] CELLS = IntStream.range(0, 81).toArray();

    @Property(seed = "1", tries = 40)
    void everyPlanAndCandidateAgreesWithSearch(@ForAll long seed, @ForAll @IntRange(min = 25, max = 50) int givens) {
        Puzzle puzzle = RandomPuzzles.any(NINE, givens, new Random(seed));
        Assume.that(puzzle.clashes().isEmpty());
        int[] candidates = Arrays.stream(puzzle.givens().toArray())
                .map(digit -> digit == 0 ? 511 : Candidates.only(digit))
                .toArray();
        BigInteger[][] searched =
                CandidateTally.of(9, new ScalarKernel().find(candidates, Integer.MAX_VALUE, Meter.unlimited()));
        BandSum sum = sum(puzzle.givens());
        for (int plan = 0; plan < BandSum.PLANS; plan++) {
            assertThat(sum.run(plan, plan % 2 == 0, 2, Meter.unlimited()).count())
                    .isEqualTo(total(searched[0]));
        }
        assertThat(sum.countCandidates(CELLS, seed % 2 == 0, 2, Meter.unlimited()))
                .isDeepEqualTo(searched);
    }

    /** Few digits and empty lines are what the folds act on. */
    @Property(seed = "2", tries = 5)
    void plansLoopsAndDisguisesAgreeOnSparseGrids(@ForAll long seed, @ForAll @IntRange(min = 3, max = 7) int digits) {
        Random random = new Random(seed);
        Grid grid = sparse(digits, random);
        BandSum sum = sum(grid);
        BigInteger count = sum.run(0, false, 2, Meter.unlimited()).count();
        for (int plan = 0; plan < BandSum.PLANS; plan++) {
            assertThat(sum.run(plan, true, 2, Meter.unlimited()).count()).isEqualTo(count);
        }
        assertThat(sum(RandomPuzzles.disguise(grid, random))
                        .run(0, true, 3, Meter.unlimited())
                        .count())
                .isEqualTo(count);
        int cell = random.nextInt(81);
        assertThat(total(sum.countCandidates(new int[] {cell}, true, 2, Meter.unlimited())[cell]))
                .isEqualTo(count);
    }

    @Property(seed = "3", tries = 3)
    void aCandidatesCountIsThatOfTheGridWithItGiven(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = sparse(5, random);
        int cell = IntStream.generate(() -> random.nextInt(81))
                .filter(index -> grid.toArray()[index] == 0)
                .findFirst()
                .orElseThrow();
        BigInteger[] counts = sum(grid).countCandidates(new int[] {cell}, true, 2, Meter.unlimited())[cell];
        for (int digit = 1; digit <= 9; digit++) {
            Grid placed = grid.with(NINE.cells().get(cell), digit);
            boolean clashes = !Puzzle.of(placed).clashes().isEmpty();
            assertThat(counts[digit - 1])
                    .isEqualTo(
                            clashes
                                    ? BigInteger.ZERO
                                    : sum(placed)
                                            .run(0, true, 2, Meter.unlimited())
                                            .count());
        }
    }

    @Example
    void aSeedDrawsTheSameGridOnEitherLoopAndAnyThreads() {
        BandSum sum = sum(sparse(6, new Random(4)));
        Census scalar = sum.run(0, false, 1, Meter.unlimited());
        Census vector = sum.run(0, true, 5, Meter.unlimited());
        for (int seed = 0; seed < 20; seed++) {
            assertThat(vector.draw(new SplittableRandom(seed), Meter.unlimited()))
                    .isEqualTo(scalar.draw(new SplittableRandom(seed), Meter.unlimited()));
        }
    }

    /** Sixteen givens or so, among the lowest digits, with two rows of a band and two columns of a stack left empty. */
    private static Grid sparse(int digits, Random random) {
        int[] cells = RandomPuzzles.solved(NINE, random).toArray();
        for (int cell = 0; cell < 81; cell++) {
            boolean kept = cells[cell] <= digits && cell / 9 > 1 && cell % 9 > 1 && random.nextInt(digits) < 3;
            cells[cell] = kept ? cells[cell] : 0;
        }
        return RandomPuzzles.disguise(Grid.of(NINE, cells), random);
    }

    private static BandSum sum(Grid grid) {
        int[] cells = grid.toArray();
        byte[] givens = new byte[81];
        IntStream.range(0, 81).forEach(cell -> givens[cell] = (byte) cells[cell]);
        return new BandSum(givens);
    }

    private static BigInteger total(BigInteger[] counts) {
        return Arrays.stream(counts).reduce(BigInteger.ZERO, BigInteger::add);
    }
}

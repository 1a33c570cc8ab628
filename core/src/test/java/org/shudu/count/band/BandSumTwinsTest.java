package org.shudu.count.band;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.count.Tallies;
import org.shudu.problem.Candidates;
import org.shudu.runtime.Meter;
import org.shudu.runtime.WorkShare;
import org.shudu.search.Census;
import org.shudu.search.kernel.ScalarKernel;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;

/** Holds the band sum's plans and its two inner loops equal to each other, and to search. */
class BandSumTwinsTest {
    private static final Shape NINE = Shape.ofSize(9);
    private static final int[] CELLS = IntStream.range(0, 81).toArray();

    @Property(seed = "1", tries = 40)
    @QuickTries(8)
    void everyPlanAndCandidateAgreesWithSearch(@ForAll long seed, @ForAll @IntRange(min = 25, max = 50) int givens) {
        Puzzle puzzle = RandomPuzzles.any(NINE, givens, new Random(seed));
        Assume.that(puzzle.clashes().isEmpty());
        assertAgreesWithSearch(puzzle.givens(), seed % 2 == 0);
    }

    @Property(seed = "4", tries = 40)
    @QuickTries(8)
    void theFoldBySymmetriesAgreesWithSearch(@ForAll long seed) {
        Grid grid = symmetric(36, new Random(seed));
        assertThat(Symmetries.of(digits(grid)).size()).isGreaterThan(1);
        assertAgreesWithSearch(grid, seed % 2 == 0);
    }

    private static void assertAgreesWithSearch(Grid grid, boolean vector) {
        BigInteger[][] searched = Tallies.of(81, 9, solutions(grid, Integer.MAX_VALUE));
        BandSum sum = sum(grid);
        for (int plan = 0; plan < BandSum.PLANS; plan++) {
            assertThat(sum.run(plan, plan % 2 == 0, 2, Meter.unlimited()).count())
                    .isEqualTo(total(searched[0]));
        }
        assertThat(sum.countCandidates(CELLS, vector, 2, Meter.unlimited())).isDeepEqualTo(searched);
        for (int cell = 0; cell < 81; cell += 40) {
            assertThat(sum.countCandidates(new int[] {cell}, vector, 1, Meter.unlimited())[cell])
                    .isEqualTo(searched[cell]);
        }
    }

    /** The frequencies must stray as much as chance does: chi-squared has a variance of twice its mean. */
    @Property(seed = "5", tries = 4)
    @QuickTries(1)
    void everyPlanDrawsTheSolutionsOfASymmetricGridAlike(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Stream.generate(() -> symmetric(36, random))
                .filter(each ->
                        solutions(each, 100).size() > 10 && solutions(each, 100).size() < 100)
                .findFirst()
                .orElseThrow();
        List<String> solutions =
                solutions(grid, 100).stream().map(Arrays::toString).toList();
        SplittableRandom draws = new SplittableRandom(seed);
        int each = 30;
        for (int plan = 0; plan < BandSum.PLANS; plan++) {
            Census census = sum(grid).run(plan, false, 1, Meter.unlimited());
            Map<String, Long> seen = Stream.generate(() -> Arrays.toString(census.draw(draws, Meter.unlimited())))
                    .limit((long) each * solutions.size())
                    .collect(Collectors.groupingBy(drawn -> drawn, Collectors.counting()));
            assertThat(seen).containsOnlyKeys(solutions);
            assertThat(seen.values().stream()
                            .mapToDouble(times -> Math.pow((double) times - each, 2) / each)
                            .sum())
                    .isLessThan(solutions.size() + 5 * Math.sqrt(2.0 * solutions.size()));
        }
    }

    /** Felgenhauer and Jarvis's first band, whose columns repeat one kind: the free bands' tables are read at their peaks. */
    @Example
    void peaksAreCountedOnEitherLoopAndInEveryPlan() {
        Grid grid = Puzzle.parse("123456789456789123789123456" + ".".repeat(54)).givens();
        BigInteger published = BigInteger.valueOf(108_374_976L * 72);
        BandSum sum = sum(grid);
        for (int plan = 0; plan < 2 * BandSum.PLANS; plan++) {
            assertThat(sum.run(plan / 2, plan % 2 == 0, 2, Meter.unlimited()).count())
                    .isEqualTo(published);
        }
        assertThat(Arrays.asList(sum.countCandidates(CELLS, true, 2, Meter.unlimited())))
                .allSatisfy(counts -> assertThat(total(counts)).isEqualTo(published));
    }

    /** Blank bands bring peaks, and rows whose sums are too large for the inner loop. */
    @Property(seed = "6", tries = 4)
    void mirroredTermsSumAsAllTermsDo(@ForAll long seed, @ForAll @IntRange(max = 2) int inLeadBox) {
        Random random = new Random(seed);
        int[] solved = RandomPuzzles.solved(NINE, random).toArray();
        byte[] givens = new byte[81];
        for (int cell = 0; cell < 27; cell++) {
            boolean kept = cell % 9 < 6 ? random.nextInt(5) < 4 : cell % 9 + cell / 9 - 6 < inLeadBox;
            givens[cell] = (byte) (kept ? solved[cell] : 0);
        }
        SumPlan plan = new BandSum(givens)
                .plans().stream()
                        .filter(each -> !each.transposed() && each.outer() == 0)
                        .findFirst()
                        .orElseThrow()
                        .share(new WorkShare(0, 1000));
        assertThat(MirroredTerms.exist(plan)).isTrue();
        PlanTotals plain = new PlanTotals(plan, new VectorRunSums(), false, 2, Meter.unlimited());
        for (RunSums loop : List.of(new ScalarRunSums(), new VectorRunSums())) {
            PlanTotals mirrored = new PlanTotals(plan, loop, true, 2, Meter.unlimited());
            for (int triple : plain.pass().outer()) {
                assertThat(mirrored.byGroup(triple)).isEqualTo(plain.byGroup(triple));
            }
        }
    }

    @Example
    void progressEndsAtTheWhole() {
        BandSum sum = sum(Puzzle.parse(RandomPuzzles.PROPER).givens());
        Meter counting = Meter.unlimited();
        Meter backwards = Meter.unlimited();
        sum.run(0, false, 1, counting);
        sum.countCandidates(CELLS, false, 1, backwards);
        assertThat(List.of(counting.fraction(), backwards.fraction())).containsOnly(1.0);
    }

    /** Givens only lower the entries, and the empty grid's sheets differ only by renaming. */
    @Example
    void onlyAPeakIsTooLargeForTheInnerLoop() {
        List<Triples> free = Collections.nCopies(3, new Triples(new int[3]));
        SumPlan plan = SumPlan.of(false, free, free, 0, Symmetries.of(new byte[81]));
        BandTable table = new BandTable(plan, 0, 1, Meter.unlimited());
        int kind = plan.outerStack().kind(plan.orbits().triples()[0], 0);
        short[] sheet = table.sheet(kind);
        assertThat(IntStream.range(0, sheet.length).filter(entry -> sheet[entry] > 144))
                .containsExactly(table.peak(kind));
        assertThat((int) sheet[table.peak(kind)]).isEqualTo(288);
    }

    /** Few digits and empty lines are what the folds act on. */
    @Property(seed = "2", tries = 5)
    @QuickTries(1)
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
    @QuickTries(1)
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

    /**
     * Givens from a solution that is linear in each cell's band, row, stack and column, modulo 3. Shifting those, or negating
     * them in the right pairs, only renames its digits; the givens are closed under one such move.
     */
    private static Grid symmetric(int givens, Random random) {
        int[] shifts = random.ints(4, 0, 3).toArray();
        int[] signs = random.ints(2, 1, 3).toArray();
        shifts[random.nextInt(4)] = 1;
        int[] cells = new int[81];
        while (Arrays.stream(cells).filter(digit -> digit > 0).count() < givens) {
            for (int cell = random.nextInt(81); cells[cell] == 0; ) {
                int band = cell / 27;
                int row = cell / 9 % 3;
                int stack = cell / 3 % 3;
                int column = cell % 3;
                cells[cell] = 1 + (row + stack) % 3 * 3 + (band + column) % 3;
                cell = (signs[0] * band + shifts[0]) % 3 * 27
                        + (signs[1] * row + shifts[1]) % 3 * 9
                        + (signs[1] * stack + shifts[2]) % 3 * 3
                        + (signs[0] * column + shifts[3]) % 3;
            }
        }
        return RandomPuzzles.disguise(Grid.of(NINE, cells), random);
    }

    private static List<byte[]> solutions(Grid grid, int most) {
        return new ScalarKernel().find(Candidates.of(9, digits(grid)), most, Meter.unlimited());
    }

    private static BandSum sum(Grid grid) {
        return new BandSum(digits(grid));
    }

    private static byte[] digits(Grid grid) {
        int[] cells = grid.toArray();
        byte[] givens = new byte[81];
        IntStream.range(0, 81).forEach(cell -> givens[cell] = (byte) cells[cell]);
        return givens;
    }

    private static BigInteger total(BigInteger[] counts) {
        return Arrays.stream(counts).reduce(BigInteger.ZERO, BigInteger::add);
    }
}

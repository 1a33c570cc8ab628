package org.shudu.search.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.problem.Candidates;
import org.shudu.problem.Problem;
import org.shudu.runtime.Meter;
import org.shudu.search.OrderedSolutions;
import org.shudu.search.PropagatingSearch;
import org.shudu.search.Search;
import org.shudu.testing.RandomPuzzles;

/** Tries the lanes alone, since the scalar kernel behind them would hide whatever they put back. */
class PlanesTwinsTest {
    private static final Shape NINE = Shape.ofSize(9);

    @Property(seed = "1", tries = 20)
    void everyStepGivesTheSameBits(@ForAll long seed) {
        Random random = new Random(seed);
        List<Consumer<LaneSteps>> all = List.of(
                steps -> steps.inference().infer(),
                steps -> steps.branching().rankCells(),
                steps -> steps.branching().findFirstOpen(),
                steps -> steps.branching().settle(),
                steps -> steps.branching().aim(),
                steps -> steps.branching().listCandidates(),
                steps -> steps.branching().takeDigit(32),
                steps -> steps.branching().placeSettled(Math.floorMod(seed, 9)),
                steps -> steps.branching().placeTarget(Math.floorMod(seed, 9)),
                steps -> steps.transfer().load(),
                steps -> steps.transfer().unload(),
                steps -> steps.transfer().copyLanes(0, TriadPlanes.DEPTH, 1 + Math.floorMod(seed, 63)),
                steps -> steps.transfer().splitDepths(1 + Math.floorMod(seed, 63)));
        for (Consumer<LaneSteps> step : all) {
            LaneSteps scalar = LaneSteps.scalar();
            LaneSteps vector = VectorPlanes.steps();
            assertSameBits(
                    scalar.planes(),
                    vector.planes(),
                    random,
                    () -> Stream.of(scalar, vector).forEach(step));
        }
        CandidatePlanes scalar = new ScalarCandidates();
        CandidatePlanes vector = new VectorCandidates();
        assertSameBits(scalar, vector, random, () -> Stream.of(scalar, vector).forEach(CandidatePlanes::infer));
    }

    private static void assertSameBits(Planes scalar, Planes vector, Random random, Runnable bothSteps) {
        int word = random.nextInt(vector.width);
        int count = scalar.words.length - 1;
        // Mostly ones or mostly zeros, as even odds would end every lane at once.
        long inversion = random.nextBoolean() ? 0 : -1;
        for (int plane = 0; plane < count; plane++) {
            scalar.set(plane, 0, inversion ^ (random.nextLong() | random.nextLong() | random.nextLong()));
            vector.set(plane, word, scalar.get(plane, 0));
        }
        VectorPlanes.align(vector);
        bothSteps.run();
        assertThat(IntStream.range(0, count)
                        .mapToLong(plane -> vector.get(plane, word))
                        .toArray())
                .isEqualTo(Arrays.copyOf(scalar.words, count));
    }

    /** Each grid has so many solutions that its branches spread over the idle lanes. */
    @Property(seed = "3", tries = 4)
    void branchesThatAreHandedOverAreSearchedOnce(@ForAll long seed, @ForAll boolean limited) {
        Random random = new Random(seed);
        byte[][] grids = new byte[LaneKernel.FEW + 8][];
        Arrays.setAll(grids, index -> digits(Puzzle.of(RandomPuzzles.solved(NINE, random))));
        for (byte[] grid : grids) {
            random.ints(0, 81).distinct().limit(52).forEach(cell -> grid[cell] = 0);
        }
        long limit = limited ? 30 : Long.MAX_VALUE;
        Batch expected = new Batch(grids, limit, Batch.Keep.NONE);
        new ScalarKernel().run(expected, Meter.unlimited());
        for (LaneSteps steps : List.of(LaneSteps.scalar(), VectorPlanes.steps())) {
            Batch batch = new Batch(grids, limit, Batch.Keep.ANY_ONE);
            new LaneKernel(steps).run(batch, Meter.unlimited());
            assertThat(IntStream.range(0, grids.length).filter(grid -> expected.count(grid) != Batch.UNFINISHED))
                    .hasSizeGreaterThan(LaneKernel.FEW)
                    .allSatisfy(grid -> assertThat(batch.count(grid)).isEqualTo(expected.count(grid)));
        }
    }

    @Property(seed = "2", tries = 3)
    void lanesFindEverySolutionOnce(@ForAll long seed) {
        Random random = new Random(seed);
        byte[][] grids = new byte[700][];
        Arrays.setAll(grids, index -> digits(RandomPuzzles.any(NINE, 28 + random.nextInt(30), random)));
        int limit = 2 + random.nextInt(40);
        Search search = new PropagatingSearch(Problem.classic(new Shape(3, 3)));
        List<List<byte[]>> expected =
                Arrays.stream(grids).map(grid -> smallest(search, grid, limit)).toList();
        for (LaneSteps steps : List.of(LaneSteps.scalar(), VectorPlanes.steps())) {
            for (Batch.Keep keep : Batch.Keep.values()) {
                Batch batch = new Batch(grids, limit, keep);
                new LaneKernel(steps).run(batch, Meter.unlimited());
                int[] answered = IntStream.range(0, grids.length)
                        .filter(grid -> !batch.isWaiting(grid))
                        .toArray();
                assertThat(answered).hasSizeGreaterThanOrEqualTo(grids.length - LaneKernel.FEW);
                for (int grid : answered) {
                    assertAnswer(batch, keep, grid, expected.get(grid), limit);
                }
            }
        }
    }

    private static void assertAnswer(Batch batch, Batch.Keep keep, int grid, List<byte[]> expected, int limit) {
        assertThat(batch.count(grid)).isEqualTo(expected.size());
        if (keep == Batch.Keep.ANY_ONE && !expected.isEmpty() && expected.size() < limit) {
            assertThat(expected).contains(batch.solution(grid, 0));
        }
        for (int index = 0; keep == Batch.Keep.SMALLEST && index < expected.size(); index++) {
            assertThat(PackedGrids.unpack(batch.solutions(grid), index * PackedGrids.LONGS))
                    .isEqualTo(expected.get(index));
        }
    }

    private static List<byte[]> smallest(Search search, byte[] grid, int limit) {
        OrderedSolutions solutions = new OrderedSolutions(search, Candidates.of(9, grid), Meter.unlimited());
        return Stream.generate(solutions::next)
                .takeWhile(Objects::nonNull)
                .limit(limit)
                .toList();
    }

    @Test
    void aSearchTooDeepForItsLaneIsPutBack() {
        Batch batch = new Batch(new byte[64][81], 2, Batch.Keep.NONE);
        new LaneKernel(LaneSteps.scalar()).run(batch, Meter.unlimited());
        assertThat(IntStream.range(0, batch.size())).allMatch(batch::isWaiting);
    }

    @Test
    void aSearchTooLongIsUnfinishedAndItsLaneIsUsedAgain() {
        byte[] band = digits(Puzzle.of(RandomPuzzles.solved(NINE, new Random(3))));
        Arrays.fill(band, 36, 81, (byte) 0);
        byte[] proper = digits(Puzzle.parse(RandomPuzzles.PROPER));
        byte[][] grids = new byte[128][];
        Arrays.setAll(grids, index -> index < 64 ? band : proper);
        Batch batch = new Batch(grids, Long.MAX_VALUE, Batch.Keep.NONE);
        new LaneKernel(LaneSteps.scalar()).run(batch, Meter.unlimited());
        assertThat(IntStream.range(0, 64).map(batch::count)).containsOnly(Batch.UNFINISHED);
        assertThat(IntStream.range(64, 128).map(batch::count)).containsOnly(1);
    }

    private static byte[] digits(Puzzle puzzle) {
        int[] givens = puzzle.givens().toArray();
        byte[] digits = new byte[givens.length];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) givens[cell];
        }
        return digits;
    }
}

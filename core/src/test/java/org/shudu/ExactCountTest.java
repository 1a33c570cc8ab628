package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.count.SolutionCounter;
import org.shudu.count.Tallies;
import org.shudu.count.TwoStackSum;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.runtime.Meter;
import org.shudu.solve.Engines;
import org.shudu.testing.Effort;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

class ExactCountTest {
    private final Shudu shudu = Shudu.create();

    @ParameterizedTest
    @CsvSource({"2,3,28200960", "3,2,28200960", "2,4,29136487207403520", "3,3,6670903752021072936960"})
    void emptyGridsHaveThePublishedCounts(int rows, int columns, BigInteger published) {
        assertThat(shudu.count(Puzzle.empty(new Shape(rows, columns)))).isEqualTo(new Count.Exact(published));
    }

    @Property(seed = "1", tries = 150)
    @QuickTries(15)
    void theTwoStackSumAgreesWithSearch(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int bands, @ForAll boolean upright) {
        Random random = new Random(seed);
        Shape shape = upright ? new Shape(bands, 2) : new Shape(2, bands);
        int fewest = new int[] {0, 5, 19}[bands - 2];
        Puzzle puzzle = RandomPuzzles.any(shape, fewest + random.nextInt(8), random);
        Assume.that(puzzle.clashes().isEmpty());
        Meter meter = Meter.unlimited();
        Engines engines = new Engines(Engine.AUTO, 1, note -> {});
        long searched = SolutionCounter.count(
                engines.search(CompiledPuzzle.of(puzzle)), puzzle.candidates(), Long.MAX_VALUE, meter);
        TwoStackSum sum = new TwoStackSum(
                shape.boxRows(), shape.boxColumns(), puzzle.givens().digits(), 2, meter);
        assertThat(sum.count()).isEqualTo(searched);
        assertThat(sum.countCandidates(2, meter))
                .isDeepEqualTo(Tallies.of(
                        shape.cellCount(),
                        shape.size(),
                        engines.search(CompiledPuzzle.of(puzzle)).find(puzzle.candidates(), Integer.MAX_VALUE, meter)));
    }

    @Property(seed = "2", tries = 3)
    @QuickTries(1)
    void aDisguiseKeepsASparseEightByEightsCount(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(8), Effort.of(10, 6), random);
        assertThat(shudu.count(Puzzle.of(RandomPuzzles.disguise(puzzle.givens(), random))))
                .isInstanceOf(Count.Exact.class)
                .isEqualTo(shudu.count(puzzle));
    }

    /** Free lines and symmetries fold the sums of sparse grids, and a given in the cell undoes some of that. */
    @ParameterizedTest
    @CsvSource({"8,17,9", "9,22,2"})
    void aCandidatesCountIsThatOfTheGridWithItGiven(int size, int quickGivens, int wholeGivens) {
        int givens = Effort.of(quickGivens, wholeGivens);
        Random random = new Random(givens);
        Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(size), givens, random);
        List<Map.Entry<Candidate, BigInteger>> counts =
                List.copyOf(shudu.countCandidates(puzzle).entrySet());
        for (int tries = 0; tries < Effort.of(1, 2); tries++) {
            Map.Entry<Candidate, BigInteger> each = counts.get(random.nextInt(counts.size()));
            assertThat(shudu.count(
                            puzzle.with(each.getKey().cell(), each.getKey().digit())))
                    .isEqualTo(new Count.Exact(each.getValue()));
        }
    }

    @ParameterizedTest
    @CsvSource({"9,16,3", "9,24,40", "6,2,2", "5,1,7", "4,0,500"})
    void partsAddUpToTheWhole(int size, int givens, int parts) {
        Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(size), givens, new Random(parts));
        BigInteger sum = BigInteger.ZERO;
        for (int part = 0; part < parts; part++) {
            sum = sum.add(((Count.Exact) shudu.countPart(puzzle, part, parts, Budget.unlimited())).value());
        }
        assertThat(new Count.Exact(sum)).isEqualTo(shudu.count(puzzle));
    }

    @Test
    void aSumHonoursTheLimit() {
        Puzzle puzzle =
                Puzzle.parse(".....6....59.....82....8....45........3........6..3.54...325..6..................");
        for (long limit : new long[] {2000, 148_357_268}) {
            assertThat(shudu.count(puzzle, Budget.unlimited().withLimit(limit)))
                    .isEqualTo(new Count.AtLeast(BigInteger.valueOf(limit), Stop.LIMIT));
        }
        assertThat(shudu.count(puzzle, Budget.unlimited().withLimit(148_357_269)))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(148_357_268)));
    }

    @Test
    void anInterruptedSumGivesATrueLowerBound() {
        Puzzle costly =
                Puzzle.parse(".....6..........9...........................2....5......7......8.........4.......");
        Count count = shudu.count(costly, Budget.unlimited().withProgress(progress -> {
            if (progress.fraction() > 0) {
                Thread.currentThread().interrupt();
            }
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(((Count.AtLeast) count).value()).isPositive().isLessThan(BigInteger.valueOf(1581715346219520L));
    }

    /** The benchmark checks the grids that are too slow for a test. */
    @ParameterizedTest
    @ValueSource(strings = {"small", "troublemakers", "published-bands", "sparse"})
    void publicCountsAreReproduced(String name) {
        List<String[]> rows = Effort.sample(
                name.equals("sparse") ? 3 : 15,
                PublicData.rows("counts/" + name + ".tsv").stream()
                        .filter(row -> !name.equals("sparse") || Double.parseDouble(row[2]) < 1)
                        .toList());
        assertThat(shudu.countAll(rows.stream().map(row -> Puzzle.parse(row[0])).toList()))
                .isEqualTo(rows.stream()
                        .map(row -> new Count.Exact(new BigInteger(row[1])))
                        .toList());
    }
}

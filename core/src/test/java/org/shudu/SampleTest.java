package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.rules.Rules;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;

class SampleTest {
    private static final int DRAWS = Effort.of(1000, 4000);

    private final Shudu shudu = Shudu.create();

    /** One for each way to draw: a list, the two-stack sum (flat and upright), the band sum, and a search. */
    static Stream<Puzzle> puzzles() {
        return Stream.of(
                Puzzle.parse("1.....2........."),
                Puzzle.parse("1" + ".".repeat(19) + "2" + ".".repeat(15)),
                Puzzle.of(Grid.parse(".3" + ".".repeat(26) + "3......1", new Shape(3, 2))),
                RandomPuzzles.solvable(Shape.ofSize(8), 17, new Random(1)),
                Puzzle.parse(".....6....59.....82....8....45........3........6..3.54...325..6.................."),
                Puzzle.parse("..........132.8....82..3..9...........7........8...............8.............2..."),
                Puzzle.parse("1.....2" + ".".repeat(29)).withRules(Rules.named("disjoint", Shape.ofSize(6))));
    }

    /** Each candidate's frequency is binomial: none may stray far, and together they must stray as much as chance does. */
    @ParameterizedTest
    @MethodSource("puzzles")
    void frequenciesMatchTheExactCounts(Puzzle puzzle) {
        List<Grid> samples = shudu.samples(puzzle, 1).limit(DRAWS).toList();
        assertThat(samples).hasSize(DRAWS).allMatch(puzzle::isSolvedBy);
        double total = ((Count.Exact) shudu.count(puzzle)).value().doubleValue();
        double squares = 0;
        int compared = 0;
        for (Map.Entry<Candidate, BigInteger> exact :
                shudu.countCandidates(puzzle).entrySet()) {
            Candidate candidate = exact.getKey();
            double share = exact.getValue().doubleValue() / total;
            long seen = samples.stream()
                    .filter(sample -> sample.get(candidate.cell()) == candidate.digit())
                    .count();
            if (share < 1) {
                double deviation = (seen - DRAWS * share) / Math.sqrt(DRAWS * share * (1 - share));
                assertThat(deviation).as(candidate.toString()).isBetween(-4.5, 4.5);
                squares += deviation * deviation;
                compared++;
            }
        }
        assertThat(squares / compared).isBetween(0.3, 1.7);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theSeedAloneDecides(Puzzle puzzle) {
        List<Grid> samples = shudu.withThreads(1)
                .withEngine(Engine.SCALAR)
                .samples(puzzle, 5)
                .limit(40)
                .toList();
        assertThat(shudu.withThreads(4).samples(puzzle, 5).limit(40)).isEqualTo(samples);
        assertThat(shudu.samples(puzzle, 6).limit(40)).isNotEqualTo(samples);
    }

    @Test
    void whatCannotBeCountedIsSampledOnlyApproximately() {
        Puzzle large = Puzzle.empty(Shape.ofSize(10));
        assertThatExceptionOfType(OutOfReachException.class).isThrownBy(() -> shudu.samples(large, 1));
        assertThat(shudu.approximateSamples(large, 1).limit(5))
                .hasSize(5)
                .doesNotHaveDuplicates()
                .allMatch(large::isSolvedBy);
    }

    @Test
    void noSolutionMeansNoSample() {
        assertThat(shudu.samples(Puzzle.parse("11.............."), 1)).isEmpty();
    }
}

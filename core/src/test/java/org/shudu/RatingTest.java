package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.explain.Reasoner;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.Techniques;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.KillerCage;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.runtime.Halt;
import org.shudu.runtime.Meter;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

class RatingTest {
    private static final Shudu SHUDU = Shudu.create();

    /** Every step is true of the solution and names its cells, and the steps fill the grid. */
    static Rating.Exact checkSteps(Puzzle puzzle) {
        Grid solution = ((Outcome.Unique) SHUDU.solve(puzzle)).solution();
        Explanation explanation = SHUDU.explain(puzzle);
        Grid grid = puzzle.givens();
        for (Step step : explanation.steps()) {
            for (Candidate mark : step.placements()) {
                assertThat(grid.get(mark.cell())).isZero();
                assertThat(step.sentence()).endsWith(mark.cell() + " is " + mark.digit() + ".");
                grid = grid.with(mark.cell(), mark.digit());
            }
            for (Candidate mark : step.eliminations()) {
                assertThat(mark.digit()).as(step.sentence()).isNotEqualTo(solution.get(mark.cell()));
                assertThat(step.sentence()).contains(mark.cell().toString());
            }
        }
        assertThat(grid).isEqualTo(solution);
        return (Rating.Exact) explanation.rating();
    }

    @Test
    void ratingsAgreeWithThePublishedOnes() {
        List<String[]> rows = PublicData.rows("rated/berthier.txt").subList(0, 200);
        long close = rows.stream()
                .map(row -> row[0].split(" "))
                .filter(row -> Math.abs(checkSteps(Puzzle.parse(row[0])).value() - Double.parseDouble(row[1])) < 0.21)
                .count();
        assertThat(close).isGreaterThanOrEqualTo(196);
    }

    @ParameterizedTest
    @CsvSource({"2,2,0", "2,3,0", "3,2,0", "1,7,0", "2,4,0", "3,3,0", "2,5,40", "3,4,62", "4,4,125"})
    void stepsAreTrueOnEveryShape(int boxRows, int boxColumns, int fewestGivens) {
        Shape shape = new Shape(boxRows, boxColumns);
        Random random = new Random(shape.size());
        for (int round = 0; round < (shape.size() > 9 ? 1 : 8); round++) {
            Puzzle puzzle = Puzzle.of(RandomPuzzles.solved(shape, random));
            for (int tries = 0, givens = shape.cellCount();
                    tries < 4 * shape.cellCount() && givens > fewestGivens;
                    tries++) {
                Puzzle fewer = puzzle.with(shape.cellAt(random.nextInt(shape.cellCount())), 0);
                if (!fewer.equals(puzzle) && SHUDU.solve(fewer) instanceof Outcome.Unique) {
                    puzzle = fewer;
                    givens--;
                }
            }
            assertThat(checkSteps(puzzle)).isEqualTo(SHUDU.rate(puzzle));
        }
    }

    @Test
    void forcingChainsRateAsThePublishedOnes() {
        List<String[]> rows = PublicData.rows("rated/berthier.txt").stream()
                .map(row -> row[0].split(" "))
                .filter(row -> row[1].matches("8\\.[2-8]"))
                .limit(12)
                .toList();
        assertThat(rows)
                .hasSize(12)
                .allSatisfy(row ->
                        assertThat(checkSteps(Puzzle.parse(row[0])).value()).isEqualTo(Double.parseDouble(row[1])));
    }

    @ParameterizedTest
    @CsvSource({
        "645....19...4...7...........7.6..2....6.12...1.....8.7....49...7835.....9....3..6, 5.6, r6c5=5 r6c5=9",
        ".5.2.6..9....8..5.3.....4.....82.....9..438.613.9........49....98.1....4..5...3.., 5.7, r7c8=2"
    })
    void aGraveRatesHigherWithSeveralEscapes(String line, double rating, String eliminations) {
        Puzzle puzzle = Puzzle.parse(line);
        assertThat(checkSteps(puzzle).value()).isEqualTo(rating);
        assertThat(SHUDU.explain(puzzle).steps().stream().filter(step -> step.technique() == Technique.BUG))
                .first()
                .satisfies(step -> assertThat(step.eliminations())
                        .map(Candidate::toString)
                        .containsExactly(eliminations.split(" ")));
    }

    @Test
    void reasoningHeedsItsMeterAndCountsItsEffortWithoutAClock() {
        Puzzle puzzle = Puzzle.parse(RandomPuzzles.PROPER);
        Problem problem = PuzzleCompiler.compile(puzzle);
        Reasoner late = new Reasoner(
                problem,
                BoardLayout.of(problem),
                TechniqueSet.CLASSIC,
                Reasoner.ANY_SCORE,
                Budget.of(Duration.ZERO).start());
        assertThatExceptionOfType(Halt.class).isThrownBy(() -> late.finish(null));
        assertThat(late.effort()).isEqualTo(64);
    }

    @Test
    void aDigitThatIsPlacedRulesOutItsNeighboursNextDigits() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(6))
                .with(new NonConsecutive())
                .withAllowed(new Cell(1, 1), List.of(3))
                .withAllowed(new Cell(1, 2), List.of(2, 4, 6));
        Problem problem = PuzzleCompiler.compile(puzzle);
        Reasoner reasoner = new Reasoner(
                problem,
                BoardLayout.of(problem),
                TechniqueSet.CLASSIC,
                Techniques.score(Technique.NAKED_SINGLE),
                Meter.unlimited());
        List<Step> steps = new ArrayList<>();
        reasoner.finish(step -> steps.add(new Step(step)));
        assertThat(steps).flatMap(Step::placements).map(Candidate::toString).containsExactly("r1c1=3", "r1c2=6");
    }

    @Test
    void aHintIsTheFirstStep() {
        Puzzle puzzle = Puzzle.parse(RandomPuzzles.PROPER);
        Step first = SHUDU.explain(puzzle).steps().get(0);
        assertThat(SHUDU.hint(puzzle))
                .isEqualTo(new Explanation(
                        List.of(first),
                        new Rating.AtLeast(first.rating(), first.technique().level())));
    }

    @Test
    void nestedChainsRateAsThePublishedOnes() {
        List<String[]> rows = PublicData.rows("rated/nested.tsv").subList(0, Effort.of(1, 3));
        for (String[] row : rows) {
            Puzzle puzzle = Puzzle.parse(row[0]);
            double[] published = Stream.of(row[1].split("/"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            FullRating full = SHUDU.rateFully(puzzle, Budget.unlimited());
            Rating.Exact rating = checkSteps(puzzle);
            assertThat(full.rating()).isEqualTo(rating);
            assertThat(new double[] {
                        rating.value(),
                        full.pearl().orElseThrow(),
                        full.diamond().orElseThrow()
                    })
                    .containsExactly(published, within(0.11));
        }
    }

    @Test
    void pearlAndDiamondAreKnownOnlyOnceAStepIsTaken() {
        assertThat(SHUDU.rateFully(Puzzle.parse("1234341221434321"), Budget.unlimited())
                        .pearl())
                .hasValue(0);
        FullRating improper = SHUDU.rateFully(Puzzle.empty(Shape.ofSize(4)), Budget.unlimited());
        assertThat(improper.pearl()).isEmpty();
        assertThat(improper.diamond()).isEmpty();
    }

    @Test
    void whatCannotBeRatedSaysWhy() {
        assertThat(((Rating.Improper) SHUDU.rate(Puzzle.empty(Shape.ofSize(4)))).outcome())
                .isInstanceOf(Outcome.Multiple.class);
        assertThat(((Rating.Improper) SHUDU.rate(Puzzle.parse("11.............."))).outcome())
                .isInstanceOf(Outcome.None.class);
        assertThat(SHUDU.rate(Puzzle.parse(RandomPuzzles.PROPER), Budget.of(Duration.ZERO)))
                .isEqualTo(new Rating.Stopped(Stop.TIME));
        assertThat(SHUDU.rate(Puzzle.parse("1234341221434321"))).isEqualTo(new Rating.Exact(0, Level.EASY, List.of()));
    }

    @Test
    void aRuleIsNeverIgnored() {
        Puzzle twoWays = Puzzle.parse("..343412..434321");
        assertThat(SHUDU.rate(twoWays)).isInstanceOf(Rating.Improper.class);
        assertThat(checkSteps(twoWays.with(new Odd(new Cell(1, 1)))).level()).isEqualTo(Level.EASY);
        Puzzle caged = twoWays.with(KillerCage.of(List.of(new Cell(1, 1), new Cell(1, 3)), 4));
        assertThat(checkSteps(caged).techniques()).contains(Technique.LAST_CELL);
    }
}

package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.explain.Repertoire;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.Arrow;
import org.shudu.rules.Difference;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Ratio;
import org.shudu.rules.Regions;
import org.shudu.rules.Thermometer;
import org.shudu.runtime.Meter;
import org.shudu.testing.Effort;

/** Reads the steps for rules as a solver would, on positions small enough to work out by hand. */
class VariantStepsTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Puzzle NINE = Puzzle.empty(Shape.ofSize(9));

    /** A setter's own rule, of which nothing is known but its check. */
    private record Product(List<Cell> cells, int product) implements Rule {
        @Override
        public String name() {
            return "product cage";
        }

        @Override
        public boolean isMetBy(Grid grid, Puzzle puzzle) {
            return cells.stream().mapToInt(grid::get).reduce(1, (x, y) -> x * y) == product;
        }

        @Override
        public List<Cell> scope(Puzzle puzzle) {
            return cells;
        }
    }

    /** A rule whose scope is the whole grid, so that nothing follows from it until the grid is full. */
    private record OneGrid() implements Rule {
        @Override
        public String name() {
            return "one grid";
        }

        @Override
        public boolean isMetBy(Grid grid, Puzzle puzzle) {
            return grid.toString().startsWith("123456456123231564564231312645645312");
        }
    }

    private static List<Cell> cells(String names) {
        return Stream.of(names.split(" ")).map(Cell::parse).toList();
    }

    private static Rule cage(String names, int sum) {
        return KillerCage.of(cells(names), sum);
    }

    private static Step first(Technique technique, Puzzle puzzle) {
        Problem problem = PuzzleCompiler.compile(puzzle);
        Board board = new Board(problem, BoardLayout.of(problem), Meter.unlimited());
        board.describeRulesOf(puzzle);
        DeductionCollector collector = DeductionCollector.upTo(999);
        Repertoire.search(technique, board, collector);
        return new Step(collector.best().explain(technique));
    }

    @Test
    void aCageHasItsCombinationsAndItsRequiredDigit() {
        Puzzle puzzle = NINE.with(cage("r1c1 r1c2 r1c3", 8));
        Step step = first(Technique.CAGE_COMBINATION, puzzle);
        assertThat(step.sentence())
                .isEqualTo("By the killer cage from r1c1 to r1c3, r1c1 + r1c2 + r1c3 = 8; these cells can hold only"
                        + " {1,2,5} or {1,3,4}, so r1c1, r1c2 and r1c3 cannot be 6, 7, 8 or 9.");
        assertThat(step.message().in(Locale.CHINESE)).contains("杀手笼", "组合只能是 {1,2,5} 或 {1,3,4}");
        assertThat(step.rules()).isEqualTo(puzzle.rules());
        assertThat(first(Technique.REQUIRED_DIGIT, puzzle).eliminations())
                .hasSize(12)
                .allMatch(candidate -> candidate.digit() == 1);
    }

    @Test
    void sumsSpeakOfValuesWhereTheDigitsStartAtZero() {
        Puzzle puzzle =
                Puzzle.empty(Layout.of(Shape.ofSize(9)).withDigits(0, 8)).with(cage("r1c1 r1c2", 3));
        assertThat(first(Technique.CAGE_COMBINATION, puzzle).sentence())
                .contains("r1c1 + r1c2 = 3; these cells can hold only {0,3} or {1,2}");
        Puzzle row = puzzle.with(cage("r1c3 r1c4 r1c5 r1c6 r1c7 r1c8", 26));
        assertThat(first(Technique.RULE_OF_45, row).sentence())
                .startsWith("The digits in row 1 add up to 36")
                .endsWith("to 29; the difference falls to r1c9 alone, so r1c9 is 7.");
    }

    @Test
    void outiesHaveATotal() {
        Puzzle puzzle = NINE.with(cage("r1c1 r1c2 r1c3 r1c4 r2c4", 20)).with(cage("r1c5 r1c6 r1c7 r1c8 r1c9 r2c5", 28));
        Step step = first(Technique.INNIES_OUTIES, puzzle);
        assertThat(step.sentence()).contains("to 48; that leaves r2c4 + r2c5 = 3; these cells can hold only {1,2}");
        assertThat(step.houses()).map(House::toString).containsExactly("row 1");
        assertThat(step.rules()).containsExactlyInAnyOrderElementsOf(puzzle.rules());
    }

    @Test
    void thermometersAndArrowsHaveBounds() {
        assertThat(first(Technique.THERMOMETER_BOUNDS, NINE.with(new Thermometer(cells("r1c1 r1c2 r1c3"))))
                        .sentence())
                .isEqualTo("The digits rise along the thermometer from r1c1 to r1c3, and r1c1 is at least 1,"
                        + " so r1c2 cannot be 1, and r1c3 cannot be 1 or 2.");
        assertThat(first(Technique.SUM_BOUNDS, NINE.with(new Arrow(cells("r1c1"), cells("r1c1 r1c2 r1c3 r1c4"))))
                        .sentence())
                .endsWith("the left side is at least 6 and the right side is at most 9, which leaves 3 to spare,"
                        + " so r1c1 cannot be 1, 2, 3, 4 or 5, and r1c2, r1c3 and r1c4 cannot be 7, 8 or 9.");
    }

    @Test
    void dotsLeaveDigitsNoPartnerAloneAndTogether() {
        Puzzle puzzle = NINE.with(new Ratio(Cell.parse("r1c1"), Cell.parse("r1c2"), 2));
        assertThat(first(Technique.PAIRED_CELLS, puzzle).sentence()).endsWith("so r1c1 and r1c2 cannot be 5, 7 or 9.");
        Puzzle two = NINE.withAllowed(Cell.parse("r1c2"), List.of(1, 2, 3, 4, 6, 8))
                .withAllowed(Cell.parse("r1c1"), List.of(1, 2, 3, 4, 6, 8))
                .withRules(puzzle.rules())
                .with(new Difference(Cell.parse("r1c2"), Cell.parse("r1c3"), 1));
        Step step = first(Technique.RULE_SET, two.withAllowed(Cell.parse("r1c3"), List.of(2, 3, 4, 5, 7, 9)));
        assertThat(step.rules()).containsExactlyInAnyOrderElementsOf(two.rules());
        assertThat(step.eliminations()).isNotEmpty();
    }

    @Test
    void leftoversHoldTheSameDigits() {
        Regions regions = new Regions(List.of(
                cells("r1c1 r1c2 r1c3 r2c1"),
                cells("r1c4 r2c2 r2c3 r2c4"),
                cells("r3c1 r3c2 r4c1 r4c2"),
                cells("r3c3 r3c4 r4c3 r4c4")));
        Puzzle puzzle = Puzzle.of(Grid.empty(new Shape(1, 4)).with(Cell.parse("r1c4"), 3))
                .with(regions);
        assertThat(first(Technique.LAW_OF_LEFTOVERS, puzzle).placements())
                .containsExactly(new Candidate(Cell.parse("r2c1"), 3));
    }

    @Test
    void aRuleOfOnesOwnIsNamedAndUsed() {
        Step step = first(Technique.RULE_OPTIONS, NINE.with(new Product(cells("r1c1 r1c2 r1c3"), 24)));
        assertThat(step.sentence())
                .startsWith(
                        "By the product cage from r1c1 to r1c3: r1c1, r1c2 and r1c3 can hold only {1,3,8}, {1,4,6} or {2,3,4}");
    }

    @Test
    void whatOnlyASearchCanFindIsATrial() {
        Puzzle puzzle = Puzzle.parse("..3..6..6..3..1..4..4..1..2..5..5..2").with(new OneGrid());
        assertThat(RatingTest.checkSteps(puzzle).hardest()).contains(Technique.TRIAL);
    }

    @ParameterizedTest
    @CsvSource({"6,EASY", "6,MEDIUM", "9,MEDIUM", "9,HARD"})
    void killersComeByLevel(int size, Level level) {
        Recipe recipe = Recipe.of(Shape.ofSize(size)).withKillerCages().withLevel(level);
        assertThat(SHUDU.generate(recipe, 1).limit(Effort.of(1, 2)))
                .allMatch(puzzle -> RatingTest.checkSteps(puzzle).level() == level);
        if (size == 9) {
            assertThat(SHUDU.generate(recipe, 1).findFirst().orElseThrow().givens())
                    .isEqualTo(NINE.givens());
        }
    }

    @Test
    void overlappingKillersAreExplainedToTheEnd() {
        Layout layout = Layout.overlapping(Shape.ofSize(4), cells("r1c1 r3c3"));
        assertThat(SHUDU.generate(Recipe.of(layout).withKillerCages(), 1).limit(3))
                .allMatch(puzzle -> RatingTest.checkSteps(puzzle).techniques().contains(Technique.LAST_CELL));
    }
}

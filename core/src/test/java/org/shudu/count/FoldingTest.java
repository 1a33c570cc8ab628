package org.shudu.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Cell;
import org.shudu.Count;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.count.symmetry.ProblemSymmetries;
import org.shudu.count.template.Templates;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Diagonal;
import org.shudu.rules.Even;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.Odd;
import org.shudu.rules.Rules;
import org.shudu.rules.Thermometer;
import org.shudu.runtime.Meter;
import org.shudu.runtime.WorkShare;
import org.shudu.search.Census;
import org.shudu.search.PropagatingSearch;
import org.shudu.search.Search;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Templates and every fold give just what plain enumeration does. */
class FoldingTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1);
    private static final Shape NINE = Shape.ofSize(9);

    /** A census that folds as far as it can, and then cuts on to so many leaves. */
    static BranchCensus census(Problem problem, boolean byTemplates, int leaves) {
        int size = problem.geometry().digits();
        int[] root = problem.candidates();
        Search search = new PropagatingSearch(problem);
        CountingMethod method = byTemplates && search.narrow(root)
                ? new ByTemplates(Templates.of(problem, root, Meter.unlimited()), search, false)
                : new BySearch(search, size);
        CountedBranches.Effort effort = new CountedBranches.Effort(leaves, leaves == 0 ? 0 : Long.MAX_VALUE);
        return new BranchCensus(
                new CountedBranches(problem, method, new ProblemSymmetries(problem), effort, Meter.unlimited()),
                () -> method,
                size,
                1);
    }

    private static int assertAgrees(Puzzle puzzle, boolean byTemplates) {
        Problem problem = PuzzleCompiler.compile(puzzle);
        List<byte[]> solutions = new PropagatingSearch(problem).find(problem.candidates(), 20_000, Meter.unlimited());
        int size = problem.geometry().digits();
        int cells = problem.geometry().cellCount();
        Object[] expected = Stream.of(Tallies.of(cells, size, solutions))
                .flatMap(Stream::of)
                .toArray();
        for (int leaves : solutions.size() < 20_000 ? List.of(0, 1, 30) : List.<Integer>of()) {
            BranchCensus branches = census(problem, byTemplates, leaves);
            Census census = branches.count(WorkShare.WHOLE, Meter.unlimited());
            assertThat(census.count()).as("%s %s", puzzle, puzzle.rules()).isEqualTo(solutions.size());
            assertThat(branches.tally(cells * size, Meter.unlimited()))
                    .as("%s %s", puzzle, puzzle.rules())
                    .isEqualTo(expected);
            if (!solutions.isEmpty()) {
                byte[] drawn = census.draw(new SplittableRandom(leaves), Meter.unlimited());
                assertThat(solutions.stream().anyMatch(solution -> Arrays.equals(solution, drawn)))
                        .isTrue();
            }
        }
        return solutions.size() % 20_000;
    }

    @Test
    void anyRulesFoldToTheSameCounts() {
        Random random = new Random(1);
        int solutions = 0;
        for (Class<? extends Rule> kind : Effort.sample(25, RandomRules.kinds())) {
            for (Layout layout : List.of(
                    Layout.of(Shape.ofSize(4)),
                    Layout.rectangle(4, 4).withDigits(0, 3),
                    Layout.rectangle(3, 3).withDigits(1, 4))) {
                RandomRules rules = new RandomRules(layout, random);
                for (int count = 1; count <= 2; count++) {
                    List<Rule> some = Stream.generate(() -> rules.of(kind))
                            .limit(count)
                            .filter(rules::fits)
                            .toList();
                    solutions += assertAgrees(Puzzle.empty(layout).withRules(some), false);
                }
            }
        }
        assertThat(solutions).isGreaterThan(10_000);
    }

    @ParameterizedTest
    @CsvSource({"2,2,1", "1,5,2", "2,3,7", "2,4,20", "3,3,24", "2,5,39"})
    void templatesCountWhatSearchFinds(int boxRows, int boxColumns, int givens) {
        Random random = new Random(givens);
        Shape shape = new Shape(boxRows, boxColumns);
        RandomRules rules = new RandomRules(shape.size(), random);
        int solutions = 0;
        for (int round = 0; round < 12; round++) {
            Puzzle puzzle = RandomPuzzles.solvable(shape, givens + round % 3, random);
            for (int extra = 0; extra < round % 4; extra++) {
                puzzle = puzzle.with(rules.of(List.<Class<? extends Rule>>of(ExtraRegion.class, Odd.class, Even.class)
                        .get(random.nextInt(3))));
            }
            puzzle = round == 4 ? puzzle.withAllowed(new Cell(2, 2), List.of(1, 2, 3)) : puzzle;
            solutions += assertAgrees(boxRows == 1 && round % 2 == 0 ? puzzle.with(rules.regions()) : puzzle, true);
        }
        assertThat(solutions).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagonal", "disjoint", "anti-king", "anti-knight", "non-consecutive"})
    void symmetricGridsFoldToTheSameCounts(String rule) {
        Puzzle empty = Puzzle.empty(Shape.ofSize(6)).withRules(Rules.named(rule, Shape.ofSize(6)));
        Puzzle puzzle = empty.with(new Cell(1, 1), 1)
                .with(new Cell(1, 6), 6)
                .with(new Cell(6, 1), 3)
                .with(new Cell(6, 6), 4);
        assertThat(assertAgrees(puzzle, false)).isEqualTo(assertAgrees(puzzle, !rule.equals("non-consecutive")));
        Problem named = PuzzleCompiler.compile(empty.withGivens(Grid.parse("123456" + ".".repeat(30))));
        if (Templates.suit(named)) {
            long listed = SolutionCounter.count(
                    new PropagatingSearch(named), named.candidates(), Long.MAX_VALUE, Meter.unlimited());
            for (boolean byTemplates : List.of(false, true)) {
                assertThat(census(PuzzleCompiler.compile(empty), byTemplates, 1)
                                .count(WorkShare.WHOLE, Meter.unlimited())
                                .count())
                        .isEqualTo(listed * 6 * 5 * 4 * 3 * 2);
            }
        }
    }

    @Test
    void aThermometerIsItsOwnImageWithTheDigitsReversed() {
        Problem problem = PuzzleCompiler.compile(
                Puzzle.empty(Shape.ofSize(4)).with(new Thermometer(List.of(new Cell(1, 2), new Cell(1, 3)))));
        int[] state = problem.candidates();
        new PropagatingSearch(problem).narrow(state);
        assertThat(new ProblemSymmetries(problem).moves(state))
                .as("r1c2=1 goes to r1c3=4")
                .anyMatch(points -> points[4] == 2 * 4 + 3);
    }

    @Test
    void publishedCountsOfEmptyGrids() {
        assertThat(SHUDU.count(Puzzle.empty(new Shape(1, 6))))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(812_851_200)));
        assertThat(SHUDU.count(Puzzle.empty(new Shape(1, 7))))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(61_479_419_904_000L)));
        assertThat(SHUDU.count(Puzzle.empty(NINE)
                        .with(new AntiKnight())
                        .with(new Diagonal(true))
                        .with(new Diagonal(false))))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(13_063_680)));
    }

    @Test
    void marksThatRepeatTheGivensLeaveAGridClassic() {
        Puzzle draft = Puzzle.parse("123456789" + ".".repeat(72));
        Puzzle marked = draft.withAllowed(new Cell(2, 1), List.of(4, 5, 6, 7, 8, 9));
        assertThat(PuzzleCompiler.compile(marked).isClassic()).isTrue();
        assertThat(SHUDU.canonical(marked)).isEqualTo(SHUDU.canonical(draft));
        assertThat(PuzzleCompiler.compile(marked.withAllowed(new Cell(9, 9), List.of(1, 2)))
                        .isClassic())
                .isFalse();
        assertThat(PuzzleCompiler.compile(marked.with(new Cell(1, 2), 0)).isClassic())
                .isFalse();
    }
}

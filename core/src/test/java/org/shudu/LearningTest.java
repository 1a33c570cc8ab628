package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.problem.propagators.Network;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Ray;
import org.shudu.rules.Rules;
import org.shudu.rules.Sandwich;
import org.shudu.runtime.Halt;
import org.shudu.runtime.Meter;
import org.shudu.search.PropagatingSearch;
import org.shudu.search.wide.GateWidth;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Puzzles with enough dead ends that clauses are learned and forgotten, and subtrees change hands. */
class LearningTest {
    private static final int ROUNDS = Integer.getInteger("shudu.rounds", Effort.of(1, 4));
    private static final int MOST = 3000;
    private static final Shape NINE = Shape.ofSize(9);

    @Test
    void learningFindsWhatBacktrackingFinds() {
        Random random = new Random(1);
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            compared += compare(RandomPuzzles.any(NINE, 27, random));
            compared += compare(RandomPuzzles.any(Shape.ofSize(16), 125, random));
            compared += compare(RandomPuzzles.any(Shape.ofSize(11), 58, random));
            compared += compare(variant(random));
            compared += compare(killer(random));
        }
        assertThat(compared).isGreaterThan(3 * ROUNDS);
    }

    @Test
    void theEmptyMiracleGridHas72Solutions() {
        Puzzle puzzle = Puzzle.empty(NINE)
                .withRules(Stream.of("anti-king", "anti-knight", "non-consecutive")
                        .flatMap(name -> Rules.named(name, NINE).stream())
                        .toList());
        assertThat(Shudu.create().count(puzzle)).isEqualTo(new Count.Exact(BigInteger.valueOf(72)));
        assertThat(solutions(puzzle, 0)).hasSize(72).doesNotHaveDuplicates();
    }

    @Test
    void interchangeableDigitsAreTriedOnce() {
        Shape ten = Shape.ofSize(10);
        Puzzle puzzle = Puzzle.empty(ten)
                .withRules(Stream.of("anti-king", "anti-knight", "diagonal")
                        .flatMap(name -> Rules.named(name, ten).stream())
                        .toList());
        assertThat(Shudu.create().solve(puzzle)).isInstanceOf(Outcome.None.class);
        for (Puzzle small : List.of(
                Puzzle.empty(Shape.ofSize(4)), Puzzle.parse("..3............."), Puzzle.parse("12........1....."))) {
            assertThat(compare(small)).isOne();
        }
    }

    /** A 25x25 with these few givens has thousands of conflicts, and so is cut into parts. */
    @Test
    void aTeamOfLearnersFindsTheSameOnAnyNumberOfThreads() {
        Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(25), 270, new Random(1));
        Problem problem = PuzzleCompiler.compile(puzzle);
        List<byte[]> alone =
                new PropagatingSearch(problem, GateWidth.SCALAR, 1).find(problem.candidates(), 3, Meter.unlimited());
        assertThat(alone).hasSize(3).allMatch(digits -> puzzle.isSolvedBy(new Grid(puzzle.layout(), digits)));
        assertThat(new PropagatingSearch(problem, GateWidth.SCALAR, 3).find(problem.candidates(), 3, Meter.unlimited()))
                .containsExactlyElementsOf(alone);
    }

    @Test
    void theLearnerStopsWhenInterrupted() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(16));
        PropagatingSearch search = new PropagatingSearch(new Network(PuzzleCompiler.compile(puzzle)), 0, null, 1);
        assertThatThrownBy(() -> search.visit(puzzle.candidates(), Meter.unlimited(), solution -> {
                    Thread.currentThread().interrupt();
                    return true;
                }))
                .isInstanceOf(Halt.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(search.find(puzzle.candidates(), 2, Meter.unlimited())).hasSize(2);
    }

    @Test
    void largeGridsAreSolved() {
        List<Puzzle> puzzles = new ArrayList<>();
        IntStream.rangeClosed(1, Shape.MAX_SIZE).forEach(size -> puzzles.add(Puzzle.empty(Shape.ofSize(size))));
        puzzles.add(RandomPuzzles.solvable(Shape.ofSize(25), 260, new Random(1)));
        puzzles.forEach(LearningTest::assertSolved);
    }

    @Test
    void publishedLargeGridsAreSolved() {
        for (String name : List.of("16x16-45-percent", "16x16-janko", "25x25-30-percent", "25x25-45-percent")) {
            Effort.sample(4, PublicData.rows("sizes/" + name + ".txt"))
                    .forEach(row -> assertSolved(Puzzle.parse(row[0])));
        }
    }

    @Test
    void rulesThatContradictEachOtherLeaveNoSolution() {
        for (int size : List.of(9, 25)) {
            Puzzle empty = Puzzle.empty(Shape.ofSize(size));
            List<Cell> row = new Ray(new Cell(2, 1), 0, 1).cells(empty.shape());
            int total = size * (size + 1) / 2;
            Puzzle sandwiches = empty.with(new Sandwich(new Ray(row.get(0), 0, 1), 13))
                    .with(new Sandwich(new Ray(row.get(size - 1), 0, -1), 17));
            Puzzle cages = empty.with(KillerCage.of(row.subList(0, size / 2), total / 2))
                    .with(KillerCage.of(row.subList(size / 2, size), total / 2 + 2));
            Puzzle twice = empty.with(KillerCage.of(row.subList(0, size / 2), total / 2))
                    .with(KillerCage.of(row.subList(0, size / 2), total / 2 - 1));
            for (Puzzle puzzle : List.of(sandwiches, cages, twice)) {
                assertThat(Shudu.create().solve(puzzle, Budget.of(Duration.ofMinutes(1))))
                        .isInstanceOf(Outcome.None.class);
            }
        }
    }

    private static void assertSolved(Puzzle puzzle) {
        assertThat(Shudu.create().solve(puzzle, Budget.of(Duration.ofMinutes(1)).withLimit(1)))
                .isInstanceOfSatisfying(
                        Outcome.Found.class,
                        found -> assertThat(puzzle.isSolvedBy(found.solution())).isTrue());
    }

    /** A few givens, and many rules that one grid keeps. */
    private static Puzzle variant(Random random) {
        Grid solution = RandomPuzzles.solved(NINE, random);
        RandomRules rules = new RandomRules(9, random);
        Puzzle puzzle = Puzzle.empty(NINE);
        while (puzzle.rules().size() < 70) {
            Puzzle more = puzzle.with(rules.any());
            puzzle = more.isSolvedBy(solution) ? more : puzzle;
        }
        for (int row = 1; row <= 9; row++) {
            Cell cell = new Cell(row, 1 + random.nextInt(9));
            puzzle = puzzle.with(cell, solution.get(cell));
        }
        return solvedBy(puzzle, solution);
    }

    /** Cages along the rows of a 6x6 grid and round their ends, checked against the grid that they came from. */
    private static Puzzle killer(Random random) {
        Shape shape = Shape.ofSize(6);
        Grid solution = RandomPuzzles.solved(shape, random);
        List<Rule> cages = new ArrayList<>();
        List<Cell> cage = new ArrayList<>();
        for (int index = 0; index < shape.cellCount(); index++) {
            Cell cell = shape.cellAt(index / 12 * 12 + index % 2 * 6 + index % 12 / 2);
            if (cage.size() > 1 + random.nextInt(4)
                    || cage.stream().anyMatch(other -> solution.get(other) == solution.get(cell))) {
                cages.add(KillerCage.of(
                        cage, cage.stream().mapToInt(solution::get).sum()));
                cage.clear();
            }
            cage.add(cell);
        }
        return solvedBy(Puzzle.empty(shape).withRules(cages), solution);
    }

    /** Checks that a known solution is found, unless there are too many to list. */
    private static Puzzle solvedBy(Puzzle puzzle, Grid solution) {
        List<String> found = solutions(puzzle, 0);
        if (found.size() < MOST) {
            assertThat(found).contains(Arrays.toString(solution.digits()));
        }
        return puzzle;
    }

    /** Returns 1 if the solutions were few enough to compare. */
    private static int compare(Puzzle puzzle) {
        List<String> expected = solutions(puzzle, Integer.MAX_VALUE);
        if (expected.size() == MOST) {
            return 0;
        }
        for (int patience : List.of(0, 1, 7)) {
            assertThat(solutions(puzzle, patience))
                    .as("%s %s", puzzle, puzzle.rules())
                    .isEqualTo(expected);
        }
        if (puzzle.shape().size() <= 12) {
            assertThat(solutions(puzzle, 1, GateWidth.SCALAR))
                    .as("wide: %s %s", puzzle, puzzle.rules())
                    .isEqualTo(expected);
        }
        return 1;
    }

    private static List<String> solutions(Puzzle puzzle, int patience) {
        return solutions(puzzle, patience, null);
    }

    private static List<String> solutions(Puzzle puzzle, int patience, @Nullable GateWidth width) {
        return new PropagatingSearch(new Network(PuzzleCompiler.compile(puzzle)), patience, width, 1)
                .find(puzzle.candidates(), MOST, Meter.unlimited()).stream()
                        .map(Arrays::toString)
                        .sorted()
                        .toList();
    }
}

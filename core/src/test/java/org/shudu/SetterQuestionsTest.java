package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.shudu.rules.Difference;
import org.shudu.rules.Even;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Holds {@code candidates} and {@code check} to what the plain search's list of solutions says. */
class SetterQuestionsTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Shudu PLAIN = SHUDU.withEngine(Engine.PLAIN);

    @Property(seed = "1", tries = 200)
    @QuickTries(60)
    void candidatesAreWhatTheSolutionsHold(@ForAll long seed, @ForAll @IntRange(min = 4, max = 9) int size) {
        Puzzle puzzle = RandomPuzzles.any(Shape.ofSize(size), size * (size - 2) / 2, new Random(seed));
        Map<Candidate, BigInteger> expected = new HashMap<>();
        PLAIN.solutions(puzzle)
                .forEach(solution -> puzzle.shape().cells().stream()
                        .filter(cell -> puzzle.givens().get(cell) == 0)
                        .forEach(cell -> expected.merge(
                                new Candidate(cell, solution.get(cell)), BigInteger.ONE, BigInteger::add)));
        Map<Candidate, BigInteger> counts = SHUDU.countCandidates(puzzle);
        assertThat(counts).isEqualTo(expected);
        assertThat(SHUDU.candidates(puzzle)).isEqualTo(List.copyOf(counts.keySet()));
    }

    @Property(seed = "2", tries = 300)
    @QuickTries(60)
    void everyDiagnosisIsTrue(@ForAll long seed, @ForAll @IntRange(min = 8, max = 22) int givens) {
        Puzzle puzzle = RandomPuzzles.any(Shape.ofSize(6), givens, new Random(seed));
        Diagnosis diagnosis = SHUDU.check(puzzle);
        if (diagnosis instanceof Diagnosis.Impossible impossible) {
            assertMinimal(puzzle, impossible.givens());
        } else if (diagnosis instanceof Diagnosis.Ambiguous ambiguous) {
            assertThat(List.of(ambiguous.first(), ambiguous.second())).allMatch(puzzle::isSolvedBy);
            assertThat(ambiguous.differences()).hasSizeGreaterThanOrEqualTo(4);
        } else if (diagnosis instanceof Diagnosis.Proper proper) {
            assertThat(proper.redundantGivens())
                    .isEqualTo(puzzle.shape().cells().stream()
                            .filter(cell -> puzzle.givens().get(cell) != 0)
                            .filter(cell -> PLAIN.solve(puzzle.with(cell, 0)) instanceof Outcome.Unique)
                            .toList());
        } else {
            assertThat(((Diagnosis.Clashing) diagnosis).clashes()).isNotEmpty().isEqualTo(puzzle.clashes());
        }
    }

    private static void assertMinimal(Puzzle puzzle, List<Cell> culprits) {
        Puzzle alone = Puzzle.empty(puzzle.shape());
        for (Cell cell : culprits) {
            alone = alone.with(cell, puzzle.givens().get(cell));
        }
        assertThat(PLAIN.solve(alone)).isEqualTo(new Outcome.None(List.of()));
        for (Cell cell : culprits) {
            assertThat(PLAIN.solve(alone.with(cell, 0))).isNotInstanceOf(Outcome.None.class);
        }
    }

    @Test
    void checkFindsRedundantRulesAndRulesThatContradict() {
        Rule odd = new Odd(new Cell(1, 1));
        Rule even = new Even(new Cell(1, 1));
        Puzzle two = Puzzle.parse(".....1..1.43.31.");
        assertThat(((Diagnosis.Proper) SHUDU.check(two.with(odd))).redundantRules())
                .isEmpty();
        assertThat(((Diagnosis.Proper) SHUDU.check(two.with(new Cell(1, 1), 3).with(odd))).redundantRules())
                .containsExactly(odd);
        assertThat(SHUDU.check(two.with(odd).with(even))).isEqualTo(new Diagnosis.Impossible(List.of()));
    }

    @Property(seed = "3", tries = 200)
    @QuickTries(30)
    void minimizingWithRulesLeavesNothingToSpare(@ForAll long seed) {
        Random random = new Random(seed);
        Grid solution = RandomPuzzles.solved(Shape.ofSize(4), random);
        Puzzle puzzle = Puzzle.of(solution);
        for (Rule rule :
                Stream.generate(new RandomRules(4, random)::any).limit(60).toList()) {
            puzzle = puzzle.with(rule).isSolvedBy(solution) ? puzzle.with(rule) : puzzle;
        }
        Puzzle minimal =
                SHUDU.minimizeWithRules(puzzle, seed, Budget.unlimited()).orElseThrow();
        assertThat(PLAIN.check(minimal)).isEqualTo(new Diagnosis.Proper(solution, List.of(), List.of()));
        assertThat(puzzle.rules()).containsAll(minimal.rules());
    }

    @Test
    void minimizingWithRulesKeepsTheSolutionUnderANegativeRule() {
        Grid solution = Grid.parse("1234341221434321");
        List<Rule> rules = new ArrayList<>(List.of(new NonConsecutive()));
        for (Cell cell : solution.shape().cells()) {
            solution.shape().cells().stream()
                    .filter(next -> next.compareTo(cell) > 0)
                    .filter(next -> Math.abs(next.row() - cell.row()) + Math.abs(next.column() - cell.column()) == 1)
                    .filter(next -> Math.abs(solution.get(next) - solution.get(cell)) == 1)
                    .forEach(next -> rules.add(new Difference(cell, next, 1)));
        }
        Collections.reverse(rules);
        Puzzle minimal = SHUDU.minimizeWithRules(Puzzle.of(solution).withRules(rules), Budget.unlimited())
                .orElseThrow();
        assertThat(PLAIN.check(minimal)).isEqualTo(new Diagnosis.Proper(solution, List.of(), List.of()));
    }

    /** Some of this grid's false candidates fail far from where the 9x9 kernel guesses. */
    @Test
    void hiddenContradictionsAreFound() {
        Puzzle puzzle =
                Puzzle.parse("..........132.8....82..3..9...........7...........................8..........2...");
        assertThat(SHUDU.candidates(puzzle))
                .isEqualTo(List.copyOf(SHUDU.countCandidates(puzzle).keySet()));
    }

    @Test
    void oneCellOfTheEmptyGridSharesTheTotalEvenly() {
        Cell cell = new Cell(5, 5);
        assertThat(SHUDU.countCandidates(Puzzle.empty(Shape.ofSize(9)), List.of(cell), Budget.unlimited())
                        .values())
                .hasSize(9)
                .containsOnly(new BigInteger("741211528002341437440"));
    }

    @Test
    void stoppingIsNeverSilent() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(9));
        Budget none = Budget.of(Duration.ZERO);
        List<Cell> cells = puzzle.shape().cells();
        assertThatExceptionOfType(StoppedException.class).isThrownBy(() -> SHUDU.candidates(puzzle, cells, none));
        assertThatExceptionOfType(StoppedException.class).isThrownBy(() -> SHUDU.countCandidates(puzzle, cells, none));
        assertThatExceptionOfType(StoppedException.class).isThrownBy(() -> SHUDU.samples(puzzle, 1, none));
        assertThat(SHUDU.check(puzzle, none)).isEqualTo(new Diagnosis.Stopped(Stop.TIME));
    }
}

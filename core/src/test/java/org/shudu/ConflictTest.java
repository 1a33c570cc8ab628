package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shudu.rules.Difference;
import org.shudu.rules.Even;
import org.shudu.rules.KillerCage;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.rules.Ray;
import org.shudu.rules.Sandwich;
import org.shudu.rules.Thermometer;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Holds conflicts to the rules' own checks, over every 4x4 grid. */
class ConflictTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Shape FOUR = Shape.ofSize(4);
    private static final List<Grid> GRIDS = SHUDU.solutions(Puzzle.empty(FOUR)).toList();
    private static final Puzzle EMPTY = Puzzle.empty(Shape.ofSize(9));

    @Property(seed = "1", tries = 300)
    @QuickTries(60)
    void aConflictHasNoSolutionAndNothingToSpare(@ForAll long seed) {
        Puzzle puzzle = draft(new Random(seed));
        Optional<Conflict> found = SHUDU.conflict(puzzle);
        assertThat(found.isEmpty()).isEqualTo(GRIDS.stream().anyMatch(puzzle::isSolvedBy));
        found.ifPresent(conflict -> {
            List<Cell> givens = conflict.givens();
            List<Rule> rules = conflict.rules();
            List<Cell> marks = conflict.pencilMarks();
            assertThat(canHold(puzzle, givens, rules, marks)).isFalse();
            assertThat(givens).allMatch(cell -> canHold(puzzle, without(givens, cell), rules, marks));
            assertThat(rules).allMatch(rule -> canHold(puzzle, givens, without(rules, rule), marks));
            assertThat(marks).allMatch(cell -> canHold(puzzle, givens, rules, without(marks, cell)));
            assertThat(SHUDU.withEngine(Engine.PLAIN).conflict(puzzle)).contains(conflict);
            if (SHUDU.check(puzzle) instanceof Diagnosis.Impossible impossible) {
                assertThat(impossible.givens()).isEqualTo(givens);
            }
        });
    }

    private static Puzzle draft(Random random) {
        RandomRules rules = new RandomRules(4, random);
        Puzzle puzzle = RandomPuzzles.any(FOUR, 1 + random.nextInt(4), random)
                .withRules(Stream.generate(rules::any).limit(random.nextInt(5)).toList());
        for (int marked = random.nextInt(4); marked > 0; marked--) {
            puzzle = puzzle.withAllowed(
                    FOUR.cells().get(random.nextInt(16)),
                    random.ints(2, 1, 5).boxed().toList());
        }
        return puzzle;
    }

    private static boolean canHold(Puzzle puzzle, List<Cell> givens, List<Rule> rules, List<Cell> marks) {
        return GRIDS.stream()
                .filter(grid -> givens.stream()
                        .allMatch(cell -> grid.get(cell) == puzzle.givens().get(cell)))
                .filter(grid ->
                        marks.stream().allMatch(cell -> puzzle.allowed(cell).contains(grid.get(cell))))
                .anyMatch(grid -> rules.stream().allMatch(rule -> rule.isMetBy(grid, puzzle)));
    }

    private static <T> List<T> without(List<T> things, T one) {
        return things.stream().filter(other -> !other.equals(one)).toList();
    }

    private static List<Cell> cells(String names) {
        return Stream.of(names.split(" ")).map(Cell::parse).toList();
    }

    @Test
    void aThermometerAgainstACageIsNamedInBothLanguages() {
        Rule thermometer = new Thermometer(cells("r1c1 r1c2 r1c3 r1c4"));
        Rule cage = KillerCage.of(cells("r1c4 r2c4"), 4);
        Puzzle puzzle = EMPTY.withRules(List.of(new Odd(new Cell(9, 9)), thermometer, cage));
        Conflict conflict = SHUDU.conflict(puzzle).orElseThrow();
        assertThat(conflict).isEqualTo(new Conflict(List.of(), List.of(thermometer, cage), List.of()));
        assertThat(conflict.message(puzzle).toString())
                .endsWith(": thermometer from r1c1 to r1c4; killer cage from r1c4 to r2c4.");
        assertThat(conflict.message(puzzle).in(Locale.CHINESE)).contains("无法同时满足", "杀手笼");
    }

    /** Without its dot the pair would break the negative rule, which is not the setter's slip. */
    @Test
    void aLiftedDotDoesNotTightenANegativeRule() {
        List<Cell> pair = cells("r1c1 r1c2");
        Rule odd = new Odd(new Cell(9, 9));
        Rule even = new Even(new Cell(9, 9));
        Rule cage = KillerCage.of(pair, 3);
        Rule dot = new Difference(pair.get(0), pair.get(1), 1);
        for (List<Rule> rules : List.of(
                List.of(dot, odd, even, cage, new NonConsecutive()),
                List.of(new NonConsecutive(), cage, even, odd, dot))) {
            assertThat(SHUDU.conflict(EMPTY.withRules(rules)).orElseThrow().rules())
                    .containsExactlyInAnyOrder(odd, even);
        }
    }

    @Test
    void bothOfTwoSandwichesThatDisagreeAreBlamed() {
        List<Rule> rules = List.of(
                new Sandwich(new Ray(new Cell(1, 1), 0, 1), 10), new Sandwich(new Ray(new Cell(1, 9), 0, -1), 11));
        assertThat(SHUDU.conflict(EMPTY.withRules(rules)).orElseThrow().rules()).isEqualTo(rules);
    }

    @Test
    void pencilMarksMayBeToBlameOnAnyLayout() {
        Puzzle puzzle = Puzzle.empty(Layout.named("samurai").withDigits(0, 8))
                .with(new Cell(21, 21), 0)
                .withAllowed(new Cell(1, 1), List.of(0))
                .withAllowed(new Cell(21, 13), List.of(0));
        assertThat(SHUDU.conflict(puzzle).orElseThrow().message(puzzle).toString())
                .endsWith(": the given r21c21=0; the pencil marks in r21c13.");
    }

    @Test
    void stoppingIsNeverSilent() {
        assertThatExceptionOfType(StoppedException.class)
                .isThrownBy(() -> SHUDU.conflict(EMPTY, Budget.of(Duration.ZERO)));
    }
}

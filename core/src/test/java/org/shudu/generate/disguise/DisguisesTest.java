package org.shudu.generate.disguise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.Budget;
import org.shudu.Cell;
import org.shudu.Disguise;
import org.shudu.Grid;
import org.shudu.Hunter;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.generate.BoundedSearch;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.rules.Rules;
import org.shudu.runtime.Meter;
import org.shudu.search.PropagatingSearch;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** A disguise maps a puzzle's solutions onto those of the disguised puzzle. */
class DisguisesTest {
    /** Raise it for a longer hunt: {@code -Dshudu.rounds=50}. */
    private static final int ROUNDS = Integer.getInteger("shudu.rounds", Effort.of(1, 2));

    private static final Shudu SHUDU = Shudu.create().withThreads(1);
    private static final Hunter HUNTER = SHUDU.hunter();
    private static final Shape FOUR = Shape.ofSize(4);

    private static final List<Layout> LAYOUTS = List.of(
            Layout.of(FOUR),
            Layout.of(new Shape(1, 5)),
            Layout.of(Shape.ofSize(6)),
            Layout.of(FOUR).withDigits(0, 5),
            Layout.rectangle(4, 6).withBoxes(2, 3),
            Layout.rectangle(3, 3).withoutHouses().withDigits(0, 2),
            Layout.overlapping(FOUR, List.of(new Cell(1, 1), new Cell(3, 3))),
            Layout.overlapping(FOUR, List.of(new Cell(1, 1), new Cell(1, 3))),
            Layout.overlapping(FOUR, List.of(new Cell(1, 1), new Cell(4, 4))));

    /** For each layout, a draft with some dozens of solutions. */
    private static final List<Puzzle> DRAFTS =
            LAYOUTS.stream().map(layout -> draft(layout, 40, new Random(1))).toList();

    static List<Class<? extends Rule>> kinds() {
        return RandomRules.kinds();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void rulesKeepTheirSolutions(Class<? extends Rule> kind) {
        Random random = new Random(kind.getName().hashCode());
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (Puzzle draft : DRAFTS) {
                RandomRules rules = new RandomRules(draft.layout(), random);
                Rule rule = rules.of(kind);
                if (rules.fits(rule)) {
                    compared += compare(draft, round % 2 == 0 ? List.of(rule) : List.of(rule, rules.any()), random);
                }
            }
        }
        assertThat(compared).isPositive();
    }

    /** Holds every solution of the draft to the rules before and after, and returns how many there were. */
    private static int compare(Puzzle draft, List<Rule> rules, Random random) {
        Puzzle puzzle = draft.withRules(rules);
        List<Grid> grids = SHUDU.solutions(draft).toList();
        List<Boolean> verdicts = grids.stream().map(grid -> meets(puzzle, grid)).toList();
        Shuffling shuffling = new Shuffling(puzzle);
        for (int turn = 0; turn < 3; turn++) {
            Shuffling.Drawn drawn = shuffling.draw(new SplittableRandom(random.nextLong()));
            assertThat(grids.stream()
                            .map(grid -> meets(drawn.puzzle(), drawn.disguise().apply(grid))))
                    .as("%s in %s by %s", rules, draft.layout(), drawn.disguise())
                    .containsExactlyElementsOf(verdicts);
            if (turn == 0) {
                assertThat(SHUDU.solutions(drawn.puzzle()).count()).isEqualTo(Collections.frequency(verdicts, true));
            }
        }
        return grids.size();
    }

    private static boolean meets(Puzzle puzzle, Grid grid) {
        return puzzle.rules().stream().allMatch(rule -> rule.isMetBy(grid, puzzle));
    }

    private static Puzzle draft(Layout layout, int solutions, Random random) {
        CompiledPuzzle blank = CompiledPuzzle.of(Puzzle.empty(layout));
        BoundedSearch filler = new BoundedSearch(
                new PropagatingSearch(blank.problem()), Meter.unlimited(), new SplittableRandom(random.nextLong()));
        filler.run(blank.problem().candidates(), 1, Long.MAX_VALUE);
        Puzzle puzzle = Puzzle.of(blank.grid(filler.found().get(0)));
        List<Cell> cells = new ArrayList<>(layout.cells());
        Collections.shuffle(cells, random);
        for (int index = 0; SHUDU.solutions(puzzle).limit(solutions).count() < solutions; index++) {
            puzzle = puzzle.with(cells.get(index), layout.blank());
        }
        return puzzle;
    }

    @Test
    void layoutsRegionsAndPencilMarksKeepTheirSolutions() {
        Random random = new Random(2);
        List<Puzzle> puzzles = new ArrayList<>(DRAFTS);
        puzzles.add(DRAFTS.get(2)
                .withAllowed(new Cell(2, 3), List.of(1, 2, 5))
                .withAllowed(new Cell(6, 1), List.of(2, 3, 4, 6)));
        puzzles.add(Puzzle.empty(new Shape(1, 4)).with(new RandomRules(4, random).regions()));
        puzzles.add(RandomPuzzles.solvable(Shape.ofSize(25), 500, random));
        puzzles.add(RandomPuzzles.solvable(Shape.ofSize(12), 80, random));
        Stream.of(
                        Recipe.of(Shape.ofSize(6)).withKillerCages().withJigsawRegions(),
                        Recipe.of(Layout.named("samurai")).withClues(250, 250))
                .forEach(recipe ->
                        puzzles.add(SHUDU.generate(recipe, 1).iterator().next()));
        for (Puzzle puzzle : puzzles) {
            long count = SHUDU.solutions(puzzle).count();
            assertThat(HUNTER.shuffle(puzzle, 3).limit(8).toList())
                    .hasSize(8)
                    .anyMatch(disguised -> !disguised.equals(puzzle))
                    .allMatch(disguised -> SHUDU.solutions(disguised).count() == count);
        }
    }

    @Test
    void everyDisguiseOfAClassicPuzzleComesAndRepeatsBySeed() {
        Puzzle puzzle = Puzzle.parse("12..3.....1....2");
        Set<Puzzle> all = new HashSet<>(HUNTER.shuffle(puzzle, 5).limit(40_000).toList());
        assertThat(all.size()
                        * HUNTER.automorphisms(puzzle, 999, Budget.unlimited()).size())
                .isEqualTo(128 * 24);
        assertThat(all.stream().map(SHUDU::canonical).distinct()).containsExactly(SHUDU.canonical(puzzle));
        assertThat(HUNTER.shuffle(puzzle, 5).limit(5))
                .containsExactlyElementsOf(HUNTER.shuffle(puzzle, 5).limit(5).toList())
                .isNotEqualTo(HUNTER.shuffle(puzzle, 6).limit(5).toList());
    }

    private record Anything(String name) implements Rule {
        @Override
        public boolean isMetBy(Grid grid, Puzzle puzzle) {
            return true;
        }
    }

    @Test
    void aRuleOfTheUsersOwnAllowsNoDisguise() {
        assertThat(HUNTER.shuffle(Puzzle.empty(FOUR).with(new Anything("mine")), 1))
                .isEmpty();
    }

    @Test
    void automorphismsAreThoseThatTryingEveryDisguiseFinds() {
        Shuffling all = new Shuffling(Puzzle.empty(FOUR));
        SplittableRandom draws = new SplittableRandom(1);
        Set<Disguise> group = new HashSet<>();
        while (group.size() < 128 * 24) {
            group.add(all.draw(draws).disguise());
        }
        Random random = new Random(4);
        for (int givens = 0; givens <= 16; givens++) {
            Grid grid = RandomPuzzles.any(FOUR, givens, random).givens();
            List<Integer> absent = IntStream.rangeClosed(1, 4)
                    .filter(digit -> IntStream.of(grid.toArray()).noneMatch(given -> given == digit))
                    .boxed()
                    .toList();
            assertThat(HUNTER.automorphisms(Puzzle.of(grid), 999, Budget.unlimited()))
                    .containsExactlyInAnyOrderElementsOf(group.stream()
                            .filter(each -> absent.stream()
                                    .allMatch(digit ->
                                            each.digits().get(digit - 1).equals(digit)))
                            .filter(each -> each.apply(grid).equals(grid))
                            .toList());
        }
    }

    @Test
    void automorphismsOfLargerGrids() {
        Puzzle mostCanonical =
                Puzzle.parse("123456789456789123789123456231564897564897231897231564312645978645978312978312645");
        Puzzle disguised = HUNTER.shuffle(mostCanonical, 1).iterator().next();
        assertThat(HUNTER.automorphisms(disguised, 999, Budget.unlimited()))
                .hasSize(648)
                .doesNotHaveDuplicates()
                .allMatch(each -> each.apply(disguised.givens()).equals(disguised.givens()));
        Puzzle large = RandomPuzzles.solvable(Shape.ofSize(25), 300, new Random(1));
        assertThat(HUNTER.automorphisms(large, 9, Budget.unlimited()))
                .singleElement()
                .matches(each -> large.layout().cells().stream()
                        .allMatch(cell -> each.move(cell).equals(cell)));
        assertThat(HUNTER.automorphisms(Puzzle.empty(Shape.ofSize(16)), 9, Budget.unlimited()))
                .hasSize(9);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HUNTER.automorphisms(
                        Puzzle.empty(FOUR).withRules(Rules.named("diagonal", FOUR)), 9, Budget.unlimited()));
    }
}

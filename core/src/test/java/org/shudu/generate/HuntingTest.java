package org.shudu.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shudu.Budget;
import org.shudu.Cell;
import org.shudu.Engine;
import org.shudu.Grid;
import org.shudu.Hunter;
import org.shudu.Level;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.StoppedException;
import org.shudu.Symmetry;
import org.shudu.UnmetRecipeException;
import org.shudu.problem.Candidates;
import org.shudu.problem.Houses;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.problem.compile.Internals;
import org.shudu.rules.Rules;
import org.shudu.runtime.Meter;
import org.shudu.runtime.VectorApi;
import org.shudu.search.kernel.ScalarKernel;
import org.shudu.solve.Engines;
import org.shudu.testing.Bundles;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Vicinities, hunts and unavoidable sets, each beside its plain twin. */
class HuntingTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1).withEngine(Engine.SCALAR);
    private static final Hunter HUNTER = SHUDU.hunter();
    private static final Shape FOUR = Shape.ofSize(4);
    private static final Shape SIX = Shape.ofSize(6);
    private static final Recipe NINE = Recipe.of(Shape.ofSize(9));
    private static final Puzzle PROPER = Puzzle.parse(RandomPuzzles.PROPER);

    private static Puzzle first(Recipe recipe, long seed) {
        return SHUDU.generate(recipe, seed).iterator().next();
    }

    private static List<Cell> givenCells(Puzzle puzzle) {
        return puzzle.layout().cells().stream()
                .filter(cell -> puzzle.givens().get(cell) != 0)
                .toList();
    }

    /** Tries every exchange, one by one. */
    private static Stream<Puzzle> plainVicinity(Puzzle puzzle, int out, int in) {
        Set<Puzzle> drafts = Set.of(puzzle);
        for (int step = 0; step < out + in; step++) {
            boolean takes = step < out;
            drafts = drafts.stream()
                    .flatMap(draft -> draft.layout().cells().stream()
                            .filter(cell -> takes == (draft.givens().get(cell) != 0))
                            .flatMap(cell -> IntStream.rangeClosed(
                                            takes ? 0 : 1,
                                            takes ? 0 : draft.layout().digits())
                                    .mapToObj(digit -> draft.with(cell, digit))))
                    .collect(Collectors.toSet());
        }
        return drafts.stream().filter(draft -> SHUDU.solve(draft) instanceof Outcome.Unique);
    }

    private static void compare(Puzzle puzzle, int out, int in) {
        Set<Puzzle> forms = new HashSet<>(
                plainVicinity(puzzle, out, in).map(SHUDU::canonical).toList());
        forms.remove(SHUDU.canonical(puzzle));
        List<Puzzle> found =
                HUNTER.vicinity(puzzle, out, in).map(SHUDU::canonical).toList();
        assertThat(Set.copyOf(found))
                .as("{-%d+%d} of %s", out, in, puzzle)
                .hasSameSizeAs(found)
                .isEqualTo(forms);
    }

    @Test
    void aVicinityIsWhatTryingEveryExchangeFinds() {
        SHUDU.generate(NINE, 1).limit(Effort.of(1, 2)).forEach(puzzle -> compare(puzzle, 1, 1));
        compare(PROPER.with(givenCells(PROPER).get(3), 0), 0, 1);
        compare(first(NINE.withClues(30, 30), 1), 2, 0);
        compare(first(Recipe.of(SIX), 1), 2, 1);
        Random random = new Random(1);
        for (int exchange = 1; exchange < 12; exchange++) {
            compare(first(Recipe.of(FOUR), exchange), exchange / 3, exchange % 3);
            compare(RandomPuzzles.any(FOUR, exchange % 7, random), exchange / 3, exchange % 3);
        }
    }

    @Test
    void aVicinityKeepsTheRules() {
        Puzzle puzzle = first(Recipe.of(SIX).withRules(Rules.named("diagonal", SIX)), 1);
        assertThat(HUNTER.vicinity(puzzle, 1, 1))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(plainVicinity(puzzle, 1, 1)
                        .filter(other -> !other.equals(puzzle))
                        .toList());
    }

    @Test
    void aVicinityComesInOneOrderOnAnyEngineAndThreads() {
        Puzzle puzzle = first(NINE, 3);
        assertThat(Shudu.create().withThreads(3).hunter().vicinity(puzzle, 2, 1))
                .isNotEmpty()
                .isEqualTo(HUNTER.vicinity(puzzle, 2, 1).toList());
        assertThat(SHUDU.withEngine(VectorApi.isUsable() ? Engine.VECTOR : Engine.AUTO)
                        .hunter()
                        .vicinity(puzzle, 1, 1))
                .isEqualTo(HUNTER.vicinity(puzzle, 1, 1).toList());
        Puzzle small = first(Recipe.of(SIX), 3);
        assertThat(SHUDU.withEngine(Engine.PLAIN).hunter().vicinity(small, 1, 1))
                .isEqualTo(HUNTER.vicinity(small, 1, 1).toList());
    }

    @Test
    void aVicinityIsNeverCutShortInSilence() {
        for (Budget budget :
                List.of(Budget.of(Duration.ZERO), Budget.unlimited().withLimit(3))) {
            assertThatExceptionOfType(StoppedException.class)
                    .isThrownBy(() -> HUNTER.vicinity(PROPER, 0, 1, budget).toList());
        }
        assertThatIllegalArgumentException().isThrownBy(() -> HUNTER.vicinity(PROPER, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> HUNTER.vicinity(PROPER, -1, 2));
    }

    @Test
    void huntsGiveWhatWasAskedForAndRepeatBySeed() {
        List<Cell> pattern = givenCells(first(NINE.withSymmetry(Symmetry.ROTATE180), 1));
        for (Recipe recipe :
                List.of(NINE.withClues(20, 20), NINE.withPattern(pattern).withLevel(Level.HARD))) {
            List<Puzzle> puzzles = SHUDU.generate(recipe, 7).limit(2).toList();
            assertThat(Shudu.create().withThreads(2).generate(recipe, 7).limit(2))
                    .isEqualTo(puzzles);
            assertThat(SHUDU.solveAll(puzzles)).allMatch(Outcome.Unique.class::isInstance);
        }
        assertThat(givenCells(first(NINE.withClues(19, 19), 1))).hasSize(19);
        Puzzle patterned = first(NINE.withPattern(pattern).withLevel(Level.HARD), 1);
        assertThat(givenCells(patterned)).isEqualTo(pattern);
        assertThat(((Rating.Exact) SHUDU.rate(patterned)).level()).isEqualTo(Level.HARD);
    }

    @Test
    void aHuntReachesRatingsThatChanceDoesNot() {
        assertThat(((Rating.Exact) SHUDU.rate(first(NINE.withRating(9.5, 12), 15))).value())
                .isGreaterThanOrEqualTo(9.5);
    }

    @Test
    void patternsServeOtherSizesAndRules() {
        Recipe six = Recipe.of(SIX);
        for (Recipe recipe : List.of(
                six,
                six.withJigsawRegions(),
                six.withRules(Rules.named("diagonal", SIX)),
                Recipe.of(Shape.ofSize(16)).withClues(150, 150))) {
            List<Cell> pattern = givenCells(first(recipe, 1));
            Puzzle puzzle = first(recipe.withPattern(pattern), 2);
            assertThat(givenCells(puzzle)).isEqualTo(pattern);
            assertThat(SHUDU.solve(puzzle)).isInstanceOf(Outcome.Unique.class);
        }
    }

    private static void refuses(Recipe recipe, String reason) {
        assertThatExceptionOfType(UnmetRecipeException.class)
                .isThrownBy(() -> SHUDU.generate(recipe, 1))
                .withMessageContaining(reason);
    }

    @Test
    void impossiblePatternsAreRefusedAtOnce() {
        List<Cell> cells = Shape.ofSize(9).cells();
        refuses(NINE.withPattern(cells.subList(0, 16)), "fewer than 17");
        refuses(NINE.withPattern(cells), "80 clues at most");
        refuses(NINE.withPattern(cells.subList(0, 63)), "rows 8 and 9");
        refuses(
                NINE.withPattern(cells.stream()
                        .filter(cell -> cell.column() != 1 && cell.column() != 3)
                        .toList()),
                "columns 1 and 3");
        refuses(NINE.withPattern(givenCells(PROPER)).withClues(60, 70), "number of clues");
        refuses(NINE.withPattern(cells.subList(1, 81)).withSymmetry(Symmetry.MIRROR), "symmetry mirror");
    }

    @Test
    void probesInLanesRemoveJustWhatSinglesRefute() {
        for (Puzzle puzzle :
                SHUDU.generate(NINE.withLevel(Level.EXTREME), 1).limit(3).toList()) {
            int[] before = Candidates.of(9, Internals.digits(puzzle.givens()));
            new ScalarKernel().narrow(before);
            int[] probed = before.clone();
            new Resistance().probe(probed);
            int[] plain = IntStream.range(0, 81)
                    .map(cell -> Candidates.list(before[cell]).stream()
                            .filter(digit -> survivesSingles(puzzle, Candidates.placing(before, cell, digit)))
                            .mapToInt(Candidates::only)
                            .sum())
                    .toArray();
            assertThat(probed).isEqualTo(plain).isNotEqualTo(before);
        }
    }

    private static boolean survivesSingles(Puzzle puzzle, int[] candidates) {
        Houses houses = CompiledPuzzle.of(puzzle).problem().houses();
        for (int sum = -1; sum != IntStream.of(candidates).sum(); ) {
            sum = IntStream.of(candidates).sum();
            for (int house = 0; house < houses.count(); house++) {
                for (int digit = 1; digit < 512; digit <<= 1) {
                    int bit = digit;
                    int[] places = IntStream.of(houses.cells(house))
                            .filter(cell -> (candidates[cell] & bit) != 0)
                            .toArray();
                    if (places.length == 0) {
                        return false;
                    }
                    IntStream.of(places)
                            .filter(cell -> places.length == 1 || candidates[cell] == bit)
                            .limit(1)
                            .forEach(cell -> {
                                IntStream.of(places).forEach(other -> candidates[other] &= ~bit);
                                candidates[cell] = bit;
                            });
                }
            }
        }
        return IntStream.of(candidates).allMatch(digits -> digits != 0);
    }

    @Test
    void grownUnavoidableSetsAreThoseAmongAllSolutions() {
        Random random = new Random(5);
        Engines engines = new Engines(Engine.SCALAR, 1, note -> {});
        int sets = 0;
        for (int round = 0; round < 60; round++) {
            Shape shape = List.of(FOUR, SIX, Shape.ofSize(9)).get(round % 3);
            Puzzle draft = RandomPuzzles.solvable(shape, new int[] {0, 9, 32}[round % 3], random);
            Puzzle ruled = round % 2 == 0 ? draft : draft.with(new RandomRules(shape.size(), random).any());
            List<Grid> all = SHUDU.solutions(ruled).toList();
            if (!all.isEmpty()) {
                Grid solution = all.get(random.nextInt(all.size()));
                List<List<Cell>> plain = HUNTER.unavoidableSets(ruled, solution, 6, Budget.unlimited());
                assertThat(new UnavoidableSets(engines, ruled, solution, Meter.unlimited()).grown(6))
                        .isEqualTo(plain)
                        .isEqualTo(new UnavoidableSets(engines, ruled, solution, Meter.unlimited())
                                .among(all.stream().map(Internals::digits).toList(), 6));
                sets += plain.size();
            }
        }
        assertThat(sets).isGreaterThan(100);
    }

    @Test
    void aProperPuzzleHasAGivenInEachUnavoidableSetOfItsSolution() {
        Grid solution = ((Outcome.Unique) SHUDU.solve(PROPER)).solution();
        List<List<Cell>> sets = HUNTER.unavoidableSets(Puzzle.empty(PROPER.layout()), solution, 30, Budget.unlimited());
        assertThat(sets).hasSize(30).allMatch(set -> new ArrayList<>(set).removeAll(givenCells(PROPER)));
        assertThat(HUNTER.unavoidableSets(PROPER, solution, 30, Budget.unlimited()))
                .isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HUNTER.unavoidableSets(PROPER, PROPER.givens(), 1, Budget.unlimited()));
    }

    @Test
    void messagesAreInBothLanguages() throws IOException {
        Bundles.assertComplete("org/shudu/generate/messages", "HuntMessages.of");
    }
}

package org.shudu.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Cell;
import org.shudu.Engine;
import org.shudu.Grid;
import org.shudu.Level;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.TechniqueSet;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.problem.compile.Internals;
import org.shudu.rules.Regions;
import org.shudu.rules.Rules;
import org.shudu.runtime.Meter;
import org.shudu.solve.Engines;

class FourByFoursTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Engines ENGINES = new Engines(Engine.SCALAR, 1, note -> {});
    private static final Shape FOUR = Shape.ofSize(4);

    private static List<Puzzle> all(RecipeChoices recipe) {
        FourByFours census =
                FourByFours.census(ENGINES, new RecipePlan(recipe, TechniqueSet.CLASSIC), 1, Meter.unlimited());
        List<Puzzle> puzzles = new ArrayList<>();
        assertThatThrownBy(() -> Stream.generate(census::next).forEach(puzzles::add))
                .hasMessageContaining("all of them were tried");
        return puzzles;
    }

    @Test
    void theCountsAreThoseThatAreKnown() {
        RecipeChoices recipe = new RecipeChoices(Puzzle.empty(FOUR));
        recipe.mostClues = 4;
        assertThat(Set.copyOf(all(recipe))).hasSize(25_728);
        assertThat(Tetrominoes.tilings()).hasSize(117).doesNotHaveDuplicates();
    }

    /** Its twin neither renames digits nor passes over a puzzle. */
    @ParameterizedTest
    @CsvSource({"'',10,10", "'',12,99", "diagonal,12,12", "diagonal,10,10", "anti-knight,12,99"})
    void itFindsWhatRatingEachPuzzleFinds(String rule, int lowest, int highest) {
        Puzzle blank = Puzzle.empty(FOUR).withRules(rule.isEmpty() ? List.of() : Rules.named(rule, FOUR));
        RecipeChoices recipe = new RecipeChoices(blank);
        recipe.symmetry = Symmetry.ROTATE90;
        recipe.lowestScore = lowest;
        recipe.highestScore = highest;
        int[][] groups = SymmetricCells.groups(
                recipe.symmetry, CompiledPuzzle.of(blank).problem().geometry());
        List<Puzzle> expected = SHUDU.solutions(blank)
                .flatMap(solution -> IntStream.range(0, (1 << groups.length) - 1)
                        .mapToObj(kept -> part(blank, solution, groups, kept)))
                .filter(puzzle -> SHUDU.rate(puzzle) instanceof Rating.Exact rating
                        && Math.round(10 * rating.value()) >= lowest
                        && Math.round(10 * rating.value()) <= highest)
                .toList();
        assertThat(expected).isNotEmpty();
        assertThat(all(recipe)).hasSameSizeAs(expected);
        assertThat(Set.copyOf(all(recipe))).isEqualTo(Set.copyOf(expected));
    }

    @Test
    void hiddenSinglesSolveWhatARatingSaysTheyDo() {
        Random random = new Random(4);
        List<List<List<Cell>>> tilings = Tetrominoes.tilings();
        Set<Boolean> verdicts = new HashSet<>();
        for (int trial = 0; trial < 600; trial++) {
            Puzzle blank = trial % 3 == 0
                    ? Puzzle.empty(FOUR).withRules(Rules.named(trial % 2 == 0 ? "diagonal" : "anti-knight", FOUR))
                    : Puzzle.empty(new Shape(1, 4)).with(new Regions(tilings.get(random.nextInt(tilings.size()))));
            Problem problem = CompiledPuzzle.of(blank).problem();
            for (Grid grid :
                    SHUDU.solutions(blank).skip(random.nextInt(24)).limit(1).toList()) {
                byte[] solution = Internals.digits(grid);
                int cells = random.nextInt(1 << 16) & random.nextInt(1 << 16);
                Puzzle puzzle = part(blank, grid, SymmetricCells.groups(Symmetry.NONE, problem.geometry()), cells);
                boolean solves = SHUDU.rate(puzzle) instanceof Rating.Exact rating
                        && Math.round(10 * rating.value()) <= HiddenSingles.HIGHEST_SCORE;
                assertThat(new HiddenSingles(problem.houses(), solution).solve(cells))
                        .as("%s", puzzle)
                        .isEqualTo(solves);
                verdicts.add(solves);
            }
        }
        assertThat(verdicts).hasSize(2);
    }

    @Test
    void aKillerGetsADefiniteNoOnlyWhereNoCagesCouldHelp() {
        Recipe killer = Recipe.of(FOUR).withKillerCages().withLevel(Level.MEDIUM);
        assertThatThrownBy(() -> SHUDU.generate(killer.withClues(13, 15), 1).findFirst())
                .hasMessageContaining("whatever its cages");
        RecipeChoices open = new RecipeChoices(Puzzle.empty(FOUR));
        open.killer = true;
        open.level = Level.MEDIUM;
        open.fewestClues = 12;
        assertThatNoException()
                .isThrownBy(() -> FourByFours.checkKiller(
                        ENGINES, new RecipePlan(open, TechniqueSet.CLASSIC), Meter.unlimited()));
    }

    @ParameterizedTest
    @CsvSource({"4,SWORDFISH", "4,HIDDEN_PAIR", "6,HIDDEN_TRIPLE", "6,JELLYFISH", "8,HIDDEN_QUAD"})
    void aSubsetThatAlwaysHasAnEasierTwinIsRefusedAtOnce(int size, Technique technique) {
        Recipe recipe = Recipe.of(Shape.ofSize(size)).withKillerCages().withTechnique(technique);
        assertThatThrownBy(() -> SHUDU.generate(recipe, 1).findFirst()).hasMessageContaining("an easier step always");
    }

    private static Puzzle part(Puzzle blank, Grid solution, int[][] groups, int kept) {
        Puzzle puzzle = blank;
        for (int group = 0; group < groups.length; group++) {
            for (int index : (kept >> group & 1) == 0 ? new int[0] : groups[group]) {
                Cell cell = FOUR.cells().get(index);
                puzzle = puzzle.with(cell, solution.get(cell));
            }
        }
        return puzzle;
    }
}

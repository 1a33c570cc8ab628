package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.shudu.generate.SeenPuzzles;
import org.shudu.generate.SymmetricCells;
import org.shudu.problem.Geometry;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Rules;
import org.shudu.testing.Effort;

class GeneratingTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Shudu PLAIN = SHUDU.withEngine(Engine.PLAIN);
    private static final Recipe NINE = Recipe.of(Shape.ofSize(9));
    private static final Recipe SIX = Recipe.of(Shape.ofSize(6));
    private static final Recipe FOUR = Recipe.of(Shape.ofSize(4));

    private static List<Puzzle> make(Recipe recipe, int count) {
        return SHUDU.generate(recipe, 1).limit(count).toList();
    }

    private static Recipe recipe(int size, String features) {
        Recipe recipe = Recipe.of(Shape.ofSize(size));
        List<Rule> rules = new ArrayList<>();
        for (String feature : features.split(" ")) {
            switch (feature) {
                case "classic" -> {}
                case "killer" -> recipe = recipe.withKillerCages();
                case "jigsaw" -> recipe = recipe.withJigsawRegions();
                default -> rules.addAll(Rules.named(feature, Shape.ofSize(size)));
            }
        }
        return recipe.withRules(rules);
    }

    private static long clues(Puzzle puzzle) {
        return Arrays.stream(puzzle.givens().toArray())
                .filter(digit -> digit != 0)
                .count();
    }

    private static void checkProperAndMinimal(Shudu judge, Puzzle puzzle, Symmetry symmetry) {
        assertThat(judge.solve(puzzle)).isInstanceOf(Outcome.Unique.class);
        for (int[] group :
                SymmetricCells.groups(symmetry, Geometry.square(puzzle.shape().size()))) {
            int[] digits = puzzle.givens().toArray();
            if (digits[group[0]] != 0) {
                Arrays.stream(group).forEach(cell -> digits[cell] = 0);
                assertThat(SHUDU.solve(puzzle.withGivens(Grid.of(puzzle.shape(), digits))))
                        .isInstanceOf(Outcome.Multiple.class);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4,classic",
        "5,classic",
        "6,classic",
        "7,classic",
        "8,classic",
        "9,classic",
        "4,windoku",
        "6,diagonal",
        "6,anti-knight",
        "6,anti-king",
        "5,non-consecutive",
        "4,disjoint",
        "6,killer",
        "6,jigsaw",
        "5,jigsaw killer"
    })
    void puzzlesAreMinimalAndUniqueByThePlainSearch(int size, String features) {
        make(recipe(size, features), Effort.of(1, 3))
                .forEach(puzzle -> checkProperAndMinimal(PLAIN, puzzle, Symmetry.NONE));
    }

    @ParameterizedTest
    @CsvSource({"9,killer", "9,jigsaw", "9,windoku", "10,jigsaw", "12,classic", "16,classic", "16,windoku", "13,jigsaw"
    })
    void largerPuzzlesAreProper(int size, String features) {
        Puzzle puzzle = make(recipe(size, features), 1).get(0);
        assertThat(puzzle.isSolvedBy(((Outcome.Unique) SHUDU.solve(puzzle)).solution()))
                .isTrue();
        if (size <= 12) {
            checkProperAndMinimal(SHUDU, puzzle, Symmetry.NONE);
        }
    }

    @Test
    void cagesCoverTheGridAndRegionsAreIrregularButWhole() {
        Puzzle puzzle = make(recipe(6, "killer jigsaw"), 1).get(0);
        List<List<Cell>> cages = puzzle.rules().stream()
                .filter(KillerCage.class::isInstance)
                .map(rule -> rule.scope(puzzle))
                .toList();
        assertThat(cages.stream().flatMap(List::stream)).hasSize(36).doesNotHaveDuplicates();
        assertThat(cages)
                .allMatch(GeneratingTest::isJoined)
                .allMatch(cage -> cage.size() <= 5)
                .hasSizeLessThan(36 / 2);
        assertThat(puzzle.regions())
                .allMatch(GeneratingTest::isJoined)
                .isNotEqualTo(Puzzle.empty(Shape.ofSize(6)).regions());
        assertThat(clues(puzzle)).isZero();
    }

    @Test
    void onlyTheFirstPuzzlesOfARunAreRemembered() {
        SeenPuzzles seen = new SeenPuzzles();
        IntPredicate isNew =
                number -> seen.add(ByteBuffer.allocate(4).putInt(number).array(), List.of());
        assertThat(IntStream.range(0, 300_000).filter(isNew).count()).isEqualTo(300_000);
        assertThat(IntStream.range(0, 300_000).filter(isNew).min()).hasValue(196_608);
    }

    private static boolean isJoined(List<Cell> cells) {
        Set<Cell> joined = new HashSet<>(cells.subList(0, 1));
        for (int round = 0; round < cells.size(); round++) {
            cells.stream()
                    .filter(cell -> List.copyOf(joined).stream()
                            .anyMatch(other ->
                                    Math.abs(cell.row() - other.row()) + Math.abs(cell.column() - other.column()) == 1))
                    .forEach(joined::add);
        }
        return joined.size() == cells.size();
    }

    @ParameterizedTest
    @EnumSource
    void givensKeepTheirSymmetry(Symmetry symmetry) {
        Puzzle puzzle = make(NINE.withSymmetry(symmetry), 1).get(0);
        checkProperAndMinimal(SHUDU, puzzle, symmetry);
        for (int index = 0; index < 81; index++) {
            Cell cell = puzzle.shape().cellAt(index);
            for (Cell image : images(symmetry, cell.row(), cell.column())) {
                assertThat(puzzle.givens().get(image) == 0)
                        .isEqualTo(puzzle.givens().get(cell) == 0);
            }
        }
    }

    private static List<Cell> images(Symmetry symmetry, int row, int column) {
        return switch (symmetry) {
            case NONE -> List.of();
            case ROTATE180 -> List.of(new Cell(10 - row, 10 - column));
            case ROTATE90 -> List.of(new Cell(column, 10 - row));
            case MIRROR -> List.of(new Cell(row, 10 - column));
            case FLIP -> List.of(new Cell(10 - row, column));
            case MIRROR_FLIP -> List.of(new Cell(row, 10 - column), new Cell(10 - row, column));
            case DIAGONAL -> List.of(new Cell(column, row));
            case ANTI_DIAGONAL -> List.of(new Cell(10 - column, 10 - row));
            case DIHEDRAL -> List.of(new Cell(column, row), new Cell(row, 10 - column));
        };
    }

    @Test
    void aSeedGivesTheSamePuzzlesOnAnyEngineAndThreads() {
        List<Puzzle> nines = SHUDU.withThreads(1)
                .withEngine(Engine.SCALAR)
                .generate(NINE, 1)
                .limit(7)
                .toList();
        assertThat(SHUDU.withThreads(3)
                        .withEngine(Engine.VECTOR)
                        .generate(NINE, 1)
                        .limit(7))
                .isEqualTo(nines);
        assertThat(PLAIN.withThreads(1).generate(NINE.withClues(38, 81), 1).limit(3))
                .isEqualTo(make(NINE.withClues(38, 81), 3));
        assertThat(SHUDU.generate(NINE, 2).limit(7)).doesNotContainAnyElementsOf(nines);
        Recipe graded = SIX.withLevel(Level.MEDIUM).withJigsawRegions();
        assertThat(SHUDU.withThreads(5).generate(graded, 1).limit(5))
                .isEqualTo(PLAIN.withThreads(1).generate(graded, 1).limit(5).toList());
    }

    @ParameterizedTest
    @EnumSource
    void puzzlesHaveTheLevelAskedFor(Level level) {
        for (Puzzle puzzle : make(NINE.withLevel(level), Effort.of(1, 2))) {
            assertThat(RatingTest.checkSteps(puzzle).level()).isEqualTo(level);
            Rating grade = SHUDU.grade(puzzle, Budget.unlimited());
            assertThat(grade instanceof Rating.AtLeast bound ? bound.level() : ((Rating.Exact) grade).level())
                    .isEqualTo(level);
            checkProperAndMinimal(SHUDU, puzzle, Symmetry.NONE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "9,diagonal,EXPERT",
        "9,windoku,HARD",
        "9,disjoint,HARD",
        "9,anti-knight,EXPERT",
        "9,anti-king,MEDIUM",
        "7,jigsaw,EXPERT",
        "6,non-consecutive,EXPERT",
        "6,non-consecutive,MEDIUM",
        "12,classic,EASY"
    })
    void variantsAndLargeGridsAreGradedByTrueSteps(int size, String features, Level level) {
        for (Puzzle puzzle : make(recipe(size, features).withLevel(level), Effort.of(1, 2))) {
            assertThat(RatingTest.checkSteps(puzzle).level()).isEqualTo(level);
        }
    }

    @Test
    void ratingsTechniquesAndCluesAreMet() {
        assertThat(make(NINE.withRating(4.2, 4.4), 3))
                .allMatch(puzzle -> List.of(4.2, 4.4).contains(((Rating.Exact) SHUDU.rate(puzzle)).value()));
        for (Technique technique : List.of(Technique.FULL_HOUSE, Technique.NAKED_PAIR, Technique.X_CHAIN)) {
            assertThat(((Rating.Exact) SHUDU.rate(
                                    make(NINE.withTechnique(technique), 1).get(0)))
                            .hardest())
                    .contains(technique);
        }
        Puzzle both = make(NINE.withTechnique(Technique.POINTING).withLevel(Level.HARD), 1)
                .get(0);
        assertThat(((Rating.Exact) SHUDU.rate(both)).techniques()).contains(Technique.POINTING);
        for (int clues : new int[] {22, 30, 80}) {
            assertThat(make(
                            NINE.withClues(clues, clues).withSymmetry(clues > 22 ? Symmetry.ROTATE180 : Symmetry.NONE),
                            2))
                    .allMatch(puzzle -> clues(puzzle) == clues && SHUDU.solve(puzzle) instanceof Outcome.Unique);
        }
    }

    @Test
    void whatCannotBeMetSaysSo() {
        List<Recipe> impossible = List.of(
                NINE.withClues(0, 16),
                NINE.withClues(81, 81),
                NINE.withClues(30, 31).withSymmetry(Symmetry.ROTATE90),
                NINE.withLevel(Level.EASY).withTechnique(Technique.X_WING),
                NINE.withRating(12, 12),
                NINE.withRating(0, 0.5),
                NINE.withTechnique(Technique.CAGE_COMBINATION),
                NINE.withKillerCages().withTechnique(Technique.LAW_OF_LEFTOVERS),
                recipe(4, "anti-king"),
                FOUR.withLevel(Level.EXTREME));
        for (Recipe recipe : impossible) {
            assertThatExceptionOfType(UnmetRecipeException.class).isThrownBy(() -> make(recipe, 1));
        }
        assertThatExceptionOfType(StoppedException.class)
                .isThrownBy(
                        () -> SHUDU.generate(NINE, 1, Budget.of(Duration.ZERO)).findFirst());
    }

    @Test
    void puzzlesNeverRepeatEvenWhenTheyRunOut() {
        List<Puzzle> made = new ArrayList<>();
        assertThatExceptionOfType(UnmetRecipeException.class)
                .isThrownBy(() -> SHUDU.generate(FOUR.withClues(15, 15), 1).forEach(made::add))
                .withMessageContaining("no more");
        assertThat(List.of(made.size(), Set.copyOf(made).size())).containsOnly(288 * 16);
    }

    @Test
    void minimizeKeepsTheSolutionAndOnlyGivensThatAreNeeded() {
        for (Puzzle puzzle : List.of(
                make(NINE.withClues(50, 50), 1).get(0),
                make(recipe(6, "diagonal").withClues(20, 20), 1).get(0))) {
            Puzzle minimal = SHUDU.minimize(puzzle).orElseThrow();
            Puzzle another = SHUDU.minimize(puzzle, 5, Budget.unlimited()).orElseThrow();
            for (Puzzle result : List.of(minimal, another)) {
                checkProperAndMinimal(SHUDU, result, Symmetry.NONE);
                assertThat(SHUDU.solve(result)).isEqualTo(SHUDU.solve(puzzle));
            }
            assertThat(another).isNotEqualTo(minimal);
        }
        assertThat(SHUDU.minimize(Puzzle.empty(Shape.ofSize(4)))).isEmpty();
    }

    /** The published counts. A set of cells is proper if it holds a difference from each other solution. */
    @Test
    void theMinimalFourByFoursNumber85632In36Forms() {
        Shape shape = Shape.ofSize(4);
        List<int[]> solutions =
                PLAIN.solutions(Puzzle.empty(shape)).map(Grid::toArray).toList();
        Set<Puzzle> minimal = new HashSet<>();
        for (int[] solution : solutions) {
            boolean[] improper = new boolean[1 << 16];
            for (int[] other : solutions) {
                improper[
                        IntStream.range(0, 16)
                                .filter(cell -> other[cell] == solution[cell])
                                .map(cell -> 1 << cell)
                                .sum()] = true;
            }
            improper[0xFFFF] = false;
            for (int cells = 0xFFFF; cells > 0; cells--) {
                for (int rest = improper[cells] ? cells : 0; rest != 0; rest &= rest - 1) {
                    improper[cells ^ (rest & -rest)] = true;
                }
            }
            for (int cells = 0xFFFF; cells > 0; cells--) {
                boolean isMinimal = !improper[cells];
                for (int rest = cells; isMinimal && rest != 0; rest &= rest - 1) {
                    isMinimal = improper[cells ^ (rest & -rest)];
                }
                int kept = cells;
                if (isMinimal) {
                    minimal.add(Puzzle.of(Grid.of(
                            shape,
                            IntStream.range(0, 16)
                                    .map(cell -> (kept >> cell & 1) * solution[cell])
                                    .toArray())));
                }
            }
        }
        assertThat(minimal.size()).isEqualTo(85_632);
        assertThat(minimal.stream().map(SHUDU::canonical).distinct()).hasSize(36);
        assertThat(minimal.stream().limit(5000))
                .allMatch(puzzle -> SHUDU.minimize(puzzle).orElseThrow().equals(puzzle));
        assertThat(make(FOUR, 2000)).allMatch(minimal::contains);
    }
}

package org.shudu;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.generate.BoundedSearch;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.problem.compile.TestProblems;
import org.shudu.problem.propagators.Network;
import org.shudu.rules.Difference;
import org.shudu.rules.NegativeRatio;
import org.shudu.rules.NegativeXv;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Ratio;
import org.shudu.rules.Xv;
import org.shudu.runtime.Meter;
import org.shudu.search.PropagatingSearch;
import org.shudu.search.Search;
import org.shudu.search.wide.GateWidth;
import org.shudu.solve.Engines;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** The engines' solutions are exactly those that plain enumeration and the rules' own checks accept. */
class RulesAgreeTest {
    /** Raise it for a longer hunt: {@code -Dshudu.rounds=500}. */
    private static final int ROUNDS = Integer.getInteger("shudu.rounds", Effort.of(1, 4));

    /** Each with a number of givens that leaves it tens or hundreds of solutions. */
    private record Setting(Shape shape, int givens) {}

    private static final List<Setting> SETTINGS = List.of(
            new Setting(new Shape(1, 3), 0),
            new Setting(new Shape(2, 2), 0),
            new Setting(new Shape(1, 5), 5),
            new Setting(new Shape(2, 3), 9),
            new Setting(new Shape(2, 4), 24),
            new Setting(new Shape(3, 3), 33),
            new Setting(new Shape(3, 4), 78));

    private static final List<Layout> LAYOUTS = List.of(
            Layout.of(Shape.ofSize(4)).withDigits(0, 3),
            Layout.of(Shape.ofSize(4)).withDigits(2, 5),
            Layout.of(Shape.ofSize(4)).withDigits(0, 5),
            Layout.rectangle(4, 6).withBoxes(2, 3),
            Layout.rectangle(3, 4).withoutHouses().withDigits(0, 2),
            Layout.overlapping(Shape.ofSize(4), List.of(new Cell(1, 1), new Cell(3, 3))));

    private static final List<Class<?>> NEGATIVE = List.of(NonConsecutive.class, NegativeRatio.class, NegativeXv.class);

    static List<Class<? extends Rule>> kinds() {
        return RandomRules.kinds();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void oneKindOfRule(Class<? extends Rule> kind) {
        Random random = new Random(kind.getName().hashCode());
        int kept = 0;
        int lost = 0;
        // One round may be too few for a rule both to accept a grid and to refuse one.
        for (int round = 0; round < ROUNDS || (round < 10 && (kept == 0 || lost == 0)); round++) {
            for (Setting setting : Effort.of(SETTINGS.subList(0, 4), SETTINGS)) {
                RandomRules rules = new RandomRules(setting.shape().size(), random);
                Puzzle puzzle = round == 0 ? startWithin(rules.of(kind), setting, random) : start(setting, random);
                List<Grid> all = plainSolutions(puzzle);
                if (NEGATIVE.contains(kind) && !all.isEmpty()) {
                    puzzle = withMarks(puzzle, all.get(0), random);
                }
                for (int added = 0; added < 2; added++) {
                    puzzle = puzzle.with(likely(() -> rules.of(kind), puzzle, all, random));
                    int count = compare(puzzle, all);
                    kept += count;
                    lost += all.size() - count;
                }
            }
        }
        assertThat(lost).as("grids that the rule refused").isPositive();
        assertThat(kept).as("grids that the rule accepted").isPositive();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void oneKindOfRuleInOtherLayouts(Class<? extends Rule> kind) {
        Random random = new Random(kind.getName().hashCode());
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (Layout layout : LAYOUTS) {
                RandomRules rules = new RandomRules(layout, random);
                if (rules.fits(rules.of(kind))) {
                    Puzzle puzzle = nearlyFilled(layout, random);
                    List<Grid> all = plainSolutions(puzzle);
                    Supplier<Rule> fitting = () -> Stream.generate(() -> rules.of(kind))
                            .filter(rules::fits)
                            .findFirst()
                            .orElseThrow();
                    compare(puzzle.with(likely(fitting, puzzle, all, random)), all);
                    compared += all.size();
                }
            }
        }
        assertThat(compared).isPositive();
    }

    /** Takes digits out of a random solution for as long as few solutions are left. */
    private static Puzzle nearlyFilled(Layout layout, Random random) {
        CompiledPuzzle blank = CompiledPuzzle.of(Puzzle.empty(layout));
        Search search = new PropagatingSearch(blank.problem());
        BoundedSearch filler = new BoundedSearch(search, Meter.unlimited(), new SplittableRandom(random.nextLong()));
        filler.run(blank.problem().candidates(), 1, Long.MAX_VALUE);
        Puzzle puzzle = Puzzle.of(blank.grid(filler.found().get(0)));
        List<Cell> cells = new ArrayList<>(layout.cells());
        Collections.shuffle(cells, random);
        for (Cell cell : cells) {
            Puzzle fewer = puzzle.with(cell, layout.blank());
            if (search.find(fewer.candidates(), 100, Meter.unlimited()).size() == 100) {
                break;
            }
            puzzle = fewer;
        }
        return puzzle;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aRuleHasACompilerAndIsInTheManual(Class<? extends Rule> kind) throws IOException {
        assertThat(TestProblems.hasCompiler(new RandomRules(9, new Random(1)).of(kind)))
                .as("%s is a DefinedRule or in a table of problem.compile, or it is slow", kind)
                .isTrue();
        assertThat(Files.readString(Path.of("../docs/variants.md")).contains("`" + kind.getSimpleName() + "`"))
                .as("docs/variants.md has a row for %s", kind)
                .isTrue();
    }

    /** Or else one mistake could hide in both. */
    @Test
    void checksAndCompilersShareNoCode() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("org.shudu.rules", "org.shudu.problem.compile");
        noClasses()
                .that()
                .resideInAPackage("org.shudu.rules")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.shudu.problem..")
                .check(classes);
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Compilers")
                .should()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.name("isMetBy")))
                .check(classes);
    }

    @Test
    void rulesTogether() {
        Random random = new Random(1);
        for (int round = 0; round < Effort.of(4, 10) * ROUNDS; round++) {
            for (Setting setting : SETTINGS) {
                Puzzle puzzle = start(setting, random);
                List<Grid> all = plainSolutions(puzzle);
                RandomRules rules = new RandomRules(setting.shape().size(), random);
                for (int count = 1; count > 0 && puzzle.rules().size() < 8; count = compare(puzzle, all)) {
                    puzzle = puzzle.with(likely(rules::any, puzzle, all, random));
                }
            }
        }
    }

    @Test
    void aRuleOfTheUsersOwnIsHonoured() {
        record CornersDiffer() implements Rule {
            @Override
            public String name() {
                return "corners differ";
            }

            @Override
            public boolean isMetBy(Grid grid, Puzzle puzzle) {
                return grid.get(1, 1) != grid.get(4, 4);
            }
        }
        Puzzle empty = Puzzle.empty(Shape.ofSize(4));
        assertThat(compare(empty.with(new CornersDiffer()), plainSolutions(empty)))
                .isEqualTo(216);
    }

    private static Puzzle start(Setting setting, Random random) {
        Puzzle puzzle = RandomPuzzles.solvable(setting.shape(), setting.givens(), random);
        boolean isJigsaw = setting.shape().boxRows() == 1 && random.nextBoolean();
        return isJigsaw ? puzzle.with(new RandomRules(setting.shape().size(), random).regions()) : puzzle;
    }

    /** Hardly any random grid keeps a rule about the whole grid, so a small one takes its givens from one that does. */
    private static Puzzle startWithin(Rule rule, Setting setting, Random random) {
        Puzzle puzzle = start(setting, random);
        if (setting.shape().size() <= 6
                && Shudu.create()
                                .solve(
                                        Puzzle.empty(setting.shape()).with(rule),
                                        Budget.unlimited().withLimit(1))
                        instanceof Outcome.Found found) {
            for (Cell cell : setting.shape().cells()) {
                puzzle = puzzle.with(
                        cell,
                        puzzle.givens().get(cell) == 0 ? 0 : found.solution().get(cell));
            }
        }
        return puzzle;
    }

    /** Adds nearly every dot, X and V that is true of a grid, so that the negative rules meet their exceptions. */
    private static Puzzle withMarks(Puzzle puzzle, Grid grid, Random random) {
        List<Rule> rules = new ArrayList<>(puzzle.rules());
        int size = puzzle.shape().size();
        for (int index = 0; index < 2 * size * (size - 1); index++) {
            int line = index / 2 % size + 1;
            int place = index / 2 / size + 1;
            Cell first = index % 2 == 0 ? new Cell(line, place) : new Cell(place + 1, line);
            Cell second = index % 2 == 0 ? new Cell(line, place + 1) : new Cell(place, line);
            Stream.of(
                            new Difference(first, second, 1),
                            new Ratio(first, second, 2),
                            new Xv(first, second, 5),
                            new Xv(first, second, 10))
                    .filter(mark -> mark.isMetBy(grid, puzzle) && random.nextInt(size * size) > 0)
                    .forEach(rules::add);
        }
        return puzzle.withRules(rules);
    }

    /** Most random rules leave no solution, so this prefers one that some grid keeps. */
    private static Rule likely(Supplier<Rule> maker, Puzzle puzzle, List<Grid> grids, Random random) {
        Rule rule = maker.get();
        for (int tries = random.nextInt(30); tries > 0 && !grids.isEmpty(); tries--) {
            if (rule.isMetBy(grids.get(0), puzzle.with(rule))) {
                break;
            }
            rule = maker.get();
        }
        return rule;
    }

    private static List<Grid> plainSolutions(Puzzle puzzle) {
        return solutions(search(Engine.PLAIN, puzzle), puzzle);
    }

    private static int compare(Puzzle puzzle, List<Grid> all) {
        List<Grid> expected = all.stream()
                .filter(grid -> puzzle.rules().stream().allMatch(rule -> rule.isMetBy(grid, puzzle)))
                .toList();
        for (Search search : searches(puzzle)) {
            List<Grid> found = solutions(search, puzzle);
            assertThat(sorted(found)).as("%s %s", puzzle, puzzle.rules()).isEqualTo(sorted(expected));
            for (Grid grid : all.subList(0, Math.min(all.size(), 5))) {
                int[] full = Puzzle.of(grid).candidates();
                assertThat(search.narrow(full))
                        .as("%s %s", grid, puzzle.rules())
                        .isEqualTo(expected.contains(grid));
            }
            assertThat(solutions(search, puzzle))
                    .as("the order of a second visit")
                    .isEqualTo(found);
        }
        return expected.size();
    }

    private static List<Search> searches(Puzzle puzzle) {
        List<Search> searches = new ArrayList<>(List.of(search(Engine.AUTO, puzzle)));
        // With no patience the learner does everything; with a little, the two hand subtrees to and fro.
        for (int patience : List.of(0, 1, 3)) {
            searches.add(new PropagatingSearch(new Network(PuzzleCompiler.compile(puzzle)), patience, null, 1));
        }
        // Larger grids take too long to compile to gates this often. LearningTest has some.
        if (puzzle.layout().digits() <= 6) {
            searches.add(new PropagatingSearch(new Network(PuzzleCompiler.compile(puzzle)), 0, GateWidth.SCALAR, 1));
        }
        if (puzzle.layout().digits() <= 4) {
            searches.add(search(Engine.PLAIN, puzzle));
        }
        return searches;
    }

    private static Search search(Engine engine, Puzzle puzzle) {
        return new Engines(engine, 1, note -> {}).search(CompiledPuzzle.of(puzzle));
    }

    private static List<Grid> solutions(Search search, Puzzle puzzle) {
        return search.find(puzzle.candidates(), Integer.MAX_VALUE, Meter.unlimited()).stream()
                .map(digits -> new Grid(puzzle.layout(), digits))
                .toList();
    }

    private static List<String> sorted(List<Grid> grids) {
        return grids.stream().map(Grid::toString).sorted().toList();
    }
}

package org.shudu.explain.variant;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Technique;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.Deduction;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.ExplainedStep;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.problem.Candidates;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.NegativeRatio;
import org.shudu.rules.Regions;
import org.shudu.rules.Thermometer;
import org.shudu.runtime.Meter;
import org.shudu.search.PropagatingSearch;
import org.shudu.testing.Bundles;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomRules;

/** Holds every step for rules to a search, on random drafts that mostly have many solutions. */
class VariantSoundnessTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1);
    private static final int DRAFTS = Integer.getInteger("shudu.drafts", 14);
    private static final List<Layout> LAYOUTS = List.of(
            Layout.of(Shape.ofSize(4)),
            Layout.of(Shape.ofSize(5)),
            Layout.of(Shape.ofSize(6)),
            Layout.of(Shape.ofSize(6)).withDigits(0, 5),
            Layout.of(Shape.ofSize(4)).withDigits(3, 8),
            Layout.overlapping(Shape.ofSize(4), List.of(new Cell(1, 1), new Cell(3, 3))));

    private final Set<Technique> met = EnumSet.noneOf(Technique.class);

    @Test
    void eachStepFollowsFromTheRulesThatItNames() {
        for (int seed = 0; seed < DRAFTS; seed++) {
            Random random = new Random(seed);
            walk(draft(LAYOUTS.get(seed % LAYOUTS.size()), seed, random), random);
        }
        assertThat(met).containsAll(EnumSet.range(Technique.LAST_CELL, Technique.RULE_FORCING_CHAINS));
    }

    @Test
    void matchingLeavesAHouseWhatASearchLeavesIt() {
        Problem problem = Problem.classic(Shape.ofSize(6));
        Board board = new Board(problem, BoardLayout.of(problem), Meter.unlimited());
        LocalSearch search = new LocalSearch(board, board.layout.cells[0], List.of());
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            int[] masks = random.ints(6, 0, 64).toArray();
            assertThat(HouseMatching.narrow(masks)).isEqualTo(search.narrow(masks));
        }
    }

    @Test
    void everySentenceIsInBothLanguages() throws IOException {
        Bundles.assertComplete("org/shudu/explain/variant/messages", "VariantMessages.of");
    }

    /** Random rules that some grid keeps, now and then with regions or with some of a killer's cages. */
    private static Puzzle draft(Layout layout, int seed, Random random) {
        Recipe recipe = Recipe.of(layout);
        recipe = seed % 5 < 2 && layout.shape().isPresent() ? recipe.withJigsawRegions() : recipe;
        recipe = random.nextInt(3) == 0 ? recipe.withKillerCages() : recipe;
        Puzzle made = SHUDU.generate(recipe, seed).findFirst().orElseThrow();
        Grid solution = ((Outcome.Unique) SHUDU.solve(made)).solution();
        Puzzle draft = Puzzle.empty(made.layout())
                .withRules(made.rules().stream()
                        .filter(rule -> rule instanceof Regions || random.nextInt(5) > 0)
                        .toList());
        RandomRules rules = new RandomRules(made.layout(), random);
        for (int wanted = draft.rules().size() + 6; draft.rules().size() < wanted; ) {
            // One is a thermometer, whose step no other rule would call for.
            Rule rule = draft.rules().size() == wanted - 1 ? rules.of(Thermometer.class) : rules.any();
            // The negative ratio rule means something else once the dots are left out.
            if (!(rule instanceof NegativeRatio)
                    && rules.fits(rule)
                    && draft.with(rule).isSolvedBy(solution)) {
                draft = draft.with(rule);
            }
        }
        Grid givens = draft.givens();
        for (Cell cell : made.layout().cells()) {
            givens = random.nextInt(6) == 0 ? givens.with(cell, solution.get(cell)) : givens;
        }
        return draft.withGivens(givens);
    }

    /** Checks some of what each technique finds, takes a few of those steps, and goes on. */
    private void walk(Puzzle draft, Random random) {
        Problem problem = PuzzleCompiler.compile(draft);
        Board board = new Board(problem, BoardLayout.of(problem), Meter.unlimited());
        board.describeRulesOf(draft);
        for (int round = 0; round < 3; round++) {
            List<Deduction> taken = new ArrayList<>();
            for (TechniqueEntry entry : VariantTechniques.entries(problem)) {
                List<Deduction> found = new ArrayList<>();
                // Nested chains spend all their allowance on a draft that is wide open.
                if (entry.score() < (board.size == 4 ? 130 : 90)) {
                    entry.search(board, DeductionCollector.all(found::add));
                }
                for (int sample = 0; sample < Effort.of(1, 2) && !found.isEmpty(); sample++) {
                    Deduction deduction = found.remove(random.nextInt(found.size()));
                    assertThat(deduction.score()).isGreaterThanOrEqualTo(entry.score());
                    check(draft, board, deduction, deduction.explain(entry.technique()));
                    taken.add(deduction);
                }
            }
            taken.stream()
                    .filter(deduction -> IntStream.of(deduction.placements())
                            .allMatch(mark -> board.isOpen(CandidateSet.cell(mark))))
                    .forEach(board::apply);
        }
    }

    private void check(Puzzle draft, Board board, Deduction deduction, ExplainedStep step) {
        met.add(step.technique());
        String sentence = step.sentence().toString();
        assertThat(step.sentence().in(Locale.CHINESE)).isNotEqualTo(sentence);
        assertThat(step.cells()).as(sentence).isNotEmpty();
        assertThat(draft.rules()).containsAll(step.rules());
        assertThat(step.score())
                .as(sentence)
                .isLessThan(
                        new int[] {17, 30, 56, 75, 130}[step.technique().level().ordinal()]);
        List<Rule> named = Stream.concat(
                        draft.rules().stream().filter(Regions.class::isInstance), step.rules().stream())
                .distinct()
                .toList();
        PropagatingSearch search = new PropagatingSearch(
                PuzzleCompiler.compile(Puzzle.empty(draft.layout()).withRules(named)));
        for (int mark : deduction.eliminations()) {
            assertNoSolution(search, board, mark, true, sentence);
        }
        for (int mark : deduction.placements()) {
            assertNoSolution(search, board, mark, false, sentence);
        }
    }

    private static void assertNoSolution(
            PropagatingSearch search, Board board, int mark, boolean holds, String sentence) {
        int[] grid = Premises.grid(board).clone();
        int digit = Candidates.only(CandidateSet.digit(mark));
        assertThat(board.candidates[CandidateSet.cell(mark)] & digit)
                .as(sentence)
                .isNotZero();
        grid[CandidateSet.cell(mark)] &= holds ? digit : ~digit;
        if (grid[CandidateSet.cell(mark)] != 0) {
            assertThat(search.find(grid, 1, Meter.unlimited())).as(sentence).isEmpty();
        }
    }
}

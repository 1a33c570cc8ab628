package org.shudu.explain.modern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shudu.Candidate;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Technique;
import org.shudu.TechniqueSet;
import org.shudu.explain.Reasoner;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.Deduction;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.ExplainedStep;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.explain.techniques.Techniques;
import org.shudu.problem.Candidates;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.Rules;
import org.shudu.runtime.Meter;
import org.shudu.search.PropagatingSearch;
import org.shudu.testing.Bundles;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;

/** No modern step is ever false, whatever the grid and its rules; and each can be told and drawn. */
class ModernSoundnessTest {
    /** A larger number makes for a longer and more thorough run. */
    private static final int ROUNDS = Integer.getInteger("shudu.rounds", 1);

    private static final int FEW = Effort.of(55, 80);
    private static final Layout SIX = Layout.of(Shape.ofSize(6));
    private static final Layout NINE = Layout.of(Shape.ofSize(9));

    private final Random random = new Random(16);
    private final Set<Technique> met = EnumSet.noneOf(Technique.class);

    @Test
    void bothLanguagesHaveEverySentence() throws IOException {
        Bundles.assertComplete("org/shudu/explain/modern/messages", "ModernMessages.of");
    }

    @Test
    void nothingFoundIsFalseOnAnyGrid() {
        check(Recipe.of(NINE), 2);
        check(Recipe.of(NINE.withDigits(0, 8)), 1);
        check(Recipe.of(SIX.withDigits(4, 9)), 4);
        check(Recipe.of(SIX.withoutBoxes()), 4);
        check(Recipe.of(SIX).withJigsawRegions(), 8);
        check(Recipe.of(NINE).withJigsawRegions(), 1);
        check(Recipe.of(Shape.ofSize(10)), 1);
        check(Recipe.of(Layout.rectangle(4, 6)), 4);
        check(Recipe.of(Layout.overlapping(Shape.ofSize(6), List.of(new Cell(1, 1), new Cell(3, 4)))), 4);
        assertThat(met)
                .containsAll(ModernTechniques.entries().stream()
                        .map(TechniqueEntry::technique)
                        .toList());
    }

    @Test
    void nothingFoundIsFalseUnderExtraHouses() {
        check(Recipe.of(SIX).withRules(Rules.named("diagonal", SIX)), 8);
        check(Recipe.of(NINE).withRules(Rules.named("windoku", NINE)), 1);
        assertThat(met).contains(Technique.HIDDEN_RECTANGLE, Technique.TURBOT_FISH, Technique.SUE_DE_COQ);
    }

    @Test
    void nothingFoundIsFalseUnderRulesThatForbidSwaps() {
        for (String rule : List.of("anti-knight", "anti-king", "non-consecutive")) {
            check(Recipe.of(SIX).withRules(Rules.named(rule, SIX)), 4);
        }
        check(Recipe.of(NINE).withRules(Rules.named("anti-knight", NINE)), 1);
        check(Recipe.of(SIX).withKillerCages(), 4);
        assertThat(met).contains(Technique.ALS_CHAIN).doesNotContain(Technique.HIDDEN_RECTANGLE);
    }

    /** A rectangle is no threat where the puzzle itself forbids the swap. */
    @Test
    void nothingFoundIsFalseWherePencilMarksAreTheClues() {
        Shudu.create()
                .generate(Recipe.of(SIX), 1)
                .limit(Effort.of(8L, 30L) * ROUNDS)
                .forEach(puzzle -> {
                    Grid solution = ((Outcome.Unique) Shudu.create().solve(puzzle)).solution();
                    Puzzle marked = Puzzle.empty(SIX);
                    while (!(Shudu.create().solve(marked) instanceof Outcome.Unique)) {
                        Cell cell = SIX.cells().get(random.nextInt(SIX.cellCount()));
                        int gone = 1 + random.nextInt(SIX.digits());
                        List<Integer> kept = new ArrayList<>(marked.allowed(cell));
                        kept.removeIf(digit -> digit == gone && digit != solution.get(cell));
                        marked = marked.withAllowed(cell, kept);
                    }
                    Problem problem = PuzzleCompiler.compile(marked);
                    checkAll(new Board(problem, BoardLayout.of(problem), Meter.unlimited()), solve(problem));
                });
        assertThat(met).contains(Technique.HIDDEN_RECTANGLE);
    }

    @Test
    void noStepOfARatedPuzzleIsFalse() {
        List<String[]> rows = PublicData.rows("rated/exchange.txt");
        for (int index = rows.size() - 1; index >= 0; index -= Math.max(1, Effort.of(20, 5) / ROUNDS)) {
            String[] row = rows.get(index);
            Problem problem = PuzzleCompiler.compile(Puzzle.parse(row[0].split(" +", -1)[1]));
            byte[] solution = solve(problem);
            Reasoner reasoner = new Reasoner(
                    problem, BoardLayout.of(problem), TechniqueSet.MODERN, Reasoner.ANY_SCORE, Meter.unlimited());
            assertThat(reasoner.finish(null)).isTrue();
            assertThat(IntStream.range(0, solution.length))
                    .allMatch(cell -> reasoner.board().digit(cell) == solution[cell]);
        }
        assertThat(rows).isNotEmpty();
    }

    /** Thins out each puzzle's false candidates at random, which gives positions that no solver would reach. */
    private void check(Recipe recipe, int puzzles) {
        Shudu.create()
                .generate(recipe, 1)
                .limit((long) Effort.of((puzzles + 3) / 4, puzzles) * ROUNDS)
                .forEach(puzzle -> {
                    Problem problem = PuzzleCompiler.compile(puzzle);
                    byte[] solution = solve(problem);
                    Board board = new Board(problem, BoardLayout.of(problem), Meter.unlimited());
                    for (int fewest = 3; fewest >= 1; fewest--) {
                        thin(board, solution, fewest);
                        checkAll(board, solution);
                    }
                });
    }

    private void thin(Board board, byte[] solution, int fewest) {
        for (int cell = 0; cell < solution.length; cell++) {
            for (int digit : Candidates.list(board.candidates[cell])) {
                if (digit != solution[cell] && board.count(cell) > fewest && random.nextInt(3) == 0) {
                    board.remove(cell, digit);
                }
            }
        }
    }

    private static byte[] solve(Problem problem) {
        List<byte[]> solutions = new PropagatingSearch(problem).find(problem.candidates(), 2, Meter.unlimited());
        assertThat(solutions).hasSize(1);
        return solutions.get(0);
    }

    /** Chains of sets run to millions on a full board, so there only the easiest is checked. */
    private void checkAll(Board board, byte[] solution) {
        checkEnds(board);
        for (TechniqueEntry entry : ModernTechniques.entries()) {
            DeductionCollector pruned = DeductionCollector.upTo(Reasoner.ANY_SCORE);
            entry.search(board, pruned);
            Deduction best = pruned.best();
            if (best != null) {
                met.add(entry.technique());
                checkTruth(entry, best, solution);
                checkTelling(board, best.explain(entry.technique()));
            }
            if (entry.score() < Techniques.score(Technique.ALS_XY_WING)
                    || Nodes.of(board).candidates() < FEW) {
                entry.search(board, DeductionCollector.all(deduction -> {
                    checkTruth(entry, deduction, solution);
                    if (best == null || best.score() > deduction.score() || best.score() < entry.score()) {
                        throw new AssertionError("pruning lost the easiest " + entry.technique());
                    }
                }));
            }
        }
    }

    /** The plain twin of the search for ends: a walk from every node. */
    private static void checkEnds(Board board) {
        LinkGraph graph = LinkGraph.of(board, LinkGraph.Kind.HOUSES_AND_PAIR_CELLS);
        Set<Node> walked = new HashSet<>();
        ChainWalk walk = new ChainWalk(graph);
        for (Node start : graph.nodes) {
            if (graph.strongFrom(start).stream().anyMatch(link -> start.sharesVictimWith(link.to()))) {
                walked.add(start);
            }
            walk.from(start, links -> links <= 3, chain -> {
                if (start.sharesVictimWith(chain.end())) {
                    walked.add(start);
                }
            });
        }
        Set<Node> sieved = new HashSet<>();
        graph.forEachEnd(links -> links <= 3, sieved::add);
        assertThat(sieved).isEqualTo(walked);
    }

    private static void checkTruth(TechniqueEntry entry, Deduction deduction, byte[] solution) {
        if (!IntStream.of(deduction.placements()).allMatch(mark -> holds(mark, solution))
                || IntStream.of(deduction.eliminations()).anyMatch(mark -> holds(mark, solution))) {
            throw new AssertionError(deduction.explain(entry.technique()).sentence());
        }
    }

    private static boolean holds(int mark, byte[] solution) {
        return solution[CandidateSet.cell(mark)] == CandidateSet.digit(mark);
    }

    private static void checkTelling(Board board, ExplainedStep step) {
        String english = step.sentence().toString();
        assertThat(english + step.sentence().in(Locale.CHINESE))
                .doesNotContain("{")
                .endsWith("。");
        Set<Candidate> open = new HashSet<>();
        for (int cell = 0; cell < board.candidates.length; cell++) {
            for (int digit : Candidates.list(board.candidates[cell])) {
                open.add(board.layout.geometry.candidate(cell, digit));
            }
        }
        assertThat(step.candidates()).as(english).isNotEmpty().allMatch(open::contains);
        assertThat(step.candidates().stream().map(Candidate::cell).distinct())
                .as(english)
                .containsExactlyInAnyOrderElementsOf(step.cells());
        assertThat(step.links().stream().flatMap(link -> Stream.of(link.from(), link.to())))
                .as(english)
                .allMatch(step.candidates()::contains);
    }
}

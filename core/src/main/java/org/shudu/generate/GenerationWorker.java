package org.shudu.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Technique;
import org.shudu.explain.Reasoner;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.Techniques;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.runtime.Meter;
import org.shudu.runtime.RandomChoices;
import org.shudu.search.Search;
import org.shudu.solve.Engines;

/** One thread's attempts at a plan: make a solved puzzle, remove its givens, and see if it is what was asked for. */
final class GenerationWorker {
    /**
     * What came of an attempt.
     *
     * @param puzzle the puzzle, or null if it missed the recipe
     * @param effort about how many microseconds it took, but the same on every run
     * @param score that of its hardest step; 0 if it was not rated, and above all others if the steps did not solve it
     */
    record Attempt(@Nullable Puzzle puzzle, long effort, int score) {
        Attempt(@Nullable Puzzle puzzle, long effort) {
            this(puzzle, effort, 0);
        }
    }

    /** Above this size, proving that a given is needed can take hours. */
    static final int LARGEST_MINIMAL = 12;

    /** There, a given goes only if the whole puzzle can still be proved proper in this many guesses. */
    private static final int MOST_GUESSES = 40;

    private final Engines engines;
    private final RecipePlan plan;
    private final long seed;
    private final Meter meter;
    private @Nullable DraftCounter counter;

    GenerationWorker(Engines engines, RecipePlan plan, long seed, Meter meter) {
        this.engines = engines;
        this.plan = plan;
        this.seed = seed;
        this.meter = meter;
    }

    /** Makes the attempts with these numbers. */
    List<Attempt> make(long from, long to) {
        List<SplittableRandom> randoms = LongStream.range(from, to)
                .mapToObj(number -> RandomChoices.forTask(seed, number))
                .toList();
        if (Hunt.isNeededFor(plan)) {
            return randoms.stream()
                    .map(random -> Hunt.attempt(engines, plan, random, meter))
                    .toList();
        }
        return plan.fitsLanes() && engines.fitsBatch(plan.recipe.blank)
                ? makeTogether(randoms)
                : randoms.stream().map(this::makeAlone).toList();
    }

    private Attempt makeAlone(SplittableRandom random) {
        SolutionFiller filler = new SolutionFiller(engines, plan, random, meter);
        CompiledPuzzle solved = filler.solved();
        if (solved == null) {
            return new Attempt(null, plan.effortOfAttempt() + filler.wasted());
        }
        CompiledPuzzle blank = solved.withoutGivens();
        int[] allowed = blank.problem().candidates();
        boolean exact = plan.size() <= LARGEST_MINIMAL;
        Search search = (exact ? engines : SolutionFiller.narrowing(engines)).search(blank);
        BoundedSearch bounded = new BoundedSearch(search, meter, null);
        ClueRemoval removal = startRemoval(blank, solved.problem().givens(), random);
        while (removal.advance()) {
            removal.settle(
                    exact
                            ? removal.isProper(search, allowed, meter)
                            : bounded.run(removal.candidates(allowed), 2, MOST_GUESSES)
                                    && bounded.found().size() == 1);
        }
        return judge(blank, removal, random);
    }

    /** Many removals at once fill the lanes. Only counts are used. */
    private List<Attempt> makeTogether(List<SplittableRandom> randoms) {
        CompiledPuzzle blank = plan.blank;
        RandomNineByNine nines = new RandomNineByNine();
        List<ClueRemoval> removals = randoms.stream()
                .map(random -> startRemoval(blank, nines.fill(random, meter), random))
                .toList();
        counter = counter == null ? new DraftCounter(engines, blank, meter) : counter;
        ClueRemoval.finishTogether(removals, counter);
        List<Attempt> attempts = new ArrayList<>();
        for (int index = 0; index < removals.size(); index++) {
            attempts.add(judge(blank, removals.get(index), randoms.get(index)));
        }
        return attempts;
    }

    private ClueRemoval startRemoval(CompiledPuzzle blank, byte[] solution, SplittableRandom random) {
        int[] order = RandomChoices.order(plan.groups.length, random);
        return new ClueRemoval(
                blank.problem().houses(), solution, solution.clone(), plan.groups, order, plan.recipe.fewestClues);
    }

    private Attempt judge(CompiledPuzzle blank, ClueRemoval removal, SplittableRandom random) {
        long effort = plan.effortOfAttempt();
        Problem problem = blank.problem().withGivens(removal.givens());
        boolean accepted = hasFittingClues(problem);
        int score = 0;
        if (accepted && plan.difficulty.asksAnything()) {
            BoardLayout layout = BoardLayout.of(problem);
            if (needsEasing()) {
                Reasoner first = new Reasoner(problem, layout, plan.techniques, plan.difficulty.ceiling(), meter);
                problem = eased(problem, removal.solution(), first, random);
                effort += first.effort();
            }
            Reasoner reasoner = new Reasoner(problem, layout, plan.techniques, plan.difficulty.ceiling(), meter);
            accepted = hasFittingClues(problem) && plan.difficulty.accepts(reasoner);
            effort += reasoner.effort();
            score = reasoner.board().isSolved() ? reasoner.score() : Reasoner.ANY_SCORE;
        }
        Puzzle puzzle = accepted ? blank.withGivens(problem.givens()).puzzle() : null;
        boolean lumpy = puzzle != null && plan.recipe.spreadsGivens && !GentleLevel.isWellSpread(puzzle);
        return new Attempt(lumpy ? null : puzzle, effort, score);
    }

    private boolean hasFittingClues(Problem problem) {
        int blanks = 0;
        for (byte digit : problem.givens()) {
            blanks += digit == 0 ? 1 : 0;
        }
        return blanks > 0 && problem.givens().length - blanks <= plan.recipe.mostClues;
    }

    /**
     * Small classic puzzles come in nearly every difficulty as they are. So do small killers from the medium level on, and
     * their solvers expect no givens. Others are mostly too hard.
     */
    private boolean needsEasing() {
        Technique easiest = plan.recipe.killer ? Technique.REQUIRED_DIGIT : Technique.HIDDEN_SINGLE;
        return plan.difficulty.hasCeiling()
                && (plan.size() > 9
                        || plan.blank.problem().geometry().cellCount() > 81
                        || !(plan.isClassic() || plan.recipe.killer)
                        || plan.difficulty.ceiling() < Techniques.score(easiest));
    }

    /** Solves with the steps that are allowed, and gives back a group of givens wherever they run out. */
    private Problem eased(Problem problem, byte[] solution, Reasoner reasoner, SplittableRandom random) {
        byte[] givens = problem.givens().clone();
        Board board = reasoner.board();
        reasoner.finish(null);
        for (int index : RandomChoices.order(plan.groups.length, random)) {
            if (Arrays.stream(plan.groups[index]).anyMatch(board::isOpen)) {
                for (int cell : plan.groups[index]) {
                    givens[cell] = solution[cell];
                    if (board.isOpen(cell)) {
                        board.place(cell, solution[cell]);
                    }
                }
                reasoner.finish(null);
            }
        }
        return problem.withGivens(givens);
    }
}

package org.shudu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Chance;
import org.shudu.engine.Meter;
import org.shudu.engine.Search;
import org.shudu.engine.kernel.Batch;
import org.shudu.engine.kernel.Kernels;
import org.shudu.engine.logic.Board;
import org.shudu.engine.logic.Layout;
import org.shudu.engine.making.BoundedSearch;
import org.shudu.engine.making.Dig;
import org.shudu.engine.making.NineByNine;

/** One thread's attempts at a plan: set up a solved puzzle, dig out its givens, and see if it is what was asked for. */
final class Workshop {
    /**
     * What came of an attempt.
     *
     * @param puzzle the puzzle, or null if it missed the recipe
     * @param effort about how many microseconds it took, but the same on every run
     */
    record Attempt(@Nullable Puzzle puzzle, long effort) {}

    /** Above this size, proving that a given is needed can take hours. */
    static final int LARGEST_MINIMAL = 12;

    /** There, a given goes only if the whole puzzle can still be proved proper in this many guesses. */
    private static final int MOST_GUESSES = 40;

    private final Engines engines;
    private final RecipePlan plan;
    private final long seed;
    private final Meter meter;
    private final Kernels kernels = new Kernels();

    Workshop(Engines engines, RecipePlan plan, long seed, Meter meter) {
        this.engines = engines;
        this.plan = plan;
        this.seed = seed;
        this.meter = meter;
    }

    /** Makes the attempts with these numbers. */
    List<Attempt> make(long from, long to) {
        List<SplittableRandom> randoms = LongStream.range(from, to)
                .mapToObj(number -> Chance.forTask(seed, number))
                .toList();
        return plan.fitsLanes() && engines.fitsBatch(plan.recipe.blank)
                ? makeTogether(randoms)
                : randoms.stream().map(this::makeAlone).toList();
    }

    private Attempt makeAlone(SplittableRandom random) {
        Filler filler = new Filler(engines, plan, random, meter);
        Puzzle solved = filler.solved();
        if (solved == null) {
            return new Attempt(null, plan.effortOfAttempt() + filler.wasted());
        }
        Puzzle blank = solved.withoutGivens();
        int[] allowed = blank.candidates();
        boolean exact = plan.size() <= LARGEST_MINIMAL;
        Search search = (exact ? engines : Filler.narrowing(engines)).search(blank);
        BoundedSearch bounded = new BoundedSearch(search, meter, null);
        Dig dig = startDig(blank, solved.givens().digits(), random);
        while (dig.advance()) {
            dig.settle(
                    exact
                            ? dig.isProper(search, allowed, meter)
                            : bounded.run(dig.candidates(allowed), 2, MOST_GUESSES)
                                    && bounded.found().size() == 1);
        }
        return judge(blank, dig, random);
    }

    /** Asks the next question of every dig in one batch, which fills the lanes. Only counts are used. */
    private List<Attempt> makeTogether(List<SplittableRandom> randoms) {
        Puzzle blank = plan.recipe.blank;
        NineByNine nines = new NineByNine();
        List<Dig> digs = randoms.stream()
                .map(random -> startDig(blank, nines.fill(random, meter), random))
                .toList();
        List<Dig> asking = new ArrayList<>(digs);
        for (asking.removeIf(dig -> !dig.advance()); !asking.isEmpty(); asking.removeIf(dig -> !dig.advance())) {
            byte[][] grids = new byte[asking.size()][];
            Arrays.setAll(grids, index -> asking.get(index).givens());
            Batch batch = new Batch(grids, 2, Batch.Keep.NONE);
            engines.run(batch, kernels, meter);
            for (int index = 0; index < grids.length; index++) {
                Dig dig = asking.get(index);
                dig.settle(
                        batch.count(index) == Batch.UNFINISHED
                                ? dig.isProper(engines.search(blank), blank.candidates(), meter)
                                : batch.count(index) == 1);
            }
        }
        List<Attempt> attempts = new ArrayList<>();
        for (int index = 0; index < digs.size(); index++) {
            attempts.add(judge(blank, digs.get(index), randoms.get(index)));
        }
        return attempts;
    }

    private Dig startDig(Puzzle blank, byte[] solution, SplittableRandom random) {
        int[] order = Chance.order(plan.groups.length, random);
        return new Dig(blank.houses(), solution, solution.clone(), plan.groups, order, plan.recipe.fewestClues);
    }

    private Attempt judge(Puzzle blank, Dig dig, SplittableRandom random) {
        long effort = plan.effortOfAttempt();
        Puzzle puzzle = blank.withGivens(new Grid(blank.shape(), dig.givens()));
        if (!hasFittingClues(puzzle)) {
            return new Attempt(null, effort);
        }
        if (!plan.difficulty.asksAnything()) {
            return new Attempt(puzzle, effort);
        }
        Layout layout = RatedRules.layout(puzzle);
        if (needsEasing()) {
            Reasoner first = new Reasoner(puzzle, layout, plan.difficulty.ceiling(), meter);
            puzzle = eased(puzzle, dig.solution(), first, random);
            effort += first.effort();
        }
        Reasoner reasoner = new Reasoner(puzzle, layout, plan.difficulty.ceiling(), meter);
        boolean accepted = hasFittingClues(puzzle) && plan.difficulty.accepts(reasoner);
        return new Attempt(accepted ? puzzle : null, effort + reasoner.effort());
    }

    private boolean hasFittingClues(Puzzle puzzle) {
        int blanks = 0;
        for (byte digit : puzzle.givens().digits()) {
            blanks += digit == 0 ? 1 : 0;
        }
        return blanks > 0 && puzzle.shape().cellCount() - blanks <= plan.recipe.mostClues;
    }

    /** Small classic puzzles come in every difficulty as they are. Others are mostly too hard. */
    private boolean needsEasing() {
        return plan.difficulty.hasCeiling()
                && (plan.size() > 9
                        || !plan.isClassic()
                        || plan.difficulty.ceiling() < Technique.HIDDEN_SINGLE.score());
    }

    /** Solves with the steps that are allowed, and gives back a group of givens wherever they run out. */
    private Puzzle eased(Puzzle puzzle, byte[] solution, Reasoner reasoner, SplittableRandom random) {
        byte[] givens = puzzle.givens().digits().clone();
        Board board = reasoner.board();
        reasoner.finish(null);
        for (int index : Chance.order(plan.groups.length, random)) {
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
        return puzzle.withGivens(new Grid(puzzle.shape(), givens));
    }
}

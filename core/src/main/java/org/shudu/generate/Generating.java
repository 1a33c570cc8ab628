package org.shudu.generate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.TechniqueSet;
import org.shudu.UnmetRecipeException;
import org.shudu.problem.compile.Internals;
import org.shudu.runtime.Halt;
import org.shudu.runtime.Meter;
import org.shudu.runtime.Workers;
import org.shudu.solve.Engines;

/**
 * The source of an endless stream of new puzzles. Attempts are numbered, and each depends only on its number and the
 * seed; so threads may share them in any way, and the stream is those that succeed, in order.
 */
public final class Generating extends Spliterators.AbstractSpliterator<Puzzle> {
    private static final long ROUND_NANOS = 100_000_000;

    /** Enough removals side by side to keep the vector lanes full. */
    private static final int LONGEST_SLICE = 2048;

    private static final int LONGEST_ROUND = 8 * LONGEST_SLICE;

    /** The effort after which to give up on the next puzzle, unless the budget allows more. */
    private static final long PATIENCE = 15_000_000;

    /** Once puzzles have come, only a wait of this many times the usual shows that no more will. */
    private static final int LONGEST_WAIT = 25;

    private static final int FEWEST_ATTEMPTS = 3;

    /** There are so few 4x4 puzzles that trying longer shows nothing new. */
    private static final int MOST_ATTEMPTS_AT_4X4 = 20_000;

    /** Killers take far longer. Without a timeout, this many that are all too easy end the search. */
    private static final int MOST_EASIER_KILLERS = 3000;

    private final Engines engines;
    private final RecipePlan plan;
    private final long seed;
    private final long nanosEach;
    private final long patience;
    private final Meter meter;
    private final Queue<GenerationWorker.Attempt> ready = new ArrayDeque<>();
    private final SeenPuzzles seen = new SeenPuzzles();
    private @Nullable FourByFours rare;
    private long attempts;
    private long puzzles;
    private long totalEffort;
    private int roundSize = 1;

    /** A source with so much time for each puzzle. The meter is that of the whole stream. */
    public Generating(
            Engines engines, RecipeChoices recipe, TechniqueSet techniques, long seed, long nanosEach, Meter meter) {
        super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
        this.engines = engines;
        this.seed = seed;
        plan = new RecipePlan(recipe, techniques);
        this.nanosEach = nanosEach;
        patience = nanosEach == Long.MAX_VALUE ? PATIENCE : Math.max(PATIENCE, nanosEach / 1000);
        this.meter = meter;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Puzzle> action) {
        meter.adopt();
        action.accept(Halt.asException(this::next));
        return true;
    }

    /** The work is shared among threads already. */
    @Override
    public @Nullable Spliterator<Puzzle> trySplit() {
        return null;
    }

    private Puzzle next() {
        meter.check();
        if (rare != null) {
            return rare.next();
        }
        Meter clock = null;
        long effort = 0;
        long allowed = Math.max(patience, totalEffort / Math.max(puzzles, 1) * LONGEST_WAIT);
        boolean repeats = false;
        int hardest = 0;
        for (long failures = 0; ; failures++) {
            if (puzzles == 0 && FourByFours.covers(plan)) {
                if (plan.recipe.killer && failures == FourByFours.KILLERS_FIRST) {
                    FourByFours.checkKiller(engines, plan, meter.part(nanosEach));
                } else if (!plan.recipe.killer && (failures == FourByFours.ATTEMPTS_FIRST || effort > allowed)) {
                    rare = FourByFours.census(engines, plan, seed, meter.part(nanosEach));
                    return rare.next();
                }
            }
            boolean exhausted = plan.size() == 4
                    && (failures == MOST_ATTEMPTS_AT_4X4
                            || (failures == MOST_EASIER_KILLERS
                                    && nanosEach == Long.MAX_VALUE
                                    && areEasierKillers(hardest)));
            if (exhausted || (effort > allowed && failures >= FEWEST_ATTEMPTS)) {
                throw new UnmetRecipeException(
                        repeats ? Message.of("recipe.no-more", failures) : tooRare(failures, hardest));
            }
            if (ready.isEmpty()) {
                clock = clock == null ? meter.part(nanosEach) : clock;
                runRound(clock);
            }
            GenerationWorker.Attempt attempt = ready.remove();
            Puzzle puzzle = attempt.puzzle();
            if (puzzle != null && seen.add(Internals.digits(puzzle.givens()), puzzle.rules())) {
                puzzles++;
                totalEffort += effort;
                return puzzle;
            }
            repeats |= puzzle != null;
            effort += attempt.effort();
            hardest = Math.max(hardest, attempt.score());
        }
    }

    private boolean areEasierKillers(int hardest) {
        return plan.recipe.killer && puzzles == 0 && hardest > 0 && hardest < plan.difficulty.floor();
    }

    /** Of a 4x4 people expect a proof, so a killer says why there is none, and what the attempts showed. */
    private Message tooRare(long failures, int hardest) {
        if (!plan.recipe.killer || !FourByFours.covers(plan)) {
            return Message.of("recipe.too-rare", failures);
        }
        return areEasierKillers(hardest)
                ? Message.of("recipe.4x4-killers-easier", failures, hardest / 10.0, plan.difficulty.floor() / 10.0)
                : Message.of("recipe.4x4-killers-unlike", failures);
    }

    /** Rounds start with one attempt and grow while they are quick, so that little is made in vain. */
    private void runRound(Meter clock) {
        long start = System.nanoTime();
        int count = roundSize;
        int slices = plan.fitsLanes()
                ? Math.max((count + LONGEST_SLICE - 1) / LONGEST_SLICE, Math.min(engines.threads(), count))
                : Math.min(count, 8 * engines.threads());
        List<List<GenerationWorker.Attempt>> made = new ArrayList<>(Collections.nCopies(slices, List.of()));
        Workers.run(engines.threads(), slices, clock, () -> {
            GenerationWorker workshop = new GenerationWorker(engines.sharedAmong(engines.threads()), plan, seed, clock);
            return slice -> made.set(
                    slice, workshop.make(attempts + count * slice / slices, attempts + count * (slice + 1) / slices));
        });
        made.forEach(ready::addAll);
        attempts += count;
        long fitting = count * Math.min(ROUND_NANOS, nanosEach / 8) / Math.max(System.nanoTime() - start, 1);
        roundSize = (int) Math.min(Math.min(2L * count, LONGEST_ROUND), Math.max(fitting, engines.threads()));
    }
}

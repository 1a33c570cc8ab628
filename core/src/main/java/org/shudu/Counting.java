package org.shudu;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Halt;
import org.shudu.engine.Meter;
import org.shudu.engine.Share;
import org.shudu.engine.count.SearchCensus;
import org.shudu.engine.count.Tally;
import org.shudu.engine.kernel.Batch;

/** How many solutions has this puzzle? A short search comes first; then a sum if there is one, or else a long search. */
final class Counting implements Question<Count> {
    /** About what the cheapest sum costs, and more than most counts need. */
    private static final long QUICK_NANOS = 5_000_000;

    /** Up to this limit, one thread's search is over before a sum or a shared search has begun. */
    private static final long SMALL_LIMIT = 1000;

    private final Engines engines;
    private final long limit;

    Counting(Engines engines, Budget budget) {
        this.engines = engines;
        limit = budget.limit();
    }

    Count count(Puzzle puzzle, Meter meter) {
        Count quick = answerBeside(puzzle, meter);
        return quick != null ? quick : answer(puzzle, meter);
    }

    @Override
    public List<@Nullable Count> answerInKernel(List<Puzzle> puzzles, Consumer<Batch> kernel) {
        Batch batch = new Batch(Question.grids(puzzles), limit, Batch.Keep.NONE);
        kernel.accept(batch);
        List<@Nullable Count> counts = new ArrayList<>(batch.size());
        for (int grid = 0; grid < batch.size(); grid++) {
            counts.add(batch.count(grid) == Batch.UNFINISHED ? null : counted(batch.count(grid)));
        }
        return counts;
    }

    @Override
    public @Nullable Count answerBeside(Puzzle puzzle, Meter meter) {
        // Every 4x4 is quick, even in a JVM too cold to show it.
        boolean isSmall = limit <= SMALL_LIMIT || puzzle.shape().size() <= 4;
        Meter quick = meter.part(isSmall ? Long.MAX_VALUE : QUICK_NANOS);
        try {
            quick.check();
            return counted(Tally.count(engines.search(puzzle), puzzle.candidates(), limit, quick));
        } catch (Halt halt) {
            if (meter.isOutOfTime()) {
                return cutShort(quick, halt);
            }
            boolean mayBeHard = puzzle.shape().size() > 9 || !puzzle.rules().isEmpty();
            return mayBeHard && quick.solutions() < SMALL_LIMIT ? countIfFew(puzzle, meter) : null;
        }
    }

    /** A hard grid with few solutions needs one search that learns as it goes: its branches would each start afresh. */
    private @Nullable Count countIfFew(Puzzle puzzle, Meter meter) {
        Meter alone = meter.part(Long.MAX_VALUE);
        try {
            long found = Tally.count(engines.search(puzzle), puzzle.candidates(), SMALL_LIMIT, alone);
            return found < SMALL_LIMIT ? counted(found) : null;
        } catch (Halt halt) {
            return cutShort(alone, halt);
        }
    }

    @Override
    public Count answer(Puzzle puzzle, Meter meter) {
        return answer(puzzle, Share.WHOLE, meter);
    }

    Count answer(Puzzle puzzle, Share share, Meter meter) {
        Sums sums = new Sums(engines);
        try {
            if (limit != Long.MAX_VALUE) {
                meter.stopAt(limit);
            }
            if (!sums.fit(puzzle)) {
                return counted(new SearchCensus(
                                () -> engines.search(puzzle),
                                puzzle.candidates(),
                                share,
                                limit,
                                engines.threads(),
                                meter)
                        .count());
            }
            return counted(sums.count(puzzle, share, meter));
        } catch (Halt halt) {
            return cutShort(meter, halt);
        }
    }

    @Override
    public Count stopped(Stop reason) {
        return new Count.AtLeast(BigInteger.ZERO, reason);
    }

    private Count cutShort(Meter meter, Halt halt) {
        return reachesLimit(meter.total()) ? counted(limit) : new Count.AtLeast(meter.total(), Stop.of(halt));
    }

    private Count counted(long solutions) {
        BigInteger value = BigInteger.valueOf(Math.min(solutions, limit));
        return solutions >= limit ? new Count.AtLeast(value, Stop.LIMIT) : new Count.Exact(value);
    }

    private Count counted(BigInteger solutions) {
        return reachesLimit(solutions) ? counted(limit) : new Count.Exact(solutions);
    }

    private boolean reachesLimit(BigInteger solutions) {
        return limit != Long.MAX_VALUE && solutions.compareTo(BigInteger.valueOf(limit)) >= 0;
    }
}

package org.shudu;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Halt;
import org.shudu.engine.Meter;
import org.shudu.engine.SearchCount;
import org.shudu.engine.kernel.Batch;

/** How many solutions has this puzzle? */
final class Counting implements Question<Count> {
    /** A count that takes longer than this is worth sharing among threads. */
    private static final long QUICK_NANOS = 10_000_000;

    private final Engines engines;
    private final long limit;

    Counting(Engines engines, Budget budget) {
        this.engines = engines;
        limit = budget.limit();
    }

    /** Tries this thread first, since most counts take less time than starting another. */
    Count count(Puzzle puzzle, Meter meter) {
        Count quick = answerBeside(puzzle, meter);
        return quick != null ? quick : answer(puzzle, meter);
    }

    @Override
    public Batch toBatch(byte[][] grids) {
        return new Batch(grids, limit, false);
    }

    @Override
    public @Nullable Count fromBatch(Puzzle puzzle, Batch batch, int grid) {
        return batch.count(grid) == Batch.UNFINISHED ? null : counted(batch.count(grid));
    }

    @Override
    public @Nullable Count answerBeside(Puzzle puzzle, Meter meter) {
        Meter quick = meter.part(QUICK_NANOS);
        try {
            quick.check();
            return counted(SearchCount.alone(engines.search(puzzle), puzzle.candidates(), limit, quick));
        } catch (Halt halt) {
            return meter.isOutOfTime() ? cutShort(quick, halt) : null;
        }
    }

    @Override
    public Count answer(Puzzle puzzle, Meter meter) {
        try {
            return counted(SearchCount.shared(
                    () -> engines.search(puzzle), puzzle.candidates(), limit, engines.threads(), meter));
        } catch (Halt halt) {
            return cutShort(meter, halt);
        }
    }

    @Override
    public Count stopped(Stop reason) {
        return new Count.AtLeast(BigInteger.ZERO, reason);
    }

    private Count cutShort(Meter meter, Halt halt) {
        return meter.solutions() >= limit
                ? counted(limit)
                : new Count.AtLeast(BigInteger.valueOf(meter.solutions()), Stop.of(halt));
    }

    private Count counted(long solutions) {
        BigInteger value = BigInteger.valueOf(solutions);
        return solutions == limit ? new Count.AtLeast(value, Stop.LIMIT) : new Count.Exact(value);
    }
}

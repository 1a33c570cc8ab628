package org.shudu.engine.band;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.shudu.engine.Meter;
import org.shudu.engine.Workers;

/**
 * One pass over all the terms of a plan, without the lead band's factor.
 *
 * <p>The middle stack's triples fall into <i>groups</i> by their kind in the lead band, and the inner stack's into
 * <i>runs</i>. That factor is the same throughout a group and a run, so the pass adds up the other two bands' products
 * there, and leaves the rest to a {@link Receiver}.
 */
final class Pass {
    /** Takes one worker's sums. */
    interface Receiver {
        /** Takes part of the sums for an outer triple and a group: one for each run, at {@code first + run * stride}. */
        void accept(int triple, int group, int[] sums, int first, int stride);

        /** Ends a task. */
        void flush();
    }

    private static final int TASKS_PER_THREAD = 8;
    private static final long BYTES_PER_WORKER = 16 << 20;
    private static final long BYTES_SHARED = 200 << 20;

    private final int threads;
    private final Meter meter;
    private final int[] outer;
    private final int[][] groups;
    private final int[][] runs;
    private final Factor left;
    private final Factor right;

    Pass(Plan plan, int threads, Meter meter) {
        long affordable = (Runtime.getRuntime().maxMemory() - BYTES_SHARED) / BYTES_PER_WORKER;
        this.threads = (int) Math.max(1, Math.min(threads, affordable));
        this.meter = meter;
        outer = plan.outerTriples();
        groups = withoutEmpty(plan.middleStack().byKind(plan.lead()));
        runs = withoutEmpty(plan.innerStack().byKind(plan.lead()));
        left = new Factor(plan, (plan.lead() + 1) % 3, runs, this.threads, meter);
        right = new Factor(plan, (plan.lead() + 2) % 3, runs, this.threads, meter);
    }

    private static int[][] withoutEmpty(int[][] lists) {
        return Arrays.stream(lists).filter(list -> list.length > 0).toArray(int[][]::new);
    }

    /** The outer triples. */
    int[] outer() {
        return outer;
    }

    /** The middle triples of each group. Groups and runs are numbered as places on the lead band's axes. */
    int[][] groups() {
        return groups;
    }

    /** The inner triples of each run. */
    int[][] runs() {
        return runs;
    }

    Factor left() {
        return left;
    }

    Factor right() {
        return right;
    }

    /** Runs the pass, which takes the meter's fraction from one share of the whole work to another. */
    void run(RunSums loop, double fromShare, double toShare, Supplier<Receiver> newReceiver) {
        int blocks = (outer.length + 2 * loop.lanes() - 1) / (2 * loop.lanes());
        int parts = (TASKS_PER_THREAD * threads + blocks - 1) / Math.max(blocks, 1);
        AtomicInteger done = new AtomicInteger();
        Workers.run(threads, blocks * parts, meter, () -> {
            IntConsumer worker = new Block(this, loop, parts, newReceiver.get(), meter);
            return worker.andThen(task ->
                    meter.setFraction(fromShare + (toShare - fromShare) * done.incrementAndGet() / (blocks * parts)));
        });
    }
}

package org.shudu.count.band;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.runtime.Meter;
import org.shudu.runtime.Workers;

/**
 * One pass over all the terms of a plan, without the factor of one band: the <i>lead</i>.
 *
 * <p>The middle stack's triples are bundled into <i>groups</i> by what they have in the lead band, and the inner stack's
 * into <i>runs</i>. That factor is the same throughout a group and a run, so the pass adds up the other two bands'
 * products there, and leaves the rest to a {@link Receiver}.
 */
final class SumPass {
    /** Takes the sums for an outer triple and a group: one for each run, at {@code first + run * stride}. */
    interface Sums {
        void accept(int triple, int group, int[] sums, int first, int stride);
    }

    /** Takes one worker's sums. */
    interface Receiver extends Sums {
        /** Follows the last sums of some outer triples for the groups of one kind, which is at this place on its axis. */
        void endKind(int place);
    }

    /** Tasks this short share the work evenly, and yet repay the setting up of a block. */
    private static final double TASK_NANOS = 40e6;

    private final SumPlan plan;
    private final int[] outer;
    private final TripleBundles groups;
    private final TripleBundles runs;
    private final int[] runOfTerm;
    private final int[] firstTerms;
    private final BandFactor left;
    private final BandFactor right;

    /** Bundles by kind, which is all that a count needs, or by split. */
    SumPass(SumPlan plan, List<BandTable> tables, int lead, boolean bySplit) {
        this.plan = plan;
        Triples stack = plan.outerStack();
        outer = IntStream.of(plan.orbits().triples())
                .boxed()
                .sorted(Comparator.comparingInt(triple -> stack.kind(triple, lead)))
                .mapToInt(Integer::intValue)
                .toArray();
        groups = new TripleBundles(plan.middleStack(), lead, bySplit);
        runs = new TripleBundles(plan.innerStack(), lead, bySplit);
        int[] innerTriples = new int[plan.innerStack().size()];
        runOfTerm = new int[innerTriples.length];
        firstTerms = new int[runs.size() + 1];
        int term = 0;
        for (int run = 0; run < runs.size(); run++) {
            for (int triple : runs.triples(run)) {
                innerTriples[term] = triple;
                runOfTerm[term++] = run;
            }
            firstTerms[run + 1] = term;
        }
        left = new BandFactor(plan, (lead + 1) % 3, tables.get((lead + 1) % 3), innerTriples);
        right = new BandFactor(plan, (lead + 2) % 3, tables.get((lead + 2) % 3), innerTriples);
    }

    /** The outer triples, so ordered that those of one kind in the lead band are neighbours. */
    int[] outer() {
        return outer;
    }

    TripleBundles groups() {
        return groups;
    }

    TripleBundles runs() {
        return runs;
    }

    IntStream termsOf(int run) {
        return IntStream.range(firstTerms[run], firstTerms[run + 1]);
    }

    int runOf(int term) {
        return runOfTerm[term];
    }

    BandFactor left() {
        return left;
    }

    BandFactor right() {
        return right;
    }

    /** Runs the pass with a receiver for each thread, and tells {@code progress} what share of it is done.
     * With mirrors, the sums include their excess. */
    void run(
            RunSums loop,
            @Nullable MirroredTerms mirrors,
            int threads,
            Meter meter,
            DoubleConsumer progress,
            Supplier<Receiver> newReceiver) {
        int blocks = (outer.length - 1 + loop.capacity()) / loop.capacity();
        double wanted = Math.max(plan.blockCost() / TASK_NANOS, (double) threads / Math.max(blocks, 1));
        int parts = (int) Math.ceil(wanted);
        AtomicInteger done = new AtomicInteger();
        Workers.run(threads, blocks * parts, meter, () -> {
            IntConsumer worker = new PassWorker(this, loop, mirrors, parts, newReceiver.get(), meter);
            return worker.andThen(task -> progress.accept((double) done.incrementAndGet() / (blocks * parts)));
        });
    }
}

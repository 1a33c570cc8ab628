package org.shudu.engine.band;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import org.shudu.engine.Meter;

/**
 * The sum of one plan, kept for each outer triple and group so that samples can be drawn from it.
 *
 * <p>It fits a {@code long}. Two solutions that the sum counts never differ just by moving rows within bands and columns
 * within stacks, since a line with a given cannot move and free lines are listed in one order. So it is at most the
 * number of all grids over 6^6, about 1.4 * 10^17; and the additions across triples are checked.
 */
final class Totals {
    private final Plan plan;
    private final Pass pass;
    private final BandTable lead;
    private final long[][] byGroup;
    private final AtomicLongArray byTriple;

    /** Runs the sum. The meter's solutions grow as it goes, each part multiplied by {@code orders}. */
    Totals(Plan plan, RunSums loop, long orders, int threads, Meter meter) {
        this.plan = plan;
        pass = new Pass(plan, threads, meter);
        lead = new BandTable(plan, plan.lead(), threads, meter);
        byGroup = new long[plan.outerStack().size()][];
        byTriple = new AtomicLongArray(byGroup.length);
        for (int triple : pass.outer()) {
            byGroup[triple] = new long[pass.groups().length];
        }
        pass.run(loop, 0, 1, () -> new Pass.Receiver() {
            private long unreported;

            @Override
            public void accept(int triple, int group, int[] sums, int first, int stride) {
                long sum = weigh(triple, group, sums, first, stride);
                byGroup[triple][group] += sum;
                byTriple.addAndGet(triple, sum);
                unreported += sum * plan.orbits().weight(triple);
            }

            @Override
            public void flush() {
                meter.addSolutions(BigInteger.valueOf(unreported).multiply(BigInteger.valueOf(orders)));
                unreported = 0;
            }
        });
    }

    private long weigh(int triple, int group, int[] sums, int first, int stride) {
        short[] sheet = leadSheet(triple);
        int runs = pass.runs().length;
        long sum = 0;
        for (int run = 0; run < runs; run++) {
            sum += (long) sums[first + run * stride] * sheet[group * runs + run];
        }
        return sum;
    }

    Plan plan() {
        return plan;
    }

    Pass pass() {
        return pass;
    }

    /** The lead band's factors for an outer triple, by group and then run. */
    short[] leadSheet(int triple) {
        return lead.sheet(plan.outerStack().kind(triple, plan.lead()));
    }

    /** An outer triple's share, for each group. */
    long[] byGroup(int triple) {
        return byGroup[triple];
    }

    /** An outer triple's share, with those of the triples that it stands for. */
    long weighted(int triple) {
        return Math.multiplyExact(byTriple.get(triple), plan.orbits().weight(triple));
    }

    long sum() {
        long sum = 0;
        for (int triple : pass.outer()) {
            sum = Math.addExact(sum, weighted(triple));
        }
        return sum;
    }
}

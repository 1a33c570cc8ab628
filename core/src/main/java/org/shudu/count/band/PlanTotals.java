package org.shudu.count.band;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.shudu.runtime.Meter;

/**
 * The sum of one plan, kept for each outer triple and group so that samples can be drawn from it.
 *
 * <p>It fits a {@code long}. Two solutions that the sum counts never differ just by moving rows within bands and columns
 * within stacks, since a line with a given cannot move and free lines are listed in one order. So it is at most the
 * number of all grids over 6^6, about 1.4 * 10^17.
 */
final class PlanTotals {
    private final SumPlan plan;
    private final int lead;
    private final SumPass pass;
    private final BandTable leadTable;
    private final BigInteger orders;
    private final long[][] byGroup;
    private final long[] weighted;

    /** Runs the sum. The meter's solutions grow as it goes. */
    PlanTotals(SumPlan plan, RunSums loop, boolean mirrored, int threads, Meter meter) {
        this.plan = plan;
        lead = plan.lead();
        List<BandTable> tables = plan.tables(threads, meter);
        pass = new SumPass(plan, tables, lead, false);
        leadTable = tables.get(lead);
        orders = BigInteger.valueOf(plan.symmetries().lineOrders());
        byGroup = new long[plan.outerStack().size()][];
        for (int triple : pass.outer()) {
            byGroup[triple] = new long[pass.groups().size()];
        }
        MirroredTerms mirrors = mirrored ? new MirroredTerms(pass) : null;
        if (mirrors != null) {
            mirrors.sumExcess(
                    threads,
                    meter,
                    (triple, group, sums, first, stride) ->
                            byGroup[triple][group] -= weigh(triple, group, sums, first, stride));
        }
        pass.run(loop, mirrors, threads, meter, meter::setFraction, () -> new SumPass.Receiver() {
            private long unreported;

            @Override
            public void accept(int triple, int group, int[] sums, int first, int stride) {
                byGroup[triple][group] += weigh(triple, group, sums, first, stride);
                unreported += byGroup[triple][group] * plan.orbits().weight(triple);
            }

            @Override
            public void endKind(int place) {
                meter.addSolutions(BigInteger.valueOf(unreported).multiply(orders));
                unreported = 0;
            }
        });
        weighted = new long[byGroup.length];
        for (int triple : pass.outer()) {
            weighted[triple] =
                    LongStream.of(byGroup[triple]).sum() * plan.orbits().weight(triple);
        }
    }

    private long weigh(int triple, int group, int[] sums, int first, int stride) {
        short[] sheet = leadSheet(triple);
        int row = leadRow(group);
        int runs = pass.runs().size();
        long sum = 0;
        for (int run = 0; run < runs; run++) {
            sum += (long) sums[first + run * stride] * sheet[row + run];
        }
        return sum;
    }

    SumPlan plan() {
        return plan;
    }

    SumPass pass() {
        return pass;
    }

    /** The lead band's factors for an outer triple. */
    short[] leadSheet(int triple) {
        return leadTable.sheet(plan.outerStack().kind(triple, lead));
    }

    /** Where a group's factors start in that sheet, one for each run. */
    int leadRow(int group) {
        return group * leadTable.width();
    }

    /** An outer triple's share, for each group. */
    long[] byGroup(int triple) {
        return byGroup[triple];
    }

    /** An outer triple's share, with those of the triples that it stands for. */
    long weighted(int triple) {
        return weighted[triple];
    }

    BigInteger count() {
        return BigInteger.valueOf(LongStream.of(weighted).sum()).multiply(orders);
    }
}

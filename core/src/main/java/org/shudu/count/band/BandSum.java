package org.shudu.count.band;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.shudu.runtime.Meter;
import org.shudu.runtime.WorkShare;
import org.shudu.search.Census;

/** The band sum of one classic 9x9 grid, planned but not yet run. Its givens must not clash. */
public final class BandSum {
    /** The number of ways to lay the sum out: by rows or by columns, with each of three stacks outermost. */
    public static final int PLANS = 6;

    private static final long BYTES_PER_WORKER = 18 << 20;
    private static final long BYTES_SHARED = 200 << 20;

    private final List<SumPlan> plans = new ArrayList<>();

    /** Plans the sum, in a millisecond or a few. */
    public BandSum(byte[] givens) {
        int[][] inRows = new int[3][3];
        int[][] inColumns = new int[3][3];
        for (int cell = 0; cell < 81; cell++) {
            int digit = givens[cell] - 1;
            if (digit >= 0) {
                inRows[cell / 27][cell % 9 / 3] |= 1 << (cell / 9 % 3 * 9 + digit);
                inColumns[cell % 9 / 3][cell / 27] |= 1 << (cell % 3 * 9 + digit);
            }
        }
        List<Triples> bands = Arrays.stream(inRows).map(Triples::new).toList();
        List<Triples> stacks = Arrays.stream(inColumns).map(Triples::new).toList();
        Symmetries symmetries = Symmetries.of(givens);
        for (int outer = 0; outer < 3; outer++) {
            plans.add(SumPlan.of(false, stacks, bands, outer, symmetries));
            plans.add(SumPlan.of(true, bands, stacks, outer, symmetries));
        }
        plans.sort(Comparator.comparingDouble(SumPlan::cost));
    }

    List<SumPlan> plans() {
        return plans;
    }

    /** Roughly the nanoseconds that the cheapest plan takes on one core with wide vectors. */
    public double cost() {
        return plans.get(0).cost();
    }

    /** Runs a plan: 0 is the cheapest, and the others must agree with it. */
    public Census run(int plan, boolean vector, int threads, Meter meter) {
        return new BandCensus(totals(plans.get(plan), vector, threads, meter));
    }

    /** Counts a share of the cheapest plan. */
    public BigInteger count(WorkShare share, boolean vector, int threads, Meter meter) {
        return totals(plans.get(0).share(share), vector, threads, meter).count();
    }

    private static PlanTotals totals(SumPlan plan, boolean vector, int threads, Meter meter) {
        RunSums loop = loop(vector);
        return new PlanTotals(plan, loop, MirroredTerms.repay(plan, loop), affordable(threads), meter);
    }

    /** The solutions for each digit (from 0) in each of these cells, by cell. Other cells' counts mean nothing. */
    public BigInteger[][] countCandidates(int[] cells, boolean vector, int threads, Meter meter) {
        SumPlan plan = plans.get(0);
        int[] leads = IntStream.range(0, 3)
                .filter(band -> IntStream.of(cells).anyMatch(cell -> plan.reaches(cell, band)))
                .toArray();
        List<BandTable> tables = plan.tables(affordable(threads), meter);
        RunSums loop = loop(vector);
        long[] folded = new long[9 * 81];
        for (int index = 0; index < leads.length; index++) {
            int done = index;
            SumPass pass = new SumPass(plan, tables, leads[done], true);
            List<CandidateSums> workers = Collections.synchronizedList(new ArrayList<>());
            DoubleConsumer progress = share -> meter.setFraction((done + share) / leads.length);
            pass.run(loop, null, affordable(threads), meter, progress, () -> {
                CandidateSums sums = new CandidateSums(plan, leads[done], pass, loop.capacity());
                workers.add(sums);
                return sums;
            });
            workers.forEach(sums -> sums.addTo(folded));
        }
        return plan.symmetries().unfold(folded);
    }

    /** No more threads than the heap has room for. */
    private static int affordable(int threads) {
        return (int) Math.max(
                1, Math.min(threads, (Runtime.getRuntime().maxMemory() - BYTES_SHARED) / BYTES_PER_WORKER));
    }

    private static RunSums loop(boolean vector) {
        return vector ? new VectorRunSums() : new ScalarRunSums();
    }
}

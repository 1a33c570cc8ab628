package org.shudu.engine.band;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shudu.engine.Census;
import org.shudu.engine.Meter;
import org.shudu.engine.Share;

/** The band sum of one classic 9x9 grid, planned but not yet run. Its givens must not clash. */
public final class BandSum {
    /** The number of ways to lay the sum out: by rows or by columns, with each of three stacks outermost. */
    public static final int PLANS = 6;

    private final List<Plan> plans = new ArrayList<>();
    private final int[] unused;

    /** The arrangements of free lines that each counted solution stands for. */
    private final long orders;

    /** Plans the sum, in a millisecond or a few. */
    public BandSum(byte[] givens) {
        int[][] inRows = new int[3][3];
        int[][] inColumns = new int[3][3];
        boolean[] used = new boolean[9];
        for (int cell = 0; cell < 81; cell++) {
            int digit = givens[cell] - 1;
            if (digit >= 0) {
                inRows[cell / 27][cell % 9 / 3] |= 1 << (cell / 9 % 3 * 9 + digit);
                inColumns[cell % 9 / 3][cell / 27] |= 1 << (cell % 3 * 9 + digit);
                used[digit] = true;
            }
        }
        unused = IntStream.range(0, 9).filter(digit -> !used[digit]).toArray();
        List<Triples> bands = Arrays.stream(inRows).map(Triples::new).toList();
        List<Triples> stacks = Arrays.stream(inColumns).map(Triples::new).toList();
        orders = Stream.concat(bands.stream(), stacks.stream())
                .mapToLong(Triples::orders)
                .reduce(1, Math::multiplyExact);
        for (int outer = 0; outer < 3; outer++) {
            plans.add(new Plan(false, stacks, bands, outer, 0, new Orbits(stacks.get(outer), unused)));
            plans.add(new Plan(true, bands, stacks, outer, 0, new Orbits(bands.get(outer), unused)));
        }
        plans.replaceAll(BandSum::withBestLead);
        plans.sort(Comparator.comparingDouble(Plan::cost));
    }

    /** The band with the most triples has the largest entries, which are best kept out of the narrow sums. */
    private static Plan withBestLead(Plan plan) {
        Comparator<Integer> bySize =
                Comparator.comparingInt(band -> plan.bands().get(band).size());
        return plan.withLead(Stream.of(0, 1, 2).max(bySize).orElseThrow());
    }

    /** The work of the cheapest plan, in vector steps. A core takes about a billion a second. */
    public double cost() {
        return plans.get(0).cost();
    }

    /** Runs a plan: 0 is the cheapest, and the others must agree with it. */
    public Census run(int plan, boolean vector, int threads, Meter meter) {
        return new BandCensus(new Totals(plans.get(plan), loop(vector), orders, threads, meter), unused, orders);
    }

    /** Counts a share of the cheapest plan. */
    public BigInteger count(Share share, boolean vector, int threads, Meter meter) {
        Totals totals = new Totals(plans.get(0).share(share), loop(vector), orders, threads, meter);
        return new BandCensus(totals, unused, orders).count();
    }

    /** The solutions for each digit (from 0) in each of these cells, by cell, at the cost of one pass per box. */
    public BigInteger[][] countCandidates(int[] cells, boolean vector, int threads, Meter meter) {
        int[] boxes = IntStream.of(cells)
                .map(cell -> cell / 27 * 3 + cell % 9 / 3)
                .distinct()
                .toArray();
        BigInteger[][] counts = new BigInteger[81][];
        RunSums loop = loop(vector);
        for (int index = 0; index < boxes.length; index++) {
            Plan plan = planFor(boxes[index] / 3, boxes[index] % 3);
            Pass pass = new Pass(plan, threads, meter);
            BoxCounts box = new BoxCounts(plan, pass);
            pass.run(
                    loop,
                    (double) index / boxes.length,
                    (index + 1.0) / boxes.length,
                    () -> box.newReceiver(2 * loop.lanes()));
            box.copyTo(counts, unused, orders);
        }
        return counts;
    }

    private Plan planFor(int band, int stack) {
        Plan cheaper = plans.stream()
                .filter(plan -> plan.outer() == (plan.transposed() ? band : stack))
                .findFirst()
                .orElseThrow();
        return cheaper.withLead(cheaper.transposed() ? stack : band);
    }

    private static RunSums loop(boolean vector) {
        return vector ? new VectorRunSums() : new ScalarRunSums();
    }
}

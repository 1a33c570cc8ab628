package org.shudu.count.band;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.shudu.runtime.Meter;
import org.shudu.runtime.Workers;

/**
 * Halves the inner loop where the inner stack has givens in the lead band alone. Its other two boxes can then trade places,
 * so each term {@code L[a] * R[b]} has a <i>mirror</i> {@code L[b] * R[a]} in the same run, and one product serves both:
 *
 * <pre>
 *   (L + R)[a] * (L + R)[b]  =  L[a] * R[b] + L[b] * R[a]  +  L[a] * L[b] + R[a] * R[b]
 * </pre>
 *
 * <p>The last two products are the <i>excess</i>. Each depends on one row of one sheet, so it is worked out once for each
 * outer kind, and not for each outer and middle triple.
 */
final class MirroredTerms {
    /** Nanoseconds, roughly, for each entry that working out the excess multiplies or adds. */
    private static final double ENTRY = 0.2;

    private final SumPass pass;

    /** By run, one term of each pair of mirrors. */
    private final int[][] kept;

    MirroredTerms(SumPass pass) {
        this.pass = pass;
        int[] lefts = pass.left().columns();
        int[] rights = pass.right().columns();
        kept = new int[pass.runs().size()][];
        for (int run = 0; run < kept.length; run++) {
            // Terms whose two kinds are the same are each other's mirrors.
            int[] alike = pass.termsOf(run)
                    .filter(term -> lefts[term] == rights[term])
                    .toArray();
            kept[run] = IntStream.concat(
                            pass.termsOf(run).filter(term -> lefts[term] < rights[term]),
                            Arrays.stream(alike, 0, alike.length / 2))
                    .toArray();
        }
    }

    /** Whether the plan's terms have mirrors. */
    static boolean exist(SumPlan plan) {
        return plan.innerStack().isBlankOutside(plan.lead());
    }

    /** Whether they also save more than their excess costs. */
    static boolean repay(SumPlan plan, RunSums loop) {
        int outers = plan.orbits().triples().length;
        double saved = Math.ceil((double) outers / loop.capacity()) * plan.blockCost() / 2;
        double entries = Splits.KINDS
                * (plan.innerStack().size() + 2.0 * plan.middleStack().size());
        return exist(plan) && saved > ENTRY * entries * Math.min(outers, Splits.KINDS);
    }

    IntStream keptOf(int run) {
        return IntStream.of(kept[run]);
    }

    /** Hands over the excess of every outer triple and group: once for the left factor, and once for the right. */
    void sumExcess(int threads, Meter meter, SumPass.Sums receiver) {
        for (BandFactor factor : new BandFactor[] {pass.left(), pass.right()}) {
            int[] outers = pass.outer();
            int[][] byKind = InverseIndex.byValue(
                    IntStream.of(outers).map(factor::outerKind).toArray(), Splits.KINDS);
            Workers.run(threads, byKind.length, meter, () -> new Worker(factor, byKind, receiver));
        }
    }

    /** Takes the outer kinds in turn. Its long loops run over whole arrays, which the compiler vectorises by itself. */
    private final class Worker implements IntConsumer {
        private final BandFactor factor;
        private final int[][] byKind;
        private final SumPass.Sums receiver;
        private final int width;

        /** The sheet by column and row, without its peak; then the excess by row and run. */
        private final int[][] columns;

        private final int[][] excess;

        Worker(BandFactor factor, int[][] byKind, SumPass.Sums receiver) {
            this.factor = factor;
            this.byKind = byKind;
            this.receiver = receiver;
            width = factor.table().width();
            int rows = factor.table().sheetLength() / width;
            columns = new int[width][rows];
            excess = new int[rows][kept.length];
        }

        @Override
        public void accept(int kind) {
            if (byKind[kind].length == 0) {
                return;
            }
            transpose(pass.outer()[byKind[kind][0]]);
            for (int run = 0; run < kept.length; run++) {
                sumRun(run);
            }
            for (int group = 0; group < pass.groups().size(); group++) {
                int[] sums = new int[kept.length];
                for (int middle : pass.groups().triples(group)) {
                    add(sums, excess[factor.row(middle) / width]);
                }
                for (int place : byKind[kind]) {
                    receiver.accept(pass.outer()[place], group, sums, 0, 1);
                }
            }
        }

        private void transpose(int outerTriple) {
            short[] sheet = factor.sheet(outerTriple);
            for (int column = 0; column < width; column++) {
                int[] entries = columns[column];
                for (int row = 0; row < entries.length; row++) {
                    entries[row] = sheet[row * width + column];
                }
            }
            int peak = factor.peak(outerTriple);
            if (peak >= 0) {
                columns[peak % width][peak / width] = 0;
            }
        }

        private void sumRun(int run) {
            int[] sums = new int[excess.length];
            for (int term : kept[run]) {
                addProducts(
                        sums,
                        columns[pass.left().columns()[term]],
                        columns[pass.right().columns()[term]]);
            }
            for (int row = 0; row < sums.length; row++) {
                excess[row][run] = sums[row];
            }
        }
    }

    private static void addProducts(int[] sums, int[] some, int[] others) {
        for (int index = 0; index < sums.length; index++) {
            sums[index] += some[index] * others[index];
        }
    }

    private static void add(int[] sums, int[] addends) {
        for (int index = 0; index < sums.length; index++) {
            sums[index] += addends[index];
        }
    }
}

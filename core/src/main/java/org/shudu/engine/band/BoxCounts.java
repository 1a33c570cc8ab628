package org.shudu.engine.band;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Counts the solutions for every digit in every cell of one box, in one pass: the box where the plan's outer stack meets
 * its lead band. The pass yields the weight of each way that the other bands can leave this one; crossing that with the
 * band's own triples tells how often each row split meets each column split there, which fills the box.
 */
final class BoxCounts {
    private final Plan plan;
    private final Pass pass;
    private final int[][] byOuterKind;
    private final int[][] groupCrossings;
    private final int[][] runCrossings;

    /** By row, column and digit. Each is part of the sum, which fits a {@code long} (see {@link Totals}). */
    private final long[][][] counts = new long[3][3][9];

    BoxCounts(Plan plan, Pass pass) {
        this.plan = plan;
        this.pass = pass;
        byOuterKind = plan.bands().get(plan.lead()).byKind(plan.outer());
        groupCrossings = new Axis(plan.middleStack(), plan.lead()).crossings();
        runCrossings = new Axis(plan.innerStack(), plan.lead()).crossings();
    }

    /** A receiver for one worker of the pass, which takes this many outer triples at once. */
    Pass.Receiver newReceiver(int block) {
        return new Weights(block);
    }

    /** After the pass, writes the box's counts by cell and digit, from 0. */
    void copyTo(BigInteger[][] byCell, int[] unused, long orders) {
        for (int cell = 0; cell < 9; cell++) {
            int[] rows = alike(cell / 3, plan.bands().get(plan.lead()).freeLines());
            int[] columns = alike(cell % 3, plan.outerStack().freeLines());
            BigInteger[] byDigit = new BigInteger[9];
            Arrays.setAll(byDigit, digit -> mean(rows, columns, alike(digit, unused), orders));
            byCell[plan.cell(plan.lead(), cell / 3, plan.outer(), cell % 3)] = byDigit;
        }
    }

    private static int[] alike(int member, int[] interchangeable) {
        return IntStream.of(interchangeable).anyMatch(each -> each == member) ? interchangeable : new int[] {member};
    }

    /** The sum counted one arrangement of whatever is interchangeable, so those share their counts equally. */
    private BigInteger mean(int[] rows, int[] columns, int[] digits, long orders) {
        BigInteger sum = BigInteger.ZERO;
        for (int row : rows) {
            for (int column : columns) {
                for (int digit : digits) {
                    sum = sum.add(BigInteger.valueOf(counts[row][column][digit]));
                }
            }
        }
        long members = (long) rows.length * columns.length * digits.length;
        return sum.multiply(BigInteger.valueOf(orders)).divide(BigInteger.valueOf(members));
    }

    private void cross(int columnSplit, long[] weights) {
        Triples band = plan.bands().get(plan.lead());
        int middleBox = plan.middle();
        int innerBox = plan.inner();
        int runs = pass.runs().length;
        long[][][] found = new long[3][3][9];
        for (int kind : Splits.crossing(Splits.kind(columnSplit))) {
            for (int triple : byOuterKind[kind]) {
                long solutions = 0;
                for (int group : groupCrossings[band.kind(triple, middleBox)]) {
                    for (int run : runCrossings[band.kind(triple, innerBox)]) {
                        solutions += weights[group * runs + run];
                    }
                }
                for (int cell = 0; cell < 9; cell++) {
                    int digit = Splits.meeting(band.split(triple, plan.outer()), cell / 3, columnSplit, cell % 3);
                    found[cell / 3][cell % 3][digit] += solutions;
                }
            }
        }
        add(found);
    }

    private synchronized void add(long[][][] found) {
        for (int index = 0; index < 81; index++) {
            counts[index / 27][index / 9 % 3][index % 9] += found[index / 27][index / 9 % 3][index % 9];
        }
    }

    /** A task's sums by group and run, merged where its outer triples have the same split in the box. */
    private final class Weights implements Pass.Receiver {
        private final int[] splits;
        private final long[][] weights;
        private int used;

        Weights(int block) {
            splits = new int[block];
            weights = new long[block][];
        }

        @Override
        public void accept(int triple, int group, int[] sums, int first, int stride) {
            long[] target = weightsOf(plan.outerStack().split(triple, plan.lead()));
            long weight = plan.orbits().weight(triple);
            int runs = pass.runs().length;
            for (int run = 0; run < runs; run++) {
                target[group * runs + run] += weight * sums[first + run * stride];
            }
        }

        private long[] weightsOf(int split) {
            for (int slot = 0; slot < used; slot++) {
                if (splits[slot] == split) {
                    return weights[slot];
                }
            }
            if (weights[used] == null) {
                weights[used] = new long[pass.groups().length * pass.runs().length];
            }
            splits[used] = split;
            return weights[used++];
        }

        @Override
        public void flush() {
            for (; used > 0; used--) {
                cross(splits[used - 1], weights[used - 1]);
                Arrays.fill(weights[used - 1], 0);
            }
        }
    }
}

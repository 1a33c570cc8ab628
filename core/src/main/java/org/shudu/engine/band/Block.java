package org.shudu.engine.band;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.shudu.engine.Meter;

/**
 * One worker of a {@link Pass}. Its task is some of the groups, for a block of outer triples whose sheets it has
 * interleaved, two to a lane. The loop reads two rows in no order, so they are first copied beside the sums, in one
 * sweep that the cache can foresee.
 *
 * <p>No sum overflows. A run has at most 336 triples (6 splits of its kind, with 56 partners each) and an entry is at
 * most 1,728, so one middle triple adds less than 2^30; the sums are handed over before they could reach 2^31.
 */
final class Block implements IntConsumer {
    /** Interleaving this many entries at a time keeps them in the nearest cache until every lane has been there. */
    private static final int STRETCH = 256;

    private final Pass pass;
    private final RunSums loop;
    private final int lanes;
    private final int parts;
    private final Pass.Receiver receiver;
    private final Meter meter;
    private final int[] leftSheets;
    private final int[] rightSheets;
    private final int[] terms;
    private final int[] runEnds;
    private final int safeRows;

    /** From {@link #start}: a left row, a right row, and the sums. */
    private final int[] words;

    private final int leftLength;
    private final int rightLength;
    private int start = -1;
    private int block = -1;

    Block(Pass pass, RunSums loop, int parts, Pass.Receiver receiver, Meter meter) {
        this.pass = pass;
        this.loop = loop;
        this.parts = parts;
        this.receiver = receiver;
        this.meter = meter;
        lanes = loop.lanes();
        leftSheets = new int[pass.left().sheetLength() * lanes];
        rightSheets = new int[pass.right().sheetLength() * lanes];
        leftLength = pass.left().rowLength() * lanes;
        rightLength = pass.right().rowLength() * lanes;
        int[][] runs = pass.runs();
        words = new int[leftLength + rightLength + (2 * runs.length + 3) * lanes];
        terms = new int[pass.left().columns().length];
        runEnds = Arrays.stream(runs).mapToInt(run -> run.length).toArray();
        int longest = Arrays.stream(runEnds).max().orElse(0);
        for (int run = 1; run < runEnds.length; run++) {
            runEnds[run] += runEnds[run - 1];
        }
        safeRows = Integer.MAX_VALUE
                / Math.max(1, longest * pass.left().largest() * pass.right().largest());
    }

    @Override
    public void accept(int task) {
        if (block != task / parts) {
            block = task / parts;
            interleave(pass.left(), leftSheets);
            interleave(pass.right(), rightSheets);
        }
        align();
        int[][] groups = pass.groups();
        for (int group = task % parts; group < groups.length; group += parts) {
            meter.check();
            int step = Math.min(safeRows, groups[group].length);
            for (int from = 0; from < groups[group].length; from += step) {
                add(group, from, Math.min(from + step, groups[group].length));
            }
        }
        receiver.flush();
    }

    /** For each task, since the collector may have moved the array. */
    private void align() {
        int offset = Alignment.offset(loop, words);
        if (offset != start) {
            start = offset;
            int[] lefts = pass.left().columns();
            int[] rights = pass.right().columns();
            for (int term = 0; term < terms.length; term++) {
                terms[term] = (start + leftLength + rights[term] * lanes) << 16 | (start + lefts[term] * lanes);
            }
        }
    }

    private int size() {
        return Math.min(2 * lanes, pass.outer().length - 2 * block * lanes);
    }

    /** The block's triples fill the lanes' low halves and then their high ones. */
    private int member(int place) {
        return pass.outer()[2 * block * lanes + Math.min(place, size() - 1)];
    }

    private void interleave(Factor factor, int[] sheets) {
        for (int from = 0; from < factor.sheetLength(); from += STRETCH) {
            for (int lane = 0; lane < Math.min(lanes, size()); lane++) {
                spread(factor.sheet(member(lane)), factor.sheet(member(lanes + lane)), from, sheets, lane, lanes);
            }
        }
    }

    private static void spread(short[] low, short[] high, int from, int[] sheets, int lane, int lanes) {
        for (int entry = from; entry < Math.min(from + STRETCH, low.length); entry++) {
            sheets[entry * lanes + lane] = high[entry] << 16 | low[entry];
        }
    }

    private void add(int group, int from, int to) {
        int sums = start + leftLength + rightLength;
        Arrays.fill(words, sums, words.length, 0);
        for (int index = from; index < to; index++) {
            int triple = pass.groups()[group][index];
            System.arraycopy(leftSheets, pass.left().row(triple) * lanes, words, start, leftLength);
            System.arraycopy(rightSheets, pass.right().row(triple) * lanes, words, start + leftLength, rightLength);
            loop.add(words, sums, terms, runEnds);
        }
        for (int place = 0; place < size(); place++) {
            receiver.accept(member(place), group, words, sums + place, 2 * lanes);
        }
    }
}

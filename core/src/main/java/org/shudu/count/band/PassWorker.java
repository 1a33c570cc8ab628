package org.shudu.count.band;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.runtime.CacheAlignment;
import org.shudu.runtime.Meter;

/**
 * One worker of a {@link SumPass}. Its task is some of the groups, for a block of outer triples whose sheets it has
 * interleaved, four to a lane. A sheet's peak does not fit there: it is left out, and its few terms are added one by one.
 *
 * <p>No sum overflows: a group or a run has at most 56 triples and an entry is at most 288, so a sum is below 2^28,
 * or 2^29 with the excess of {@link MirroredTerms}.
 */
final class PassWorker implements IntConsumer {
    /** Interleaving this many entries at a time keeps them in the nearest cache until every lane has been there. */
    private static final int STRETCH = 256;

    private static final int TRIAL_TERMS = 256;

    private final SumPass pass;
    private final RunSums loop;
    private final int lanes;
    private final int parts;
    private final SumPass.Receiver receiver;
    private final Meter meter;
    private final Side left;
    private final Side right;
    private final int runs;
    private final RunSums.Layout allTerms;

    /** One term of each pair of mirrors, if the pass uses them. */
    private final RunSums.@Nullable Layout halfTerms;

    /** From {@link #start}: the left sheets, the right sheets, the sums, the sum of two rows, and room to align them all. */
    private final int[] words;

    private final int sheetWords;
    private int start;
    private int block = -1;

    /** The outer triples. They fill the lanes' first bytes, then their second bytes, and so on. */
    private int[] members = new int[0];

    PassWorker(
            SumPass pass,
            RunSums loop,
            @Nullable MirroredTerms mirrors,
            int parts,
            SumPass.Receiver receiver,
            Meter meter) {
        this.pass = pass;
        this.loop = loop;
        this.parts = parts;
        this.receiver = receiver;
        this.meter = meter;
        lanes = loop.lanes();
        int leftWords = pass.left().table().sheetLength() * lanes;
        sheetWords = leftWords + pass.right().table().sheetLength() * lanes;
        left = new Side(pass.left(), 0);
        right = new Side(pass.right(), leftWords);
        runs = pass.runs().size();
        words = new int[sheetWords + (RunSums.BYTES * runs + Splits.KINDS + 3) * lanes];
        allTerms = layOut(pass::termsOf);
        halfTerms = mirrors == null ? null : layOut(mirrors::keptOf);
    }

    /** Lays out some terms of each run. A run of odd length gains a term in the column of zeros. */
    private RunSums.Layout layOut(IntFunction<IntStream> termsOf) {
        int[] runEnds = new int[runs];
        int[] packed = new int[pass.left().columns().length + runs];
        int count = 0;
        for (int run = 0; run < runs; run++) {
            for (int term : termsOf.apply(run).toArray()) {
                packed[count++] =
                        (pass.right().columns()[term] << 16 | pass.left().columns()[term]) * lanes;
            }
            if (count % 2 == 1) {
                packed[count++] = (pass.left().table().width() - 1) * lanes;
            }
            runEnds[run] = count;
        }
        return new RunSums.Layout(words, packed, runEnds);
    }

    @Override
    public void accept(int task) {
        // For each task, since the collector may have moved the array.
        int offset = alignedStart();
        if (block != task / parts) {
            block = task / parts;
            start = offset;
            int first = block * loop.capacity();
            members = Arrays.copyOfRange(pass.outer(), first, Math.min(first + loop.capacity(), pass.outer().length));
            left.interleave();
            right.interleave();
        } else if (offset != start) {
            System.arraycopy(words, start, words, offset, sheetWords);
            start = offset;
        }
        TripleBundles groups = pass.groups();
        for (int place = task % parts; place < groups.kinds(); place += parts) {
            meter.check();
            for (int group = groups.first(place); group < groups.first(place + 1); group++) {
                add(group);
            }
            receiver.endKind(place);
        }
    }

    /** Overwrites four vectors of sums. Arrays start on a multiple of eight bytes, so only even offsets are tried. */
    private int alignedStart() {
        int[] zeros = new int[TRIAL_TERMS];
        RunSums.Layout trial = new RunSums.Layout(words, zeros, new int[] {TRIAL_TERMS});
        return CacheAlignment.offset(
                lanes, 2, offset -> loop.add(trial, sheetWords + lanes, offset, offset, offset, offset));
    }

    private void add(int group) {
        Arrays.fill(words, firstSum(0), firstSum(0) + runs * loop.capacity(), 0);
        int[] middles = pass.groups().triples(group);
        for (int index = 0; index < middles.length; index++) {
            int middle = middles[index];
            int next = middles[Math.min(index + 1, middles.length - 1)];
            addTerms(left.row(middle), right.row(middle), left.row(next), right.row(next));
            left.addPeaks(middle, right);
            right.addPeaks(middle, left);
        }
        for (int member = 0; member < members.length; member++) {
            receiver.accept(members[member], group, words, firstSum(member), lanes);
        }
    }

    private void addTerms(int leftRow, int rightRow, int nextLeft, int nextRight) {
        int sums = firstSum(0);
        int bothRows = sums + runs * loop.capacity();
        if (halfTerms != null && loop.addRows(words, leftRow, rightRow, bothRows, left.width)) {
            loop.add(halfTerms, sums, bothRows, bothRows, nextLeft, nextRight);
            return;
        }
        loop.add(allTerms, sums, leftRow, rightRow, nextLeft, nextRight);
        if (halfTerms != null) {
            // The excess is taken off for every middle triple, so this one must have it too.
            loop.add(halfTerms, sums, leftRow, leftRow, nextLeft, nextRight);
            loop.add(halfTerms, sums, rightRow, rightRow, nextLeft, nextRight);
        }
    }

    private int firstSum(int member) {
        return start + sheetWords + member / lanes * runs * lanes + member % lanes;
    }

    /** One factor's sheets. */
    private final class Side {
        private final BandFactor factor;
        private final int offset;
        private final int width;

        /** The members whose sheets have a peak, by its row. */
        private int[][] peaked = new int[0][];

        Side(BandFactor factor, int offset) {
            this.factor = factor;
            this.offset = offset;
            width = factor.table().width();
        }

        int row(int middle) {
            return start + offset + factor.row(middle) * lanes;
        }

        void interleave() {
            short[][] sheets = new short[loop.capacity()][];
            Arrays.setAll(sheets, member -> factor.sheet(members[Math.min(member, members.length - 1)]));
            for (int from = 0; from < sheets[0].length; from += STRETCH) {
                for (int lane = 0; lane < Math.min(lanes, members.length); lane++) {
                    spread(sheets, lane, from);
                }
            }
            int none = sheets[0].length / width;
            int[] rows = new int[members.length];
            for (int member = 0; member < members.length; member++) {
                int peak = factor.peak(members[member]);
                rows[member] = peak < 0 ? none : peak / width;
                if (peak >= 0) {
                    words[start + offset + peak * lanes + member % lanes] &= ~(0xFF << 8 * (member / lanes));
                }
            }
            peaked = InverseIndex.byValue(rows, none + 1);
        }

        private void spread(short[][] sheets, int lane, int from) {
            short[] first = sheets[lane];
            short[] second = sheets[lanes + lane];
            short[] third = sheets[2 * lanes + lane];
            short[] fourth = sheets[3 * lanes + lane];
            int[] target = words;
            int at = start + offset + from * lanes + lane;
            for (int entry = from; entry < Math.min(from + STRETCH, first.length); entry++, at += lanes) {
                target[at] = (first[entry] & 0xFF)
                        | (second[entry] & 0xFF) << 8
                        | (third[entry] & 0xFF) << 16
                        | fourth[entry] << 24;
            }
        }

        /** Adds the terms in which this factor is a peak. If both are, the left side adds it. */
        void addPeaks(int middle, Side other) {
            for (int member : peaked[factor.row(middle) / width]) {
                int peak = factor.peak(members[member]);
                int height = factor.sheet(members[member])[peak];
                short[] sheet = other.factor.sheet(members[member]);
                for (int term : factor.termsIn(peak % width)) {
                    int entry = sheet[other.factor.row(middle) + other.factor.columns()[term]];
                    if (offset == 0 || entry <= RunSums.LARGEST_ENTRY) {
                        words[firstSum(member) + pass.runOf(term) * lanes] += height * entry;
                    }
                }
            }
        }
    }
}

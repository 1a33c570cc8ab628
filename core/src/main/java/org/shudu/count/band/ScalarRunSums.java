package org.shudu.count.band;

import org.shudu.Layout;

/** One lane. */
final class ScalarRunSums implements RunSums {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public boolean addRows(int[] words, int left, int right, int sum, int entries) {
        int tooLarge = 0;
        for (int at = 0; at < entries; at++) {
            int one = words[left + at];
            int other = words[right + at];
            tooLarge |= (one & other) + ((one ^ other) >>> 1 & LOW_BITS) + HEADROOM;
            words[sum + at] = one + other;
        }
        return (tooLarge & ~LOW_BITS) == 0;
    }

    @Override
    public void add(Layout layout, int sums, int left, int right, int nextLeft, int nextRight) {
        int[] words = layout.words();
        int[] terms = layout.terms();
        int runs = layout.runEnds().length;
        int term = 0;
        for (int run = 0; run < runs; run++) {
            int first = 0;
            int second = 0;
            int third = 0;
            int fourth = 0;
            for (int end = layout.runEnds()[run]; term != end; term++) {
                int one = words[left + (terms[term] & 0xFFFF)];
                int other = words[right + (terms[term] >>> 16)];
                first += (one & 0xFF) * (other & 0xFF);
                second += ((one >>> 8) & 0xFF) * ((other >>> 8) & 0xFF);
                third += ((one >>> 16) & 0xFF) * ((other >>> 16) & 0xFF);
                fourth += (one >>> 24) * (other >>> 24);
            }
            words[sums + run] += first;
            words[sums + runs + run] += second;
            words[sums + 2 * runs + run] += third;
            words[sums + 3 * runs + run] += fourth;
        }
    }
}

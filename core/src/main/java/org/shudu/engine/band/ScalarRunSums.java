package org.shudu.engine.band;

/** One lane. */
final class ScalarRunSums implements RunSums {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void add(int[] words, int sums, int[] terms, int[] runEnds) {
        int term = 0;
        for (int run = 0; run < runEnds.length; run++) {
            int low = 0;
            int high = 0;
            for (int end = runEnds[run]; term != end; term++) {
                int one = words[terms[term] & 0xFFFF];
                int other = words[terms[term] >>> 16];
                low += (one & 0xFFFF) * (other & 0xFFFF);
                high += (one >>> 16) * (other >>> 16);
            }
            words[sums + 2 * run] += low;
            words[sums + 2 * run + 1] += high;
        }
    }
}

package org.shudu.count.band;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import org.shudu.Layout;

/**
 * As many lanes as the processor has. The even bytes are multiplied as 16-bit numbers, and so are the odd ones. Two terms'
 * products are added in that width, and then summed as whole words and as high halves; the low halves are the difference.
 */
final class VectorRunSums implements RunSums {
    private static final VectorSpecies<Integer> WORDS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = WORDS.length();
    private static final short LOW_BYTE = 0xFF;

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public boolean addRows(int[] words, int left, int right, int sum, int entries) {
        IntVector tooLarge = IntVector.zero(WORDS);
        for (int at = 0; at < entries * LANES; at += LANES) {
            IntVector one = IntVector.fromArray(WORDS, words, left + at);
            IntVector other = IntVector.fromArray(WORDS, words, right + at);
            IntVector mean = one.and(other)
                    .add(one.lanewise(XOR, other).lanewise(LSHR, 1).and(LOW_BITS));
            tooLarge = tooLarge.or(mean.add(HEADROOM));
            one.add(other).intoArray(words, sum + at);
        }
        return (tooLarge.reduceLanes(OR) & ~LOW_BITS) == 0;
    }

    @Override
    public void add(Layout layout, int sums, int left, int right, int nextLeft, int nextRight) {
        int[] words = layout.words();
        int[] terms = layout.terms();
        int[] runEnds = layout.runEnds();
        int plane = runEnds.length * LANES;
        int term = 0;
        int touched = 0;
        for (int run = 0; run < runEnds.length; run++) {
            // Java has no prefetch, so the next rows are read, a little with each run.
            int ahead = Math.min(run, Splits.KINDS) * LANES;
            touched += words[nextLeft + ahead] + words[nextRight + ahead];
            IntVector even = IntVector.zero(WORDS);
            IntVector odd = even;
            IntVector evenHigh = even;
            IntVector oddHigh = even;
            for (int end = runEnds[run]; term != end; term += 2) {
                ShortVector one = IntVector.fromArray(WORDS, words, left + (terms[term] & 0xFFFF))
                        .reinterpretAsShorts();
                ShortVector two = IntVector.fromArray(WORDS, words, right + (terms[term] >>> 16))
                        .reinterpretAsShorts();
                ShortVector three = IntVector.fromArray(WORDS, words, left + (terms[term + 1] & 0xFFFF))
                        .reinterpretAsShorts();
                ShortVector four = IntVector.fromArray(WORDS, words, right + (terms[term + 1] >>> 16))
                        .reinterpretAsShorts();
                ShortVector evens = one.and(LOW_BYTE).mul(two.and(LOW_BYTE));
                ShortVector odds = one.lanewise(LSHR, 8).mul(two.lanewise(LSHR, 8));
                evens = evens.add(three.and(LOW_BYTE).mul(four.and(LOW_BYTE)));
                odds = odds.add(three.lanewise(LSHR, 8).mul(four.lanewise(LSHR, 8)));
                even = even.add(evens.reinterpretAsInts());
                odd = odd.add(odds.reinterpretAsInts());
                evenHigh = evenHigh.add(evens.reinterpretAsInts().lanewise(LSHR, 16));
                oddHigh = oddHigh.add(odds.reinterpretAsInts().lanewise(LSHR, 16));
            }
            even = even.sub(evenHigh.lanewise(LSHL, 16));
            odd = odd.sub(oddHigh.lanewise(LSHL, 16));
            int at = sums + run * LANES;
            even.add(IntVector.fromArray(WORDS, words, at)).intoArray(words, at);
            odd.add(IntVector.fromArray(WORDS, words, at + plane)).intoArray(words, at + plane);
            evenHigh.add(IntVector.fromArray(WORDS, words, at + 2 * plane)).intoArray(words, at + 2 * plane);
            oddHigh.add(IntVector.fromArray(WORDS, words, at + 3 * plane)).intoArray(words, at + 3 * plane);
        }
        // A spare word, so that the compiler cannot drop those reads.
        words[words.length - 1] = touched;
    }
}

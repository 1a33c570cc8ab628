package org.shudu.engine.band;

import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** As many lanes as the processor has. */
final class VectorRunSums implements RunSums {
    private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void add(int[] words, int sums, int[] terms, int[] runEnds) {
        int term = 0;
        for (int run = 0; run < runEnds.length; run++) {
            int at = sums + 2 * run * LANES;
            IntVector low = IntVector.fromArray(SPECIES, words, at);
            IntVector high = IntVector.fromArray(SPECIES, words, at + LANES);
            for (int end = runEnds[run]; term != end; term++) {
                IntVector one = IntVector.fromArray(SPECIES, words, terms[term] & 0xFFFF);
                IntVector other = IntVector.fromArray(SPECIES, words, terms[term] >>> 16);
                low = low.add(one.and(0xFFFF).mul(other.and(0xFFFF)));
                high = high.add(one.lanewise(LSHR, 16).mul(other.lanewise(LSHR, 16)));
            }
            low.intoArray(words, at);
            high.intoArray(words, at + LANES);
        }
    }
}

package org.shudu.search.kernel;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.shudu.runtime.CacheAlignment;

/**
 * What the vector steps have in common: a vector for each plane, and so 128 to 512 lanes.
 *
 * <p>No step takes or returns a vector: the compiler would box it wherever it declined to inline the call.
 */
final class VectorPlanes {
    static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    private VectorPlanes() {}

    /** A caller that named the constructors would have their classes loaded when it is verified, at the start of every run. */
    static LaneSteps steps() {
        TriadPlanes planes = new TriadPlanes(WIDTH);
        return new LaneSteps(
                planes, new VectorInference(planes), new VectorBranching(planes), new VectorTransfer(planes));
    }

    /**
     * Where a plane starts. The mask changes nothing, but shows the compiler that adding an offset cannot overflow. It then
     * folds the offset into each load, and would otherwise spend three instructions on it.
     */
    static int at(Planes planes, int plane) {
        return (planes.base + plane * WIDTH) & 0xFFFF;
    }

    /** Moves the planes to where they are quickest to reach. */
    static void align(Planes planes) {
        long[] words = planes.words;
        int aligned = CacheAlignment.offset(WIDTH, 1, offset -> touch(words, offset));
        if (aligned != planes.base) {
            System.arraycopy(words, planes.base, words, aligned, words.length - WIDTH);
            planes.base = aligned;
        }
    }

    /**
     * Folds each word's high half onto its low half an even number of times, which leaves the words as they were.
     *
     * <p>This is the first vector code to run, and it mixes a shift with a bitwise operator on purpose. If the JVM compiles
     * the Vector API having seen one class of operator, the next class makes it distrust its profiles, and it then boxes
     * the vectors of every long step.
     */
    private static void touch(long[] words, int offset) {
        for (int step = 0; step < 128; step++) {
            int at = offset + (step & 31) * WIDTH;
            LongVector vector = LongVector.fromArray(SPECIES, words, at);
            vector.lanewise(XOR, vector.lanewise(LSHR, Integer.SIZE)).intoArray(words, at);
        }
    }
}

package org.shudu;

/**
 * Remembers the first 200,000 puzzles or so by their fingerprints, in fixed memory. That is more than there are of the
 * smallest kinds; among the larger, chance keeps them apart.
 */
final class SeenPuzzles {
    private static final int SLOTS = 1 << 18;

    private final long[] fingerprints = new long[SLOTS];
    private int count;

    /** Returns whether the puzzle is new. */
    boolean add(Puzzle puzzle) {
        long fingerprint = 1;
        for (byte digit : puzzle.givens().digits()) {
            fingerprint = mix(fingerprint, digit);
        }
        for (Rule rule : puzzle.rules()) {
            fingerprint = mix(fingerprint, rule.toString().hashCode());
        }
        fingerprint |= 1;
        int slot = (int) (fingerprint >>> 40) % SLOTS;
        for (; fingerprints[slot] != 0; slot = (slot + 1) % SLOTS) {
            if (fingerprints[slot] == fingerprint) {
                return false;
            }
        }
        if (count < SLOTS / 4 * 3) {
            fingerprints[slot] = fingerprint;
            count++;
        }
        return true;
    }

    private static long mix(long fingerprint, int value) {
        return Long.rotateLeft((fingerprint + value) * 0x9E3779B97F4A7C15L, 29);
    }
}

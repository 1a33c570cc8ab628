package org.shudu.engine.band;

/**
 * The innermost loop of the band sum. Each lane serves two outer triples, whose table entries are the low and high
 * halves of one word: fetching is what the loop waits for.
 */
interface RunSums {
    int lanes();

    /**
     * Adds up the products of two rows, run by run. A term is its two factors' places in the array, packed in one number.
     * From {@code sums} on, each run has a sum for every lane's low
     * half and then for every lane's high half.
     */
    void add(int[] words, int sums, int[] terms, int[] runEnds);
}

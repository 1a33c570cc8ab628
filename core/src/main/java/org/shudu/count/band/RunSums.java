package org.shudu.count.band;

/**
 * The innermost loop of the band sum. Each lane serves four outer triples, whose table entries are the bytes of one word:
 * fetching is what the loop waits for.
 */
interface RunSums {
    /** The outer triples in a lane. */
    int BYTES = 4;

    /** Two products of entries up to this add up within 16 bits. */
    int LARGEST_ENTRY = 181;

    /** The lower seven bits of each byte. */
    int LOW_BITS = 0x7F7F7F7F;

    /** Added to the mean of two entries, this sets the byte's top bit if their sum is past {@link #LARGEST_ENTRY}. */
    int HEADROOM = 0x01010101 * (127 - LARGEST_ENTRY / 2);

    /**
     * Where the work lies in an array of words.
     *
     * @param terms each term's places in a left and a right row, as the low and high halves of one number
     * @param runEnds where each run's terms end; every run has an even number of them
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and a list would slow the loop.
    record Layout(int[] words, int[] terms, int[] runEnds) {}

    int lanes();

    /** How many outer triples it serves at once. */
    default int capacity() {
        return BYTES * lanes();
    }

    /**
     * Writes the sum of two rows of so many entries, byte by byte. It returns false if any is past {@link #LARGEST_ENTRY}, and the
     * sum is then of no use.
     */
    boolean addRows(int[] words, int left, int right, int sum, int entries);

    /** Adds the products of the rows that start at {@code left} and {@code right} to the sums, which go by byte, then run,
     * then lane. The next call's rows are a hint. */
    void add(Layout layout, int sums, int left, int right, int nextLeft, int nextRight);
}

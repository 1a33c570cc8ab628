package org.shudu;

import java.math.BigInteger;

/** What is known of a puzzle's number of solutions. */
public sealed interface Count {
    /**
     * The number itself.
     *
     * @param value the number of solutions
     */
    record Exact(BigInteger value) implements Count {}

    /**
     * A lower bound, from a count that was stopped.
     *
     * @param value the solutions counted by then, perhaps 0
     * @param reason why it stopped
     */
    record AtLeast(BigInteger value, Stop reason) implements Count {}
}

package org.shudu;

import java.math.BigDecimal;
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

    /**
     * An unbiased estimate, with an interval that holds the true number 19 times in 20. All have three digits.
     *
     * @param value the estimate
     * @param low the interval's lower end
     * @param high its upper end
     */
    record Estimate(BigDecimal value, BigDecimal low, BigDecimal high) implements Count {}
}

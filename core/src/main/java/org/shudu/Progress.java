package org.shudu;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** How far a running call has got. */
public final class Progress {
    private final double fraction;
    private final BigInteger solutions;
    private final Duration elapsed;

    Progress(double fraction, BigInteger solutions, Duration elapsed) {
        this.fraction = fraction;
        this.solutions = solutions;
        this.elapsed = elapsed;
    }

    /** Returns the share of the work that is done, from 0 to 1; 0 while that is unknown. */
    public double fraction() {
        return fraction;
    }

    /** Returns the solutions counted so far, if the call counts them. */
    public BigInteger solutions() {
        return solutions;
    }

    /** Returns the time since the call began. */
    public Duration elapsed() {
        return elapsed;
    }

    /** Returns the time left at the pace so far, if the share that is done is known. */
    public Optional<Duration> remaining() {
        if (fraction <= 0) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofMillis((long) (elapsed.toMillis() * (1 - fraction) / fraction)));
    }
}

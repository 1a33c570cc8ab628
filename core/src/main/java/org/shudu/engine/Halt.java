package org.shudu.engine;

/** Unwinds an engine whose {@link Meter} says stop. The API turns it into a result. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean outOfTime;

    Halt(boolean outOfTime) {
        super(null, null, false, false);
        this.outOfTime = outOfTime;
    }

    /** True if time ran out, false if the caller was interrupted. */
    public boolean outOfTime() {
        return outOfTime;
    }
}

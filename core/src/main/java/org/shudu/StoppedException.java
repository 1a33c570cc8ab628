package org.shudu;

import java.util.function.Supplier;
import org.shudu.engine.Halt;

/** Thrown by a call that was stopped and has no result in which to say so, such as a stream that is not complete. */
public final class StoppedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Stop reason;

    StoppedException(Stop reason) {
        super(
                switch (reason) {
                    case LIMIT -> "there are more solutions than the budget's limit";
                    case TIME -> "the budget's time ran out";
                    case INTERRUPT -> "the thread was interrupted";
                });
        this.reason = reason;
    }

    /** Does work whose result has no way to say that it was stopped. */
    static <T> T unlessStopped(Supplier<T> work) {
        try {
            return work.get();
        } catch (Halt halt) {
            throw new StoppedException(Stop.of(halt));
        }
    }

    /** Returns why the call stopped. */
    public Stop reason() {
        return reason;
    }
}

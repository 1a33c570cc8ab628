package org.shudu.engine.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.shudu.engine.VectorApi;

/**
 * Keeps puzzles away from the lane kernel until it is fast.
 *
 * <p>Vector code runs hundreds of times slower before the JVM compiles it. So work starts on the scalar kernel, and once
 * there has been enough of it to repay the compiler, a background thread runs the sweep on nothing until it is quick.
 */
public final class WarmUp implements Runnable {
    private static final long WORK_BEFORE_NANOS = 200_000_000;

    /** A JVM that has not compiled the sweep by then never will. */
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** Compiled, a sweep takes a microsecond or a few, by the vectors' width; before that, hundreds. */
    private static final long QUICK_SWEEP_NANOS = 20_000;

    private static final AtomicLong SCALAR_NANOS = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile boolean done;

    private WarmUp() {}

    /** Whether the lanes are fast in this JVM. */
    public static boolean isDone() {
        return done;
    }

    /** Records time spent on the scalar kernel that the lanes could have shortened. */
    public static void noteScalarWork(long nanos) {
        if (SCALAR_NANOS.addAndGet(nanos) >= WORK_BEFORE_NANOS) {
            start();
        }
    }

    /** Starts the background thread, unless it has been started. */
    public static void start() {
        if (STARTED.compareAndSet(false, true)) {
            Thread thread = new Thread(new WarmUp(), "shudu-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        if (!VectorApi.isUsable()) {
            return;
        }
        Sweep sweep = new VectorSweep();
        int[] words = new int[Sweep.LENGTH];
        long begun = System.nanoTime();
        for (long start = begun; !done && start - begun < PATIENCE_NANOS; start = System.nanoTime()) {
            sweep.run(words);
            done = System.nanoTime() - start < QUICK_SWEEP_NANOS;
        }
    }
}

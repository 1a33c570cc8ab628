package org.shudu.engine.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.shudu.engine.Meter;
import org.shudu.engine.VectorApi;

/**
 * Keeps puzzles away from the vector lanes until they are fast.
 *
 * <p>Vector code runs hundreds of times slower before the JVM compiles it. So work starts in scalar lanes, and once
 * there has been enough of it to repay the compiler, a background thread takes every step on nothing until that is quick.
 */
public final class WarmUp implements Runnable {
    private static final long WORK_BEFORE_NANOS = 300_000_000;
    private static final long LONGEST_WAIT_NANOS = 1_000_000_000;

    /** A JVM that has not compiled the steps by then never will. */
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** Compiled, the steps take ten microseconds or so. Any one that is not takes longer than this. */
    private static final long QUICK_NANOS = 50_000;

    private static final AtomicLong SCALAR_NANOS = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile boolean done;
    private static volatile long awaitedUntil = System.nanoTime();

    private WarmUp() {}

    /** Starts at once, for work so large that a scalar beginning would only take cores from the compiler. */
    public static void announce() {
        awaitedUntil = System.nanoTime() + LONGEST_WAIT_NANOS;
        start();
    }

    /** Whether the lanes are fast in this JVM. After an announcement, it waits a little for that. */
    public static boolean isDone(Meter meter) {
        while (!done && awaitedUntil - System.nanoTime() > 0) {
            meter.check();
            LockSupport.parkNanos(1_000_000);
        }
        return done;
    }

    /** Records time spent in scalar lanes that vectors could have shortened. */
    public static void noteScalarWork(long nanos) {
        if (SCALAR_NANOS.addAndGet(nanos) >= WORK_BEFORE_NANOS) {
            start();
        }
    }

    private static void start() {
        if (STARTED.compareAndSet(false, true)) {
            Thread thread = new Thread(new WarmUp(), "shudu-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        if (!VectorApi.isUsable()) {
            awaitedUntil = System.nanoTime();
            return;
        }
        Planes planes = new VectorPlanes();
        long begun = System.nanoTime();
        for (long start = begun; !done && start - begun < PATIENCE_NANOS; start = System.nanoTime()) {
            planes.align();
            planes.decode();
            planes.infer();
            planes.branch();
            planes.encode();
            planes.transpose();
            done = System.nanoTime() - start < QUICK_NANOS;
        }
    }
}

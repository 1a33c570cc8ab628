package org.shudu.search.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.shudu.runtime.Meter;
import org.shudu.runtime.VectorApi;
import org.shudu.runtime.Workers;
import org.shudu.search.kernel.Kernels.Lanes;

/**
 * Keeps puzzles away from the vector lanes until they are fast.
 *
 * <p>Vector code runs hundreds of times slower before the JVM compiles it. So work starts in scalar lanes, and once
 * there has been enough of it to repay the compiler, background threads take every step on nothing until that is quick.
 */
public final class WarmUp implements Runnable {
    /** In rounds: about half of what compiling the steps costs, on a slow machine or a fast one. */
    private static final long WORK_BEFORE = 20_000;

    private static final long LONGEST_WAIT_NANOS = 1_000_000_000;

    /** A JVM that has not compiled the steps by then never will. */
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** Compiled, the steps take ten microseconds or so. Any one that is not takes longer than this. */
    private static final long QUICK_NANOS = 50_000;

    private static final AtomicLong SCALAR_WORK = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile Lanes ready = Lanes.SCALAR;
    private static volatile boolean isOver;
    private static volatile long awaitedUntil = System.nanoTime();

    private WarmUp() {}

    /** Starts at once, for work so large that a scalar beginning would only take cores from the compiler. */
    public static void announce() {
        start(true);
    }

    /** The fastest lanes in this JVM so far. If the compiler needs the cores, it waits a little for them. */
    public static Lanes lanes(Meter meter) {
        while (!isOver && awaitedUntil - System.nanoTime() > 0) {
            meter.check();
            LockSupport.parkNanos(1_000_000);
        }
        return ready;
    }

    /** Records work of the scalar lanes that vectors could have done sooner. */
    public static void noteScalarWork(long rounds) {
        if (SCALAR_WORK.addAndGet(rounds) >= WORK_BEFORE) {
            start(Runtime.getRuntime().availableProcessors() <= 2);
        }
    }

    private static void start(boolean awaited) {
        if (STARTED.compareAndSet(false, true)) {
            awaitedUntil = System.nanoTime() + (awaited ? LONGEST_WAIT_NANOS : 0);
            Thread thread = new Thread(new WarmUp(), "shudu-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        ready = VectorApi.isUsable() && becomeQuick() ? Lanes.VECTOR : Lanes.SCALAR;
        isOver = true;
    }

    private static boolean becomeQuick() {
        // A thread waits for one step at a time to be compiled, so two threads have them sooner.
        AtomicInteger quick = new AtomicInteger();
        Workers.run(2, 2, Meter.unlimited(), () -> half -> quick.addAndGet(becomesQuick(half == 0) ? 1 : 0));
        return quick.get() == 2;
    }

    private static boolean becomesQuick(boolean firstHalf) {
        LaneSteps steps = VectorPlanes.steps();
        return becomesQuick(() -> {
            if (firstHalf) {
                steps.inference().align();
                steps.inference().infer();
                steps.transfer().load();
                steps.transfer().unload();
            } else {
                steps.branching().findFirstOpen();
                steps.branching().branch(false);
                steps.transfer().handOver(1);
            }
        });
    }

    /** Takes some steps again and again until they are compiled, or plainly never will be. */
    static boolean becomesQuick(Runnable steps) {
        long begun = System.nanoTime();
        for (long start = begun; start - begun < PATIENCE_NANOS; start = System.nanoTime()) {
            steps.run();
            if (System.nanoTime() - start < QUICK_NANOS) {
                return true;
            }
        }
        return false;
    }
}

package org.shudu.engine.kernel;

import java.util.concurrent.atomic.AtomicLong;
import org.shudu.engine.Meter;
import org.shudu.engine.VectorApi;

/**
 * Keeps puzzles away from the lane kernel until it is fast.
 *
 * <p>Vector code runs hundreds of times slower before the JVM compiles it. So work starts on the scalar kernel, and once
 * there has been enough of it to repay the compiler, a background thread races the two kernels on practice grids. When
 * the lanes win, they take over.
 */
public final class WarmUp {
    private static final long WORK_BEFORE_NANOS = Long.getLong("warm", 100) * 1_000_000;

    /** A JVM that has not compiled the sweep by then never will. */
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    private static final AtomicLong SCALAR_NANOS = new AtomicLong();
    private static volatile boolean done;

    private WarmUp() {}

    /** Whether the lanes have proved faster in this JVM. */
    public static boolean isDone() {
        return done;
    }

    /** Records time spent on the scalar kernel that the lanes could have shortened. */
    public static void noteScalarWork(long nanos) {
        long before = SCALAR_NANOS.getAndAdd(nanos);
        if (before < WORK_BEFORE_NANOS && before + nanos >= WORK_BEFORE_NANOS) {
            Thread thread = new Thread(WarmUp::race, "shudu-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void race() {
        if (!VectorApi.isUsable()) {
            return;
        }
        Kernels kernels = new Kernels();
        Meter meter = Meter.unlimited();
        byte[][] emptyGrids = new byte[Sweep.LANES][BandWords.CELLS];
        while (!done && meter.elapsedNanos() < PATIENCE_NANOS) {
            long start = System.nanoTime();
            kernels.runLanes(new Batch(emptyGrids, 2, true), meter);
            long middle = System.nanoTime();
            kernels.runScalar(new Batch(emptyGrids, 2, true), meter);
            done = middle - start < System.nanoTime() - middle;
        }
    }
}

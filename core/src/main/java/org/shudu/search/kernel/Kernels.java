package org.shudu.search.kernel;

import org.jspecify.annotations.Nullable;
import org.shudu.runtime.Meter;

/** One thread's kernels. The lanes are made when first needed, and whatever they leave goes to the scalar kernel. */
public final class Kernels {
    /** Where a batch goes first. */
    public enum Lanes {
        NONE,
        SCALAR,
        /** The Vector API must be usable. */
        VECTOR
    }

    private final ScalarKernel single = new ScalarKernel();
    private @Nullable LaneKernel scalar;
    private @Nullable LaneKernel vector;

    /** Whether there are enough grids for lanes to pay. */
    public static boolean fillsLanes(Batch batch) {
        return batch.size() > 2 * LaneKernel.FEW;
    }

    /** Answers every grid of the batch, and returns the rounds that the lanes took. */
    public int run(Batch batch, Lanes lanes, Meter meter) {
        int rounds = 0;
        if (lanes == Lanes.SCALAR) {
            scalar = scalar == null ? new LaneKernel(LaneSteps.scalar()) : scalar;
            rounds = scalar.run(batch, meter);
        } else if (lanes == Lanes.VECTOR) {
            vector = vector == null ? new LaneKernel(VectorPlanes.steps()) : vector;
            rounds = vector.run(batch, meter);
        }
        single.run(batch, meter);
        return rounds;
    }
}

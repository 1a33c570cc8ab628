package org.shudu.engine.kernel;

import org.jspecify.annotations.Nullable;
import org.shudu.engine.Meter;

/** One thread's kernels. The lanes are made when first needed, and whatever they leave goes to the scalar kernel. */
public final class Kernels {
    private final ScalarKernel single = new ScalarKernel();
    private @Nullable LaneKernel scalarLanes;
    private @Nullable LaneKernel vectorLanes;

    /** Whether there are enough grids for lanes to pay. */
    public static boolean fillsLanes(Batch batch) {
        return batch.size() > 2 * LaneKernel.FEW;
    }

    /** Answers the batch without the Vector API. */
    public void runScalar(Batch batch, Meter meter) {
        if (fillsLanes(batch)) {
            if (scalarLanes == null) {
                scalarLanes = new LaneKernel(new ScalarPlanes());
            }
            scalarLanes.run(batch, meter);
        }
        single.run(batch, meter);
    }

    /** Answers the batch in vector lanes. The Vector API must be usable. */
    public void runVector(Batch batch, Meter meter) {
        if (vectorLanes == null) {
            vectorLanes = new LaneKernel(new VectorPlanes());
        }
        vectorLanes.run(batch, meter);
        single.run(batch, meter);
    }
}

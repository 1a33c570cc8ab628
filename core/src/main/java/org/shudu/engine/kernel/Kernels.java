package org.shudu.engine.kernel;

import org.jspecify.annotations.Nullable;
import org.shudu.engine.Meter;

/** One thread's pair of kernels, made when first needed. */
public final class Kernels {
    private @Nullable ScalarKernel scalar;
    private @Nullable LaneKernel lanes;

    /** Runs the batch on the scalar kernel. */
    public void runScalar(Batch batch, Meter meter) {
        if (scalar == null) {
            scalar = new ScalarKernel();
        }
        scalar.run(batch, meter);
    }

    /** Runs the batch in vector lanes. The Vector API must be usable. */
    public void runLanes(Batch batch, Meter meter) {
        if (lanes == null) {
            lanes = new LaneKernel(new VectorSweep());
        }
        lanes.run(batch, meter);
    }
}

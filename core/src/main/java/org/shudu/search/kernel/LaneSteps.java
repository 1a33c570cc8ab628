package org.shudu.search.kernel;

/** Some planes, and the scalar or the vector steps that work on them. */
record LaneSteps(TriadPlanes planes, Inference inference, Branching branching, Transfer transfer) {
    static LaneSteps scalar() {
        TriadPlanes planes = new TriadPlanes(1);
        return new LaneSteps(
                planes, new ScalarInference(planes), new ScalarBranching(planes), new ScalarTransfer(planes));
    }
}

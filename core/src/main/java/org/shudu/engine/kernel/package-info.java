/**
 * The 9x9 kernel, twice: {@code LaneKernel} works on 32 puzzles at once with the Vector API, and
 * {@link org.shudu.engine.kernel.ScalarKernel} on one. {@code BandWords} draws their state.
 */
package org.shudu.engine.kernel;

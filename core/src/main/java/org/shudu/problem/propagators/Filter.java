package org.shudu.problem.propagators;

import org.shudu.problem.Equation;
import org.shudu.problem.Houses;
import org.shudu.problem.Propagator;

/** A propagator at work on some cells. */
public final class Filter {
    private final int[] cells;
    private final Propagator propagator;
    private final int[] masks;

    Filter(int[] cells, Propagator propagator) {
        this.cells = cells;
        this.propagator = propagator;
        masks = new int[cells.length];
    }

    /** The filter of one equation with a cell or more, for those who reason about it apart from a {@link Network}. */
    public static Filter ofSum(Equation equation, Houses houses) {
        return LinearSum.filter(equation, houses.size(), TermGroups.best(equation, houses, houses.peerSets()));
    }

    /** The cells. One may be listed twice. */
    public int[] cells() {
        return cells;
    }

    /** Runs the propagator on a copy of the cells' candidates, and returns what it does. */
    public int run(int[] candidates) {
        for (int place = 0; place < cells.length; place++) {
            masks[place] = candidates[cells[place]];
        }
        return rerun();
    }

    /** Runs the propagator on the {@link #masks} as they are. */
    public int rerun() {
        return propagator.narrow(masks);
    }

    /** The candidates that the last run left, in the order of the cells. */
    public int[] masks() {
        return masks;
    }

    /** The propagator. */
    public Propagator propagator() {
        return propagator;
    }

    /** Runs the propagator, and keeps what it leaves in the candidates themselves. Returns false at a dead end. */
    public boolean narrow(int[] candidates) {
        boolean alive = run(candidates) != Propagator.FAILED;
        for (int place = 0; alive && place < cells.length; place++) {
            candidates[cells[place]] &= masks[place];
            alive = candidates[cells[place]] != 0;
        }
        return alive;
    }
}

package org.shudu.engine;

import java.util.Arrays;
import org.shudu.engine.model.Network;

/**
 * Depth-first search for any shape and rules, which draws the consequences of each guess before the next. It guesses
 * where candidates are few and dead ends have been many.
 */
public final class PropagatingSearch implements Search {
    private static final int GUESSES_PER_CHECK = 16;

    private final Network network;
    private final Propagation propagation;

    /** For each cell, how many dead ends it has had a part in during this visit, plus one for each of its constraints. */
    private final long[] blame;

    private int guesses;

    /** A search over these houses. */
    public PropagatingSearch(Houses houses) {
        this(Network.of(houses));
    }

    /** A search over this network. */
    public PropagatingSearch(Network network) {
        this.network = network;
        propagation = new Propagation(network);
        blame = new long[network.houses().size() * network.houses().size()];
    }

    @Override
    public boolean narrow(int[] candidates) {
        return propagation.start(candidates);
    }

    @Override
    public void visit(int[] candidates, Meter meter, Visitor visitor) {
        Arrays.setAll(blame, cell -> 1L + network.constraintsOf(cell).length + network.arcs(cell).length);
        int[] state = candidates.clone();
        if (narrow(state)) {
            descend(state, meter, visitor);
        }
    }

    /** Returns false once the visitor has had enough. */
    private boolean descend(int[] state, Meter meter, Visitor visitor) {
        for (int cell = bestGuess(state); cell >= 0; cell = bestGuess(state)) {
            if (++guesses % GUESSES_PER_CHECK == 0) {
                meter.check();
            }
            int digit = Integer.lowestOneBit(state[cell]);
            int[] branch = state.clone();
            if (assume(branch, cell, digit) && !descend(branch, meter, visitor)) {
                return false;
            }
            if (!assume(state, cell, state[cell] & ~digit)) {
                return true;
            }
        }
        return visitor.accept(() -> Candidates.digits(state));
    }

    private int bestGuess(int[] state) {
        int best = -1;
        long bestCount = 1;
        long bestBlame = 0;
        for (int cell = 0; cell < state.length; cell++) {
            int count = Integer.bitCount(state[cell]);
            if (count > 1 && blame[cell] * bestCount > bestBlame * count) {
                best = cell;
                bestCount = count;
                bestBlame = blame[cell];
            }
        }
        return best;
    }

    private boolean assume(int[] state, int cell, int digits) {
        if (propagation.assume(state, cell, digits)) {
            return true;
        }
        for (int culprit : propagation.culprits()) {
            blame[culprit]++;
        }
        return false;
    }
}

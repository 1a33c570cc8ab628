package org.shudu.engine;

import java.util.Arrays;

/**
 * Depth-first search for any shape, which draws the consequences of each guess before the next: a placed digit leaves
 * its peers, and a digit with one place in a house goes there. It guesses where candidates are few and contradictions
 * have been many.
 */
public final class PropagatingSearch implements Search {
    private static final int GUESSES_PER_CHECK = 64;

    private final Houses houses;
    private final int allDigits;

    /** Cells down to one candidate whose peers have not heard. A cell gets here once, as it narrows to one. */
    private final int[] placed;

    private int placedCount;

    /** Houses that lost a candidate since they were last searched for hidden singles. */
    private final boolean[] changed;

    /** The contradictions met in each house during this visit, plus one. */
    private final long[] failures;

    private int guesses;

    /** A search over these houses. */
    public PropagatingSearch(Houses houses) {
        this.houses = houses;
        allDigits = Candidates.all(houses.size());
        placed = new int[houses.size() * houses.size()];
        changed = new boolean[houses.count()];
        failures = new long[houses.count()];
    }

    @Override
    public boolean narrow(int[] candidates) {
        placedCount = 0;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (candidates[cell] == 0) {
                return false;
            }
            if (!Candidates.isOpen(candidates[cell])) {
                placed[placedCount++] = cell;
            }
        }
        Arrays.fill(changed, true);
        return propagate(candidates);
    }

    @Override
    public void visit(int[] candidates, Meter meter, Visitor visitor) {
        Arrays.fill(failures, 1);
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
        long bestFailures = 0;
        for (int cell = 0; cell < state.length; cell++) {
            int count = Integer.bitCount(state[cell]);
            if (count > 1) {
                long sum = 0;
                for (int house : houses.housesOf(cell)) {
                    sum += failures[house];
                }
                if (sum * bestCount > bestFailures * count) {
                    best = cell;
                    bestCount = count;
                    bestFailures = sum;
                }
            }
        }
        return best;
    }

    private boolean assume(int[] state, int cell, int digits) {
        placedCount = 0;
        Arrays.fill(changed, false);
        return restrict(state, cell, digits) && propagate(state);
    }

    /** Sets a cell's candidates to a strict subset. Returns false if that is empty. */
    private boolean restrict(int[] state, int cell, int digits) {
        state[cell] = digits;
        for (int house : houses.housesOf(cell)) {
            changed[house] = true;
            failures[house] += digits == 0 ? 1 : 0;
        }
        if (digits != 0 && !Candidates.isOpen(digits)) {
            placed[placedCount++] = cell;
        }
        return digits != 0;
    }

    private boolean propagate(int[] state) {
        do {
            while (placedCount > 0) {
                if (!clearPeers(state, placed[--placedCount])) {
                    return false;
                }
            }
            for (int house = 0; house < changed.length && placedCount == 0; house++) {
                if (changed[house] && !placeHiddenSingles(state, house)) {
                    failures[house]++;
                    return false;
                }
            }
        } while (placedCount > 0);
        return true;
    }

    private boolean clearPeers(int[] state, int cell) {
        int digit = state[cell];
        for (int peer : houses.peers(cell)) {
            if ((state[peer] & digit) != 0 && !restrict(state, peer, state[peer] & ~digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean placeHiddenSingles(int[] state, int house) {
        changed[house] = false;
        int once = 0;
        int twice = 0;
        for (int cell : houses.cells(house)) {
            twice |= once & state[cell];
            once |= state[cell];
        }
        if (once != allDigits) {
            return false;
        }
        for (int cell : houses.cells(house)) {
            int hidden = state[cell] & ~twice;
            if (Candidates.isOpen(hidden)) {
                return false;
            }
            if (hidden != 0 && hidden != state[cell]) {
                restrict(state, cell, hidden);
            }
        }
        return true;
    }
}

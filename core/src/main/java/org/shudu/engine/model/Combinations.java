package org.shudu.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.shudu.engine.Candidates;

/** The cells hold, in some order, one of a list of sets of digits. Each set has as many digits as there are cells. */
final class Combinations implements Propagator {
    /** A longer list costs more to go through than it saves. */
    private static final int MOST = 300;

    private final int[] sets;
    private final int[] open;
    private final int[] kept;

    Combinations(int cells, int[] sets) {
        this.sets = sets;
        open = new int[cells];
        kept = new int[cells];
    }

    /** The sets of so many different digits that have this sum, unless they are too many. */
    static Optional<Propagator> withSum(int cells, int total, int size) {
        List<Integer> sets = new ArrayList<>();
        collect(0, cells, total, size, sets);
        return sets.size() > MOST
                ? Optional.empty()
                : Optional.of(new Combinations(
                        cells, sets.stream().mapToInt(set -> set).toArray()));
    }

    private static void collect(int chosen, int cells, int total, int largest, List<Integer> sets) {
        int least = cells * (cells + 1) / 2;
        if (sets.size() > MOST || cells > largest || total < least || total > least + cells * (largest - cells)) {
            return;
        }
        if (cells == 0) {
            sets.add(chosen);
            return;
        }
        collect(chosen | Candidates.only(largest), cells - 1, total - largest, largest - 1, sets);
        collect(chosen, cells, total, largest - 1, sets);
    }

    @Override
    public int narrow(int[] masks) {
        int placed = 0;
        int available = 0;
        int count = 0;
        for (int mask : masks) {
            available |= mask;
            if (Candidates.isOpen(mask)) {
                kept[count] = 0;
                open[count++] = mask;
            } else {
                placed |= mask;
            }
        }
        if (Integer.bitCount(placed) + count != masks.length) {
            return FAILED;
        }
        int certain = FAILED;
        for (int set : sets) {
            if (((set & ~available) | (placed & ~set)) == 0 && fit(set & ~placed, count)) {
                certain &= set;
            }
        }
        for (int place = masks.length - 1; count > 0; place--) {
            if (Candidates.isOpen(masks[place])) {
                masks[place] = kept[--count];
            }
        }
        return certain;
    }

    /** Whether the open cells seem able to hold just these digits. If so, keeps the candidates that they might use. */
    private boolean fit(int digits, int count) {
        int once = 0;
        int twice = 0;
        int forced = 0;
        for (int place = 0; place < count; place++) {
            int mask = open[place] & digits;
            if (!Candidates.isOpen(mask)) {
                if ((mask & ~forced) == 0) {
                    return false;
                }
                forced |= mask;
            }
            twice |= once & mask;
            once |= mask;
        }
        if (once != digits) {
            return false;
        }
        for (int place = 0; place < count; place++) {
            int mask = open[place] & digits;
            int hidden = mask & ~twice;
            kept[place] |= hidden != 0 ? hidden : Candidates.isOpen(mask) ? mask & ~forced : mask;
        }
        return true;
    }
}

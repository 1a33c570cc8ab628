package org.shudu.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.engine.Candidates;

/** Conditions on a sequence of cells that fall into {@link Cases}, each of which the other propagators can hold. */
public final class Lines {

    private Lines() {}

    /** Inner digits lie strictly between the ends. */
    public static void between(Model model, int[] line) {
        int last = line.length - 1;
        for (int place = 1; place < last; place++) {
            model.relate(line[0], line[place], (x, y) -> x != y);
            model.relate(line[last], line[place], (x, y) -> x != y);
        }
        if (last < 2) {
            return;
        }
        model.relate(line[0], line[last], (x, y) -> Math.abs(x - y) > 1);
        model.add(
                line,
                new Cases(line.length, List.of(ascending(line.length, 0, last), ascending(line.length, last, 0))));
    }

    /** The case in which one end is below all the inner digits, and the other above. */
    private static Cases.Case ascending(int length, int low, int high) {
        return new Cases.Case(filled(length, -1), new Constraint(range(0, length), masks -> {
            int inside = -2 * Integer.lowestOneBit(masks[low]) & (Integer.highestOneBit(masks[high]) - 1);
            for (int place = 1; place < length - 1; place++) {
                masks[place] &= inside;
                masks[low] &= Integer.highestOneBit(masks[place]) - 1;
                masks[high] &= -2 * Integer.lowestOneBit(masks[place]);
            }
            return 0;
        }));
    }

    /** The first few digits, written one after another, are the sum of the rest. */
    public static void arrow(Model model, int[] cells, int bulb) {
        if (bulb == 1 || model.size() < 10) {
            model.add(new Equation(cells, arrowWeights(cells.length, bulb, 0), 0));
            return;
        }
        // A digit above 9 takes two decimal places, so the weights depend on which cells hold one.
        BitSet[] noPeers = new BitSet[cells.length];
        Arrays.fill(noPeers, new BitSet());
        List<Cases.Case> cases = new ArrayList<>();
        for (int wide = 0; wide < 1 << bulb; wide++) {
            if (bulb + Integer.bitCount(wide)
                    <= String.valueOf(cells.length * model.size()).length()) {
                int[] allowed = filled(cells.length, -1);
                for (int place = 0; place < bulb; place++) {
                    allowed[place] = (wide >> place & 1) == 0 ? Candidates.all(9) : ~Candidates.all(9);
                }
                Equation sum = new Equation(range(0, cells.length), arrowWeights(cells.length, bulb, wide), 0);
                cases.add(new Cases.Case(allowed, LinearSum.constraint(sum, model.size(), noPeers)));
            }
        }
        model.add(cells, new Cases(cells.length, cases));
    }

    private static int[] arrowWeights(int length, int bulb, int wide) {
        int[] weights = filled(length, 1);
        for (int place = bulb - 1, weight = -1; place >= 0; place--) {
            weights[place] = weight;
            weight *= (wide >> place & 1) == 0 ? 10 : 100;
        }
        return weights;
    }

    /** In a house, the digits between the smallest and the largest have a sum. */
    public static void sandwich(Model model, int[] house, int total) {
        int size = model.size();
        if (size == 1) {
            model.restrict(house[0], digit -> total == 0);
            return;
        }
        int crusts = Candidates.only(1) | Candidates.only(size);
        int outerTotal = size * (size - 1) / 2 - 1 - total;
        List<Cases.Case> cases = new ArrayList<>();
        for (int length = 0; length <= size - 2; length++) {
            int least = length * (length + 3) / 2;
            if (total >= least && total <= least + length * (size - 2 - length)) {
                Propagator inner = LinearSum.distinct(length, total, size);
                Propagator outer = LinearSum.distinct(size - 2 - length, outerTotal, size);
                for (int start = 0, end = length + 1; end < size; start++, end++) {
                    int[] allowed = filled(size, ~crusts);
                    allowed[start] = crusts;
                    allowed[end] = crusts;
                    int[] outside = IntStream.concat(IntStream.range(0, start), IntStream.range(end + 1, size))
                            .toArray();
                    cases.add(new Cases.Case(
                            allowed,
                            new Constraint(new int[] {start, end}, new Combinations(2, new int[] {crusts})),
                            new Constraint(range(start + 1, end), inner),
                            new Constraint(outside, outer)));
                }
            }
        }
        model.add(house, new Cases(size, cases));
    }

    /** In a house, the first digit says how many digits have a sum. */
    public static void xSum(Model model, int[] house, int total) {
        int size = model.size();
        List<Cases.Case> cases = new ArrayList<>();
        for (int length = 1; length <= size; length++) {
            int[] allowed = filled(size, ~Candidates.only(length));
            allowed[0] = Candidates.only(length);
            cases.add(new Cases.Case(
                    allowed,
                    new Constraint(range(1, length), LinearSum.distinct(length - 1, total - length, size)),
                    new Constraint(
                            range(length, size),
                            LinearSum.distinct(size - length, size * (size + 1) / 2 - total, size))));
        }
        model.add(house, new Cases(size, cases));
    }

    private static int[] range(int from, int to) {
        return IntStream.range(from, to).toArray();
    }

    private static int[] filled(int length, int value) {
        int[] array = new int[length];
        Arrays.fill(array, value);
        return array;
    }
}

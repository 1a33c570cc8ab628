package org.shudu.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.shudu.engine.Candidates;
import org.shudu.engine.Houses;

/** Collects what a puzzle's rules demand. Cells are numbered in reading order, from 0. */
public final class Model {
    /** A condition on the digits of two cells. */
    @FunctionalInterface
    public interface Relation {
        /** Whether the first cell may hold x while the second holds y. */
        boolean holds(int x, int y);
    }

    /** Reads digits in order, from state 0. */
    @FunctionalInterface
    public interface Machine {
        /** In place of a state: no solution starts so. */
        int REFUSED = -1;

        /** The state after reading a digit at a place, counted from 0. */
        int next(int state, int place, int digit);
    }

    /** With more equal sums than this, each is tied only to its next few. */
    private static final int MOST_TIED = 5;

    private final int size;
    private final int[] allowed;
    private final BitSet[] peers;
    private final List<int[]> houses = new ArrayList<>();
    private final Set<BitSet> houseSets = new LinkedHashSet<>();

    /** For each ordered pair of related cells, the digits of the second that go with each digit of the first. */
    private final Map<Integer, int[]> partners = new TreeMap<>();

    private final Set<Equation> equations = new LinkedHashSet<>();
    private final List<Constraint> constraints = new ArrayList<>();

    /** Starts with these houses. */
    public Model(Houses classic) {
        size = classic.size();
        allowed = new int[size * size];
        Arrays.fill(allowed, Candidates.all(size));
        peers = new BitSet[allowed.length];
        Arrays.setAll(peers, cell -> new BitSet());
        for (int house = 0; house < classic.count(); house++) {
            distinct(classic.cells(house));
        }
    }

    /** The number of digits. */
    public int size() {
        return size;
    }

    /** Records that there is no solution. */
    public void contradict() {
        allowed[0] = 0;
    }

    /** A cell's digit passes a test. */
    public void restrict(int cell, IntPredicate test) {
        for (int digit = 1; digit <= size; digit++) {
            allowed[cell] &= test.test(digit) ? -1 : ~Candidates.only(digit);
        }
    }

    /** No digit repeats in these cells. One that is listed twice counts once. */
    public void distinct(int[] cells) {
        BitSet set = setOf(cells);
        for (int cell : cells) {
            peers[cell].or(set);
            peers[cell].clear(cell);
        }
        if (set.cardinality() > size) {
            contradict();
        } else if (set.cardinality() == size && houseSets.add(set)) {
            houses.add(set.stream().toArray());
        }
    }

    /** Two cells, which may be the same, are in a relation. */
    public void relate(int first, int second, Relation relation) {
        if (first == second) {
            restrict(first, digit -> relation.holds(digit, digit));
            return;
        }
        int[] forth = partners(first, second);
        int[] back = partners(second, first);
        boolean differ = true;
        for (int x = 1; x <= size; x++) {
            for (int y = 1; y <= size; y++) {
                if (!relation.holds(x, y)) {
                    forth[x - 1] &= ~Candidates.only(y);
                    back[y - 1] &= ~Candidates.only(x);
                }
            }
            differ &= (forth[x - 1] & Candidates.only(x)) == 0;
        }
        if (differ) {
            peers[first].set(second);
            peers[second].set(first);
        }
    }

    /** Each cell of a line is in a relation with the one so many places after it. */
    public void along(int[] line, int distance, Relation relation) {
        for (int place = distance; place < line.length; place++) {
            relate(line[place - distance], line[place], relation);
        }
    }

    /** The digits in these cells differ, and form an unbroken run. A cell that is listed twice counts once. */
    public void run(int[] line) {
        int[] cells = setOf(line).stream().toArray();
        distinct(cells);
        int[] runs = IntStream.rangeClosed(0, size - cells.length)
                .map(shift -> Candidates.all(cells.length) << shift)
                .toArray();
        add(cells, new Combinations(cells.length, runs));
    }

    /** The digits in these cells add up to a total. */
    public void sum(int[] cells, int total) {
        add(Equation.sum(cells, total));
    }

    /** The digits in each of these parts add up to the same. */
    public void equalSums(List<int[]> parts) {
        for (int first = 0; first < parts.size(); first++) {
            for (int second = first + 1; second < Math.min(parts.size(), first + MOST_TIED); second++) {
                add(Equation.difference(parts.get(first), parts.get(second), 0));
            }
        }
    }

    /** A machine reads the digits of these cells without a refusal. */
    public void accepted(int[] cells, Machine machine) {
        add(cells, new Automaton(cells.length, size, machine));
    }

    /** Each digit occurs in these cells at least as often as it is listed. */
    public void present(int[] cells, List<Integer> digits) {
        add(cells, new Presence(digits));
    }

    /** The digits in these cells pass a test, about which nothing more is known. */
    public void check(int[] cells, Predicate<byte[]> test) {
        add(
                cells,
                masks -> Candidates.firstOpen(masks) >= 0 || test.test(Candidates.digits(masks))
                        ? 0
                        : Propagator.FAILED);
    }

    void add(Equation equation) {
        equations.add(equation);
    }

    void add(int[] cells, Propagator propagator) {
        constraints.add(new Constraint(cells, propagator));
    }

    /** The houses and peers so far. */
    public Houses houses() {
        return Houses.of(size, houses.toArray(new int[0][]), peers);
    }

    /** Finishes the model, which is then of no further use. */
    public Network network() {
        equations.addAll(ImpliedSums.find(size, List.copyOf(houseSets), equations));
        // A search would have to try every way to fill some cells to see that they cannot have two sums.
        if (equations.stream().map(Equation::terms).distinct().count() < equations.size()) {
            contradict();
        }
        equations.forEach(this::enforce);
        constraints.sort(Comparator.comparingInt(constraint -> constraint.cells().length));
        return new Network(houses(), allowed, arcs(), constraints);
    }

    private void enforce(Equation equation) {
        int[] cells = equation.cells();
        int[] weights = equation.weights();
        int total = equation.total();
        if (cells.length == 0 && total != 0) {
            contradict();
        } else if (cells.length == 1) {
            restrict(cells[0], digit -> weights[0] * digit == total);
        } else if (cells.length == 2) {
            relate(cells[0], cells[1], (x, y) -> weights[0] * x + weights[1] * y == total);
        } else if (cells.length > 2) {
            constraints.add(LinearSum.constraint(equation, size, peers));
        }
    }

    private Network.Arc[][] arcs() {
        Network.Arc[][] arcs = new Network.Arc[allowed.length][0];
        partners.forEach((pair, table) -> {
            int source = pair / allowed.length;
            int target = pair % allowed.length;
            for (int digit = 1; digit <= size && peers[source].get(target); digit++) {
                table[digit - 1] &= ~Candidates.only(digit);
            }
            arcs[source] = Arrays.copyOf(arcs[source], arcs[source].length + 1);
            arcs[source][arcs[source].length - 1] = new Network.Arc(target, table);
        });
        return arcs;
    }

    private int[] partners(int source, int target) {
        return partners.computeIfAbsent(source * allowed.length + target, pair -> {
            int[] table = new int[size];
            Arrays.fill(table, Candidates.all(size));
            return table;
        });
    }

    static BitSet setOf(int[] cells) {
        BitSet set = new BitSet();
        for (int cell : cells) {
            set.set(cell);
        }
        return set;
    }
}

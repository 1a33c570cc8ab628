package org.shudu.problem.propagators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.shudu.House;
import org.shudu.problem.CellSets;
import org.shudu.problem.Equation;
import org.shudu.problem.Houses;

/**
 * Finds sums that follow from the cages, as killer solvers do with "innies and outies". Houses that share no cell have a
 * known total. Taking away the cages that lie inside them, or that reach into them, leaves a sum over a few cells.
 */
final class ImpliedSums {
    /** A sum over more cells than this says too little, unless they are all in one house. */
    private static final int MOST_CELLS = 6;

    /** Likewise for a sum with cells on both sides of the area's edge. */
    private static final int MOST_MIXED = 5;

    private static final int MOST_BOXES = 3;

    private final int size;
    private final List<Equation> cages = new ArrayList<>();

    /** By cell, the number of its cage, or -1. */
    private final int[] cageOf;

    private final Set<Equation> found = new LinkedHashSet<>();

    private ImpliedSums(int size, int cellCount, Collection<Equation> equations) {
        this.size = size;
        cageOf = new int[cellCount];
        Arrays.fill(cageOf, -1);
        for (Equation equation : equations) {
            if (equation.isPlain() && IntStream.of(equation.cells()).allMatch(cell -> cageOf[cell] < 0)) {
                IntStream.of(equation.cells()).forEach(cell -> cageOf[cell] = cages.size());
                cages.add(equation);
            }
        }
    }

    static Set<Equation> find(Houses houses, Collection<Equation> equations) {
        ImpliedSums sums = new ImpliedSums(houses.size(), houses.cellCount(), equations);
        if (!sums.cages.isEmpty()) {
            for (Houses.Square square : houses.squares()) {
                sums.addRuns(sets(houses, IntStream.of(square.rows())));
                sums.addRuns(sets(houses, IntStream.of(square.columns())));
            }
            IntStream others = IntStream.range(0, houses.count())
                    .filter(house -> houses.kind(house) == House.Kind.BOX || houses.kind(house) == House.Kind.EXTRA);
            sums.addUnions(sets(houses, others), 0, new BitSet());
        }
        return sums.found;
    }

    private static List<BitSet> sets(Houses houses, IntStream chosen) {
        return chosen.mapToObj(house -> CellSets.of(houses.cells(house))).toList();
    }

    private void addRuns(List<BitSet> lines) {
        for (int first = 0; first < size; first++) {
            BitSet area = new BitSet();
            for (int last = first; last < size; last++) {
                area.or(lines.get(last));
                add(area);
            }
        }
    }

    private void addUnions(List<BitSet> houses, int from, BitSet area) {
        for (int next = from; next < houses.size(); next++) {
            if (!houses.get(next).intersects(area)) {
                BitSet wider = (BitSet) area.clone();
                wider.or(houses.get(next));
                add(wider);
                if (wider.cardinality() < MOST_BOXES * size) {
                    addUnions(houses, next + 1, wider);
                }
            }
        }
    }

    private void add(BitSet area) {
        int[] inside = new int[cages.size()];
        BitSet touched = new BitSet();
        for (int cell = area.nextSetBit(0); cell >= 0; cell = area.nextSetBit(cell + 1)) {
            if (cageOf[cell] >= 0) {
                inside[cageOf[cell]]++;
                touched.set(cageOf[cell]);
            }
        }
        int cells = area.cardinality();
        add(area, touched, inside, 1, cells == size ? size - 1 : MOST_CELLS);
        add(area, touched, inside, 0.51, MOST_MIXED);
        add(area, touched, inside, 0.01, MOST_CELLS);
    }

    /** Takes away the cages that have at least this share of their cells in the area. */
    private void add(BitSet area, BitSet touched, int[] inside, double share, int most) {
        int count = area.cardinality();
        int total = count * (size + 1) / 2;
        for (int cage = touched.nextSetBit(0); cage >= 0; cage = touched.nextSetBit(cage + 1)) {
            int length = cages.get(cage).cells().length;
            count += inside[cage] >= share * length ? length - 2 * inside[cage] : 0;
        }
        if (count > most) {
            return;
        }
        BitSet left = (BitSet) area.clone();
        for (int cage = touched.nextSetBit(0); cage >= 0; cage = touched.nextSetBit(cage + 1)) {
            if (inside[cage] >= share * cages.get(cage).cells().length) {
                left.xor(CellSets.of(cages.get(cage).cells()));
                total -= cages.get(cage).total();
            }
        }
        int[] innies = left.stream().filter(area::get).toArray();
        int[] outies = left.stream().filter(cell -> !area.get(cell)).toArray();
        found.add(
                left.isEmpty() || area.get(left.nextSetBit(0))
                        ? Equation.difference(innies, outies, total)
                        : Equation.difference(outies, innies, -total));
    }
}

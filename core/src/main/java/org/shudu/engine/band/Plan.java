package org.shudu.engine.band;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.engine.Share;

/**
 * One way to lay out the sum. If it is {@code transposed}, its "stacks" are the grid's bands, and its "bands" the stacks.
 *
 * @param outer the stack whose triples fill the lanes, and are folded into {@code orbits}
 * @param lead the band whose factor is taken out of the inner loops
 */
record Plan(boolean transposed, List<Triples> stacks, List<Triples> bands, int outer, int lead, Orbits orbits) {
    /** Costs are reckoned for this many outer triples at once on every machine, so that a seed draws the same samples on all. */
    private static final int BLOCK = 32;

    /** The stack of the middle loop: the shorter of the other two. */
    int middle() {
        int next = (outer + 1) % 3;
        return stacks.get(next).size() <= stacks.get((outer + 2) % 3).size() ? next : (outer + 2) % 3;
    }

    int inner() {
        return 3 - outer - middle();
    }

    Triples outerStack() {
        return stacks.get(outer);
    }

    Triples middleStack() {
        return stacks.get(middle());
    }

    Triples innerStack() {
        return stacks.get(inner());
    }

    /** The outer triples, so ordered that those with the same split in the lead band are neighbours. */
    int[] outerTriples() {
        return IntStream.of(orbits.triples())
                .boxed()
                .sorted(Comparator.comparingInt(triple -> outerStack().split(triple, lead)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Plan share(Share share) {
        return new Plan(transposed, stacks, bands, outer, lead, orbits.share(share, BLOCK));
    }

    Plan withLead(int band) {
        return new Plan(transposed, stacks, bands, outer, band, orbits);
    }

    /** The work in vector steps: for each block of lanes, filling two tables and then the two inner loops. */
    double cost() {
        double middleKinds = Math.min(middleStack().size(), Splits.KINDS);
        double innerKinds = Math.min(innerStack().size(), Splits.KINDS);
        double loops = middleStack().size() * (innerStack().size() + 4 * innerKinds);
        return Math.ceil((double) orbits.triples().length / BLOCK) * (BLOCK / 2 * middleKinds * innerKinds + loops);
    }

    /** The grid's cell where a line of a band meets a line of a stack. */
    int cell(int band, int bandLine, int stack, int stackLine) {
        int row = 3 * band + bandLine;
        int column = 3 * stack + stackLine;
        return transposed ? 9 * column + row : 9 * row + column;
    }
}

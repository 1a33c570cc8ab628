package org.shudu.engine.model;

import java.util.Arrays;
import java.util.List;
import org.shudu.engine.Candidates;
import org.shudu.engine.Houses;

/** All that a grid must satisfy, indexed by cell. Its constraints hold scratch space: one network per search. */
public final class Network {
    /** One direction of a relation between two cells. */
    public static final class Arc {
        private final int target;
        private final int[] partners;

        Arc(int target, int[] partners) {
            this.target = target;
            this.partners = partners;
        }

        /** The other cell. */
        public int target() {
            return target;
        }

        /** The digits of the other cell that go with some of these digits of this one. */
        public int partners(int digits) {
            int found = 0;
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                found |= partners[Integer.numberOfTrailingZeros(rest)];
            }
            return found;
        }
    }

    private final Houses houses;
    private final int[] allowed;
    private final Arc[][] arcs;
    private final Constraint[] constraints;
    private final int[][] constraintsOf;

    Network(Houses houses, int[] allowed, Arc[][] arcs, List<Constraint> constraints) {
        this.houses = houses;
        this.allowed = allowed;
        this.arcs = arcs;
        this.constraints = constraints.toArray(new Constraint[0]);
        int[] counts = new int[allowed.length];
        for (Constraint constraint : constraints) {
            for (int cell : constraint.cells()) {
                counts[cell]++;
            }
        }
        constraintsOf = new int[allowed.length][];
        for (int cell = 0; cell < counts.length; cell++) {
            constraintsOf[cell] = new int[counts[cell]];
        }
        for (int index = this.constraints.length - 1; index >= 0; index--) {
            for (int cell : this.constraints[index].cells()) {
                constraintsOf[cell][--counts[cell]] = index;
            }
        }
    }

    /** The network of these houses and nothing else. */
    public static Network of(Houses houses) {
        int[] allowed = new int[houses.size() * houses.size()];
        Arrays.fill(allowed, Candidates.all(houses.size()));
        return new Network(houses, allowed, new Arc[allowed.length][0], List.of());
    }

    /** The houses and peers. */
    public Houses houses() {
        return houses;
    }

    /** The digits that the rules on this cell alone allow. */
    public int allowed(int cell) {
        return allowed[cell];
    }

    /** The relations from this cell to others, beyond being peers. */
    public Arc[] arcs(int cell) {
        return arcs[cell];
    }

    /** The constraints, cheapest first. */
    public Constraint[] constraints() {
        return constraints;
    }

    /** The numbers of the constraints on a cell. */
    public int[] constraintsOf(int cell) {
        return constraintsOf[cell];
    }
}

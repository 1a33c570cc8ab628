package org.shudu.problem.propagators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.problem.Candidates;
import org.shudu.problem.CellSets;
import org.shudu.problem.Constraint;
import org.shudu.problem.Equation;
import org.shudu.problem.Houses;
import org.shudu.problem.ProblemBuilder;
import org.shudu.problem.Propagator;

/** Makes the propagator for "at least one of these lists of constraints holds". */
public final class Alternatives {
    private final int[] cells;
    private final Houses houses;

    private Alternatives(int[] cells, Houses houses) {
        this.cells = cells;
        this.houses = houses;
    }

    /** Adds it to a problem. The constraints speak only of these cells, and the houses hold in every case. */
    public static void add(ProblemBuilder problem, int[] scope, List<List<Constraint>> cases, Houses houses) {
        if (cases.contains(List.of())) {
            return;
        }
        if (scope.length == 0) {
            // With no cell to speak of, a case that has any constraint is a contradiction.
            problem.contradict();
            return;
        }
        int[] cells = CellSets.inOrder(scope);
        Alternatives alternatives = new Alternatives(cells, houses);
        problem.propagate(
                cells,
                () -> new Disjunction(
                        cells.length, cases.stream().map(alternatives::caseOf).toList()));
    }

    private Disjunction.Case caseOf(List<Constraint> constraints) {
        int[] allowed = new int[cells.length];
        Arrays.fill(allowed, -1);
        List<Filter> parts = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.Restriction restriction) {
                allowed[restriction.digits() == 0 ? 0 : place(restriction.cell())] &= restriction.digits();
            } else {
                Filter filter = filter(constraint);
                parts.add(
                        new Filter(IntStream.of(filter.cells()).map(this::place).toArray(), filter.propagator()));
            }
        }
        return new Disjunction.Case(allowed, parts.toArray(new Filter[0])).repeating();
    }

    private int place(int cell) {
        return Arrays.binarySearch(cells, cell);
    }

    private Filter filter(Constraint constraint) {
        if (constraint instanceof Constraint.AllDifferent group) {
            return new Filter(group.cells(), Alternatives::keepApart);
        } else if (constraint instanceof Constraint.Relation relation) {
            Machine pairs = (state, place, moves) -> {
                for (int index = 0; index < houses.size() && place == 0; index++) {
                    moves.add(1 << index, relation.forth()[index]);
                }
                moves.add((int) state, 0);
            };
            return new Filter(
                    new int[] {relation.first(), relation.second()},
                    new Unrolling().of(2, pairs).get());
        } else if (constraint instanceof Constraint.Sum sum) {
            Equation equation = sum.equation();
            return equation.cells().length == 0
                    ? new Filter(equation.cells(), masks -> equation.total() == 0 ? 0 : Propagator.FAILED)
                    : Filter.ofSum(equation, houses);
        }
        Constraint.Global global = (Constraint.Global) constraint;
        return new Filter(global.cells(), global.propagator().get());
    }

    private static int keepApart(int[] masks) {
        int placed = 0;
        int available = 0;
        for (int mask : masks) {
            if ((placed & mask & Candidates.ifPlaced(mask)) != 0) {
                return Propagator.FAILED;
            }
            placed |= mask & Candidates.ifPlaced(mask);
            available |= mask;
        }
        for (int place = 0; place < masks.length; place++) {
            masks[place] &= ~placed | Candidates.ifPlaced(masks[place]);
        }
        return Integer.bitCount(available) < masks.length ? Propagator.FAILED : 0;
    }
}

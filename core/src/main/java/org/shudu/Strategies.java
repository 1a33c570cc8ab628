package org.shudu;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.shudu.engine.Candidates;
import org.shudu.engine.Houses;
import org.shudu.engine.Meter;
import org.shudu.engine.PropagatingSearch;
import org.shudu.engine.Search;

/** The two steps up from the plain search, written to be read and to have their nodes counted, not to be fast. */
final class Strategies {
    private Strategies() {}

    /** Counts a search's guesses, and gives its solutions to the meter. */
    static final class Nodes {
        private final long limit;
        private final Meter meter;
        private long count;

        Nodes(long limit, Meter meter) {
            this.limit = limit;
            this.meter = meter;
        }

        void guess() {
            count++;
        }

        /** Returns whether the search should go on. */
        boolean solve() {
            meter.addSolutions(1);
            return !isSated();
        }

        boolean isSated() {
            return meter.solutions() >= limit;
        }

        long count() {
            return count;
        }
    }

    static void fewestCandidates(Puzzle puzzle, Grid start, Nodes nodes, Meter meter) {
        FewestFirst search = new FewestFirst(puzzle, start, nodes, meter);
        if (search.isLegalStart()) {
            search.fill();
        }
    }

    static void propagation(Puzzle puzzle, Nodes nodes, Meter meter) {
        propagate(new PropagatingSearch(Modelling.model(puzzle).network()), puzzle.candidates(), nodes, meter);
    }

    /** Returns whether the search should go on. */
    private static boolean propagate(Search search, int[] candidates, Nodes nodes, Meter meter) {
        meter.check();
        if (!search.narrow(candidates)) {
            return true;
        }
        int cell = Candidates.tightestOpen(candidates);
        if (cell < 0) {
            return nodes.solve();
        }
        for (int digit : Candidates.list(candidates[cell])) {
            nodes.guess();
            if (!propagate(search, Candidates.placing(candidates, cell, digit), nodes, meter)) {
                return false;
            }
        }
        return true;
    }

    /** Knows just what the plain search knows: the digits in rows, columns and boxes, and rules whose cells are full. */
    private static final class FewestFirst {
        private final Puzzle puzzle;
        private final Houses houses;
        private final int[] allowed;
        private final byte[] digits;
        private final Map<Rule, List<Cell>> scopes;
        private final Nodes nodes;
        private final Meter meter;

        FewestFirst(Puzzle puzzle, Grid start, Nodes nodes, Meter meter) {
            this.puzzle = puzzle;
            this.nodes = nodes;
            this.meter = meter;
            houses = puzzle.houses();
            allowed = puzzle.candidates();
            digits = start.digits().clone();
            scopes = puzzle.rules().stream().collect(Collectors.toMap(rule -> rule, rule -> rule.scope(puzzle)));
        }

        boolean isLegalStart() {
            for (int cell = 0; cell < digits.length; cell++) {
                if (fitting(cell) == 0) {
                    return false;
                }
            }
            return keepsRules();
        }

        /** Returns whether the search should go on. */
        boolean fill() {
            meter.check();
            int best = -1;
            int fewest = Integer.MAX_VALUE;
            for (int cell = 0; cell < digits.length; cell++) {
                int count = digits[cell] == 0 ? Integer.bitCount(fitting(cell)) : Integer.MAX_VALUE;
                if (count < fewest) {
                    best = cell;
                    fewest = count;
                }
            }
            if (best < 0) {
                return nodes.solve();
            }
            for (int digit : Candidates.list(fitting(best))) {
                nodes.guess();
                digits[best] = (byte) digit;
                if (keepsRules() && !fill()) {
                    return false;
                }
            }
            digits[best] = 0;
            return true;
        }

        private int fitting(int cell) {
            int mask = allowed[cell];
            for (int peer : houses.peers(cell)) {
                mask &= digits[peer] == 0 ? -1 : ~Candidates.only(digits[peer]);
            }
            return mask;
        }

        private boolean keepsRules() {
            Grid grid = new Grid(puzzle.shape(), digits.clone());
            return scopes.entrySet().stream()
                    .allMatch(scope -> scope.getValue().stream().anyMatch(cell -> grid.get(cell) == 0)
                            || scope.getKey().isMetBy(grid, puzzle));
        }
    }
}

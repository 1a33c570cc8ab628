package org.shudu.problem.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.shudu.Shape;
import org.shudu.problem.Candidates;
import org.shudu.problem.Constraint;
import org.shudu.problem.Equation;
import org.shudu.problem.Geometry;
import org.shudu.problem.PairTest;
import org.shudu.problem.propagators.Alternatives;
import org.shudu.problem.propagators.GlobalConstraints;
import org.shudu.problem.propagators.SumBound;
import org.shudu.rules.AllOf;
import org.shudu.rules.AnyOf;
import org.shudu.rules.Automaton;
import org.shudu.rules.AutomatonLine;
import org.shudu.rules.DigitCount;
import org.shudu.rules.LinearSum;
import org.shudu.rules.Named;
import org.shudu.rules.PairTable;
import org.shudu.rules.Table;

/** Compiles the rules that a setter states as data, and those that are made of other rules. */
final class DataCompilers {
    static final RuleTable TABLE = new RuleTable()
            .add(Table.class, DataCompilers::table)
            .add(PairTable.class, DataCompilers::pairs)
            .add(LinearSum.class, DataCompilers::sum)
            .add(AutomatonLine.class, (line, cells, problem) -> automaton(line.automaton(), cells, problem))
            .add(DigitCount.class, DataCompilers::count)
            .add(Named.class, (named, cells, problem) -> problem.add(named.rule()))
            .add(AllOf.class, (all, cells, problem) -> all.rules().forEach(problem::add))
            .add(AnyOf.class, DataCompilers::anyOf);

    private DataCompilers() {}

    /** With the tuples sorted, a state is the first of those that begin with what has been read. */
    private static void table(Table table, int[] cells, PuzzleCompiler problem) {
        if (cells.length <= 2) {
            problem.relate(cells[0], cells[cells.length - 1], endsOf(table.tuples()));
            return;
        }
        Geometry geometry = problem.geometry();
        int[][] tuples = table.tuples().stream()
                .map(tuple -> tuple.stream().mapToInt(geometry::digit).toArray())
                .sorted(Arrays::compare)
                .toArray(int[][]::new);
        int[] shared = new int[tuples.length];
        Arrays.setAll(shared, row -> row == 0 ? 0 : Arrays.mismatch(tuples[row - 1], tuples[row]) & Integer.MAX_VALUE);
        problem.accept(cells, (state, place, moves) -> {
            for (int row = (int) state; row < tuples.length && (row == state || shared[row] >= place); row++) {
                if (row == state || shared[row] == place) {
                    moves.add(Candidates.only(tuples[row][place]), row);
                }
            }
        });
    }

    private static PairTest endsOf(List<List<Integer>> tuples) {
        int[] seconds = new int[Shape.MAX_SIZE + 1];
        tuples.forEach(tuple -> seconds[tuple.get(0)] |= 1 << tuple.get(tuple.size() - 1));
        return (x, y) -> (seconds[x] >> y & 1) != 0;
    }

    private static void pairs(PairTable table, int[] cells, PuzzleCompiler problem) {
        PairTest test = endsOf(table.pairs());
        for (int distance = 1; distance < (table.everyPair() ? cells.length : 2); distance++) {
            problem.along(cells, distance, test);
        }
    }

    private static void sum(LinearSum sum, int[] cells, PuzzleCompiler problem) {
        int sign = sum.comparison() == LinearSum.Comparison.AT_LEAST ? -1 : 1;
        int[] weights = sum.weights().stream().mapToInt(weight -> sign * weight).toArray();
        Equation equation = new Equation(cells, weights, sign * sum.total());
        if (sum.comparison() == LinearSum.Comparison.EQUAL) {
            problem.equate(equation);
        } else if (equation.cells().length > 0) {
            problem.propagate(equation.cells(), () -> new SumBound(equation.inDigits(problem.geometry())));
        } else if (equation.total() < 0) {
            problem.contradict();
        }
    }

    private static void automaton(Automaton automaton, int[] cells, PuzzleCompiler problem) {
        Map<Integer, List<int[]>> from = new HashMap<>();
        for (Automaton.Transition transition : automaton.transitions()) {
            from.computeIfAbsent(transition.from(), state -> new ArrayList<>())
                    .add(new int[] {problem.geometry().mask(transition.digits()), transition.to()});
        }
        Set<Integer> accepting = new HashSet<>(automaton.accepting());
        problem.accept(cells, (state, place, moves) -> {
            for (int source : place == 0 ? new LinkedHashSet<>(automaton.starts()) : Set.of((int) state)) {
                for (int[] move : from.getOrDefault(source, List.of())) {
                    if (place < cells.length - 1 || accepting.contains(move[1])) {
                        moves.add(move[0], move[1]);
                    }
                }
            }
        });
    }

    /** A state is the count so far. With no upper bound, it stops at the lower one. */
    static void count(DigitCount count, int[] cells, PuzzleCompiler problem) {
        Geometry geometry = problem.geometry();
        int counted = geometry.mask(count.digits());
        int others = Candidates.all(problem.digits()) & ~counted;
        int cap = count.most() >= cells.length ? count.least() : cells.length;
        if (count.most() == 0) {
            IntStream.of(cells)
                    .forEach(cell ->
                            problem.restrict(cell, value -> !count.digits().contains(value)));
            return;
        }
        problem.accept(cells, (state, place, moves) -> {
            long reach = state + cells.length - place;
            moves.add(state < count.most() && reach >= count.least() ? counted : 0, Math.min(state + 1, cap));
            moves.add(reach > count.least() ? others : 0, state);
        });
        if (Integer.bitCount(counted) == 1 && count.least() > 0) {
            GlobalConstraints.present(problem, cells, List.of(geometry.value(Candidates.lowest(counted))));
        }
    }

    private static void anyOf(AnyOf any, int[] cells, PuzzleCompiler problem) {
        if (any.rules().size() == 1) {
            problem.add(any.rules().get(0));
        } else {
            List<List<Constraint>> cases = any.rules().stream()
                    .map(rule -> problem.aside(() -> problem.add(rule)))
                    .toList();
            Alternatives.add(problem, cells, cases, problem.layoutHouses());
        }
    }
}

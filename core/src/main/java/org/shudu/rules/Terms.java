package org.shudu.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.engine.model.Model;
import org.shudu.engine.model.Model.Relation;

/** What the rules' restatements have in common. Their plain checks use none of it. */
final class Terms {
    private Terms() {}

    /** Cells as the model numbers them. */
    static int[] numbers(List<Cell> cells, Puzzle puzzle) {
        int size = puzzle.shape().size();
        return cells.stream()
                .mapToInt(cell -> (cell.row() - 1) * size + cell.column() - 1)
                .toArray();
    }

    /** Cells differ if one is so many rows below the other, and so many columns to either side. */
    static void apart(Model model, int down, int aside) {
        pairs(model.size(), down, aside).forEach(model::distinct);
        pairs(model.size(), down, -aside).forEach(model::distinct);
    }

    private static List<int[]> pairs(int size, int down, int right) {
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < size * (size - down); cell++) {
            if (cell % size + right >= 0 && cell % size + right < size) {
                pairs.add(new int[] {cell, cell + down * size + right});
            }
        }
        return pairs;
    }

    /** Relates the side-by-side cells that carry no mark. */
    static void unmarked(Model model, Puzzle puzzle, Predicate<Rule> isMark, Relation relation) {
        Set<Set<Cell>> marked = new HashSet<>();
        puzzle.rules().stream().filter(isMark).forEach(mark -> marked.add(Set.copyOf(mark.scope(puzzle))));
        List<Cell> cells = puzzle.shape().cells();
        for (List<int[]> pairs : List.of(pairs(model.size(), 0, 1), pairs(model.size(), 1, 0))) {
            for (int[] pair : pairs) {
                if (!marked.contains(Set.of(cells.get(pair[0]), cells.get(pair[1])))) {
                    model.relate(pair[0], pair[1], relation);
                }
            }
        }
    }

    static boolean isDot(Rule rule) {
        return rule instanceof Difference || rule instanceof Ratio;
    }

    /** Relates the first cell to each of the others that has not the same mark. */
    static void extreme(Model model, int[] scope, Puzzle puzzle, Function<Cell, Rule> mark, Relation relation) {
        for (int place = 1; place < scope.length; place++) {
            Cell other = new Cell(scope[place] / model.size() + 1, scope[place] % model.size() + 1);
            if (!puzzle.rules().contains(mark.apply(other))) {
                model.relate(scope[0], scope[place], relation);
            }
        }
    }

    /** Any three cells in a row are of the three kinds, and so the kinds repeat. */
    static void inThrees(Model model, int[] line, IntUnaryOperator kind) {
        Relation alike = (x, y) -> kind.applyAsInt(x) == kind.applyAsInt(y);
        model.along(line, 1, (x, y) -> !alike.holds(x, y));
        model.along(line, 2, (x, y) -> !alike.holds(x, y));
        model.along(line, 3, alike);
    }

    /** The first cell points into the house that follows it, at the cell that holds the pointer's own place there. */
    static void indexer(Model model, int[] scope) {
        int own = IntStream.range(1, scope.length)
                .filter(place -> scope[place] == scope[0])
                .sum();
        IntStream.range(1, scope.length)
                .forEach(place -> model.relate(scope[0], scope[place], (x, y) -> (x == place) == (y == own)));
    }
}

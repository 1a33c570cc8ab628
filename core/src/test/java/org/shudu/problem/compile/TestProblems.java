package org.shudu.problem.compile;

import java.util.List;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.problem.Problem;
import org.shudu.rules.DefinedRule;

/** What tests outside this package need of the compiler. */
public final class TestProblems {
    private TestProblems() {}

    /** Whether a table has this kind of rule, or it compiles by its definition. */
    public static boolean hasCompiler(Rule rule) {
        return RuleTable.compilerOf(rule) != null || rule instanceof DefinedRule;
    }

    /** Overlapping grids with these top left corners, each a row and a column, for values from the lowest up. */
    public static Problem grids(Shape shape, int lowest, int[][] corners, Rule... rules) {
        List<Cell> cells = Stream.of(corners)
                .map(corner -> new Cell(corner[0] + 1, corner[1] + 1))
                .toList();
        Layout layout = Layout.overlapping(shape, cells).withDigits(lowest, lowest + shape.size() - 1);
        return PuzzleCompiler.compile(Puzzle.empty(layout).withRules(List.of(rules)));
    }
}

package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;

/**
 * The digits in some cells, in order, are one of a list of tuples.
 *
 * @param cells the cells, in order
 * @param tuples at most 100,000 tuples, with a digit for each cell, and 1,000,000 digits in all
 */
public record Table(List<Cell> cells, List<List<Integer>> tuples) implements DataRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public Table {
        cells = RuleArguments.path(cells);
        tuples = RuleArguments.tuples(tuples, cells.size());
    }

    @Override
    public String name() {
        return "table";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return tuples.contains(PlainChecks.digits(grid, cells));
    }

    @Override
    public List<Cell> scope(Puzzle puzzle) {
        return cells;
    }

    @Override
    public void checkFits(Layout layout) {
        tuples.forEach(tuple -> RuleArguments.digits(tuple, layout));
    }
}

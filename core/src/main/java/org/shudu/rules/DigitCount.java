package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;

/**
 * So many of some cells hold one of certain digits.
 *
 * @param cells the cells
 * @param digits the digits that count
 * @param least the fewest cells that hold one
 * @param most the most
 */
public record DigitCount(List<Cell> cells, List<Integer> digits, int least, int most) implements DataRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public DigitCount {
        cells = RuleArguments.group(cells);
        digits = List.copyOf(digits);
        RuleArguments.number("least", least, 0);
        RuleArguments.number("most", most, least);
    }

    @Override
    public String name() {
        return "digit count";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        long count = cells.stream().map(grid::get).filter(digits::contains).count();
        return count >= least && count <= most;
    }

    @Override
    public List<Cell> scope(Puzzle puzzle) {
        return cells;
    }

    @Override
    public void checkFits(Layout layout) {
        RuleArguments.digits(digits, layout);
    }
}

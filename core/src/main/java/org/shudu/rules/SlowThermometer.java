package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.engine.model.Model;

/**
 * Digits never fall on the way from the bulb.
 *
 * @param line the cells, from the bulb
 */
public record SlowThermometer(List<Cell> line) implements LineRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public SlowThermometer {
        line = Parts.path(line);
    }

    @Override
    public String name() {
        return "slow thermometer";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return Checks.along(grid, line, 1, (earlier, later) -> earlier <= later);
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        model.along(scope, 1, (x, y) -> x <= y);
    }
}

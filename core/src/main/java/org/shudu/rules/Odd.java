package org.shudu.rules;

import java.util.Objects;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.engine.model.Model;

/**
 * A cell holds an odd digit.
 *
 * @param cell the marked cell
 */
public record Odd(Cell cell) implements CellRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public Odd {
        Objects.requireNonNull(cell);
    }

    @Override
    public String name() {
        return "odd cell";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return grid.get(cell) % 2 == 1;
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        model.restrict(scope[0], digit -> (digit & 1) == 1);
    }
}

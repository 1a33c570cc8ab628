package org.shudu.rules;

import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.engine.model.Model;

/** Side-by-side cells never differ by 1, unless they carry a {@link Difference} or {@link Ratio} dot. */
public record NonConsecutive() implements Rule {
    @Override
    public String name() {
        return "non-consecutive";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return Checks.everyLeap(
                grid,
                0,
                1,
                (cell, other) -> grid.get(cell) + 1 != grid.get(other) || Checks.hasDot(puzzle, cell, other));
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        Terms.unmarked(model, puzzle, Terms::isDot, (x, y) -> Math.abs(x - y) != 1);
    }
}

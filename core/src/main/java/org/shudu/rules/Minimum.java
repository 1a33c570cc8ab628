package org.shudu.rules;

import java.util.List;
import java.util.Objects;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.engine.model.Model;

/**
 * A cell is smaller than each side neighbour that is not a minimum too.
 *
 * @param cell the marked cell
 */
public record Minimum(Cell cell) implements CellRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public Minimum {
        Objects.requireNonNull(cell);
    }

    @Override
    public String name() {
        return "minimum";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return Checks.sideNeighbours(cell, grid.shape()).stream()
                .allMatch(other ->
                        grid.get(cell) < grid.get(other) || puzzle.rules().contains(new Minimum(other)));
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        Terms.extreme(model, scope, puzzle, Minimum::new, (x, y) -> x < y);
    }

    @Override
    public List<Cell> scope(Puzzle puzzle) {
        return Checks.joined(List.of(cell), Checks.sideNeighbours(cell, puzzle.shape()));
    }
}

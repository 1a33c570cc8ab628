package org.shudu.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.engine.model.Model;

/**
 * No two digits anywhere on a line are equal or consecutive.
 *
 * @param line the cells, in order
 */
public record Nabner(List<Cell> line) implements LineRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public Nabner {
        line = Parts.path(line);
    }

    @Override
    public String name() {
        return "nabner";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        int[] digits = Checks.sorted(grid, line);
        return IntStream.range(1, digits.length).allMatch(place -> digits[place] > digits[place - 1] + 1);
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        int[] cells = IntStream.of(scope).distinct().toArray();
        if (2 * cells.length - 1 > model.size()) {
            model.contradict();
            return;
        }
        for (int distance = 1; distance < cells.length; distance++) {
            model.along(cells, distance, (x, y) -> Math.abs(x - y) > 1);
        }
    }
}

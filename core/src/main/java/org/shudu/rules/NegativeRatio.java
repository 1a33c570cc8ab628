package org.shudu.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.engine.model.Model;

/** Side-by-side cells with no {@link Difference} or {@link Ratio} dot are in none of the ratios that the puzzle's dots use, or not in ratio 2 if it has no ratio dot. */
public record NegativeRatio() implements Rule {
    @Override
    public String name() {
        return "negative ratio";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        List<Integer> used = puzzle.rules().stream()
                .filter(Ratio.class::isInstance)
                .map(rule -> ((Ratio) rule).ratio())
                .toList();
        List<Integer> ratios = used.isEmpty() ? List.of(2) : used;
        return Checks.everyLeap(
                grid,
                0,
                1,
                (cell, other) -> ratios.stream().noneMatch(ratio -> grid.get(cell) * ratio == grid.get(other))
                        || Checks.hasDot(puzzle, cell, other));
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        Set<Integer> ratios = new HashSet<>();
        for (Rule rule : puzzle.rules()) {
            if (rule instanceof Ratio dot) {
                ratios.add(dot.ratio());
            }
        }
        if (ratios.isEmpty()) {
            ratios.add(2);
        }
        Terms.unmarked(
                model,
                puzzle,
                Terms::isDot,
                (x, y) -> Math.max(x, y) % Math.min(x, y) != 0 || !ratios.contains(Math.max(x, y) / Math.min(x, y)));
    }
}

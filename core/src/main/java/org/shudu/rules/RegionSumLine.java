package org.shudu.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.engine.model.Model;

/**
 * Every stretch of a line inside one box or region has the same sum. Coming back to a region starts a new stretch.
 *
 * @param line the cells, in order
 */
public record RegionSumLine(List<Cell> line) implements LineRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public RegionSumLine {
        line = Parts.path(line);
    }

    @Override
    public String name() {
        return "region sum line";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        List<Integer> sums = new ArrayList<>();
        List<Cell> region = List.of();
        for (Cell cell : line) {
            if (!region.contains(cell)) {
                region = Checks.regionOf(cell, puzzle);
                if (region.isEmpty()) {
                    continue;
                }
                sums.add(0);
            }
            sums.set(sums.size() - 1, sums.get(sums.size() - 1) + grid.get(cell));
        }
        return sums.stream().distinct().count() <= 1;
    }

    void restate(Model model, int[] scope, Puzzle puzzle) {
        // Regions are numbered from 1, so that 0 is none.
        int[] regionOf = new int[puzzle.shape().cellCount()];
        int number = 0;
        for (List<Cell> region : puzzle.regions()) {
            number++;
            for (int cell : Terms.numbers(region, puzzle)) {
                regionOf[cell] = number;
            }
        }
        List<int[]> stretches = new ArrayList<>();
        for (int start = 0, end = 1; end <= scope.length; end++) {
            if (end == scope.length || regionOf[scope[end]] != regionOf[scope[start]]) {
                if (regionOf[scope[start]] > 0) {
                    stretches.add(Arrays.copyOfRange(scope, start, end));
                }
                start = end;
            }
        }
        model.equalSums(stretches);
    }
}

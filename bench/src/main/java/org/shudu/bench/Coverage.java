package org.shudu.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.shudu.Cell;
import org.shudu.Count;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows how often an estimate's interval holds the exact count. */
@Command(
        name = "coverage",
        description = "Estimate random 9x9 grids of 8 to 22 givens, and compare with their exact counts.")
final class Coverage implements Callable<Integer> {
    @Option(names = "--grids", description = "Default: 200.")
    private int grids = 200;

    @Override
    public Integer call() {
        Shudu shudu = Shudu.create();
        Shape shape = Shape.ofSize(9);
        Random random = new Random(1);
        List<Cell> cells = new ArrayList<>(shape.cells());
        int covered = 0;
        double ratios = 0;
        for (Grid solution : shudu.samples(Puzzle.empty(shape), 1).limit(grids).toList()) {
            Collections.shuffle(cells, random);
            Puzzle puzzle = Puzzle.empty(shape);
            for (Cell cell : cells.subList(0, 8 + random.nextInt(15))) {
                puzzle = puzzle.with(cell, solution.get(cell));
            }
            BigDecimal truth = new BigDecimal(((Count.Exact) shudu.count(puzzle)).value());
            // A grid so tight that it was counted exactly goes down as a miss.
            if (shudu.estimate(puzzle, random.nextLong()) instanceof Count.Estimate estimate) {
                covered += estimate.low().compareTo(truth) <= 0 && truth.compareTo(estimate.high()) <= 0 ? 1 : 0;
                ratios += estimate.value().doubleValue() / truth.doubleValue();
            } else {
                ratios++;
            }
        }
        System.out.printf(
                "%d of %d intervals hold the exact count; estimate / count averages %.4f%n",
                covered, grids, ratios / grids);
        return covered >= 0.9 * grids ? 0 : 1;
    }
}

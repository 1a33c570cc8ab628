package org.shudu;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Chance;
import org.shudu.engine.Meter;
import org.shudu.engine.Search;
import org.shudu.engine.making.Dig;

/** Which of this puzzle's givens can go? */
final class Minimizing {
    private Minimizing() {}

    /** Tries the givens in a random order, or else in reading order. */
    static Optional<Puzzle> of(Engines engines, Puzzle puzzle, @Nullable SplittableRandom random, Budget budget) {
        Meter meter = budget.start();
        Outcome outcome = new Solving(engines, Budget.unlimited()).answer(puzzle, meter);
        if (outcome instanceof Outcome.Stopped stopped) {
            throw new StoppedException(stopped.reason());
        }
        if (!(outcome instanceof Outcome.Unique unique)) {
            return Optional.empty();
        }
        return Optional.of(
                StoppedException.unlessStopped(() -> dig(engines, puzzle, unique.solution(), random, meter)));
    }

    private static Puzzle dig(
            Engines engines, Puzzle puzzle, Grid solution, @Nullable SplittableRandom random, Meter meter) {
        byte[] givens = puzzle.givens().digits().clone();
        int[][] cells = IntStream.range(0, givens.length)
                .filter(cell -> givens[cell] != 0)
                .mapToObj(cell -> new int[] {cell})
                .toArray(int[][]::new);
        int[] order = random == null ? IntStream.range(0, cells.length).toArray() : Chance.order(cells.length, random);
        Puzzle blank = puzzle.withoutGivens();
        Search search = engines.search(blank);
        int[] allowed = blank.candidates();
        Dig dig = new Dig(puzzle.houses(), solution.digits(), givens, cells, order, 0);
        while (dig.advance()) {
            dig.settle(dig.isProper(search, allowed, meter));
        }
        return puzzle.withGivens(new Grid(puzzle.shape(), givens));
    }
}

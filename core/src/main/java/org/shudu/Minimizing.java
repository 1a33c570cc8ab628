package org.shudu;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Halt;
import org.shudu.engine.Meter;
import org.shudu.engine.Search;
import org.shudu.engine.making.Dig;
import org.shudu.engine.making.Shuffles;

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
        byte[] givens = puzzle.givens().digits().clone();
        int[][] cells = IntStream.range(0, givens.length)
                .filter(cell -> givens[cell] != 0)
                .mapToObj(cell -> new int[] {cell})
                .toArray(int[][]::new);
        int[] order =
                random == null ? IntStream.range(0, cells.length).toArray() : Shuffles.below(cells.length, random);
        Puzzle blank = puzzle.withGivens(Grid.empty(puzzle.shape()));
        Search search = engines.search(blank);
        int[] allowed = blank.candidates();
        Dig dig = new Dig(puzzle.houses(), unique.solution().digits(), givens, cells, order, 0);
        try {
            while (dig.advance()) {
                dig.settle(dig.isProper(search, allowed, meter));
            }
        } catch (Halt halt) {
            throw new StoppedException(Stop.of(halt));
        }
        return Optional.of(puzzle.withGivens(new Grid(puzzle.shape(), givens)));
    }
}

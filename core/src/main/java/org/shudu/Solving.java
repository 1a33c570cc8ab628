package org.shudu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Halt;
import org.shudu.engine.Meter;
import org.shudu.engine.OrderedSolutions;
import org.shudu.engine.Search;
import org.shudu.engine.kernel.Batch;

/** Has this puzzle no solution, one, or several? */
final class Solving implements Question<Outcome> {
    /** Above this size, finding the smallest solution can cost far more than finding any. */
    private static final int LARGEST_ORDERED = 9;

    private static final Shape NINE = Shape.ofSize(9);

    private final Engines engines;
    private final int wanted;

    Solving(Engines engines, Budget budget) {
        this.engines = engines;
        wanted = (int) Math.min(2, budget.limit());
    }

    /** Finding the smallest solutions takes more guesses than finding any, so that waits until there are known to be two. */
    @Override
    public List<@Nullable Outcome> answerInKernel(List<Puzzle> puzzles, Consumer<Batch> kernel) {
        Batch batch = new Batch(Question.grids(puzzles), wanted, Batch.Keep.ANY_ONE);
        kernel.accept(batch);
        List<@Nullable Outcome> outcomes = new ArrayList<>(batch.size());
        for (int grid = 0; grid < batch.size(); grid++) {
            outcomes.add(
                    switch (batch.count(grid)) {
                        case 0 -> new Outcome.None(puzzles.get(grid).clashes());
                        case 1 -> single(new Grid(NINE, batch.solution(grid, 0)));
                        default -> null;
                    });
        }
        if (outcomes.contains(null)) {
            findSmallest(batch, kernel, outcomes);
        }
        return outcomes;
    }

    private static void findSmallest(Batch counted, Consumer<Batch> kernel, List<@Nullable Outcome> outcomes) {
        int[] improper = IntStream.range(0, counted.size())
                .filter(grid -> counted.count(grid) == 2)
                .toArray();
        Batch batch = new Batch(
                IntStream.of(improper).mapToObj(counted::givens).toArray(byte[][]::new), 2, Batch.Keep.SMALLEST);
        kernel.accept(batch);
        for (int grid = 0; grid < batch.size(); grid++) {
            if (batch.count(grid) == 2) {
                outcomes.set(
                        improper[grid],
                        new Outcome.Multiple(
                                new Grid(NINE, batch.solution(grid, 0)), new Grid(NINE, batch.solution(grid, 1))));
            }
        }
    }

    @Override
    public Outcome answerBeside(Puzzle puzzle, Meter meter) {
        return answer(puzzle, meter);
    }

    @Override
    public Outcome answer(Puzzle puzzle, Meter meter) {
        try {
            meter.check();
            List<byte[]> found = find(puzzle, meter);
            if (found.isEmpty()) {
                return new Outcome.None(puzzle.clashes());
            }
            Grid first = new Grid(puzzle.shape(), found.get(0));
            return found.size() == 1
                    ? single(first)
                    : new Outcome.Multiple(first, new Grid(puzzle.shape(), found.get(1)));
        } catch (Halt halt) {
            return stopped(Stop.of(halt));
        }
    }

    @Override
    public Outcome stopped(Stop reason) {
        return new Outcome.Stopped(reason);
    }

    private List<byte[]> find(Puzzle puzzle, Meter meter) {
        Search search = engines.search(puzzle);
        if (wanted == 1 || !puzzle.isClassic() || puzzle.shape().size() > LARGEST_ORDERED) {
            return search.find(puzzle.candidates(), wanted, meter);
        }
        OrderedSolutions ordered = new OrderedSolutions(search, puzzle.candidates(), meter);
        List<byte[]> found = new ArrayList<>();
        for (byte[] next; found.size() < wanted && (next = ordered.next()) != null; ) {
            found.add(next);
        }
        return found;
    }

    private Outcome single(Grid solution) {
        return wanted == 1 ? new Outcome.Found(solution) : new Outcome.Unique(solution);
    }
}

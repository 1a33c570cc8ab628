package org.shudu;

import java.util.ArrayList;
import java.util.List;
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

    private final Engines engines;
    private final int wanted;

    Solving(Engines engines, Budget budget) {
        this.engines = engines;
        wanted = (int) Math.min(2, budget.limit());
    }

    @Override
    public Batch toBatch(byte[][] grids) {
        return new Batch(grids, wanted, Batch.Keep.ANY_ONE);
    }

    @Override
    public @Nullable Outcome fromBatch(Puzzle puzzle, Batch batch, int grid) {
        return switch (batch.count(grid)) {
            case 0 -> new Outcome.None(puzzle.clashes());
            case 1 -> single(new Grid(puzzle.shape(), batch.solution(grid)));
            default -> null;
        };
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

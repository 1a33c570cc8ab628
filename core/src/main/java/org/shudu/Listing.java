package org.shudu;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Halt;
import org.shudu.engine.Meter;
import org.shudu.engine.OrderedSolutions;

/** The source of a stream of solutions, which throws rather than end early. */
final class Listing extends Spliterators.AbstractSpliterator<Grid> {
    private final Shape shape;
    private final Meter meter;
    private final OrderedSolutions solutions;
    private final long limit;
    private long listed;
    private @Nullable Stop stop;

    Listing(Engines engines, Puzzle puzzle, Budget budget) {
        super(Long.MAX_VALUE, ORDERED | DISTINCT | NONNULL | IMMUTABLE);
        shape = puzzle.shape();
        meter = budget.start();
        solutions = new OrderedSolutions(engines.search(puzzle), puzzle.candidates(), meter);
        limit = budget.limit();
    }

    @Override
    public boolean tryAdvance(Consumer<? super Grid> action) {
        byte[] solution = next();
        if (stop != null) {
            throw new StoppedException(stop);
        }
        if (solution == null) {
            return false;
        }
        meter.addSolutions(1);
        if (limit != Long.MAX_VALUE) {
            meter.setFraction((double) listed / limit);
        }
        action.accept(new Grid(shape, solution));
        return true;
    }

    /** A parallel stream would read ahead, and so lose the laziness. */
    @Override
    public @Nullable Spliterator<Grid> trySplit() {
        return null;
    }

    private byte @Nullable [] next() {
        try {
            meter.adopt();
            byte[] solution = stop == null ? solutions.next() : null;
            if (solution != null && listed++ == limit) {
                stop = Stop.LIMIT;
            }
            return solution;
        } catch (Halt halt) {
            stop = Stop.of(halt);
            return null;
        }
    }
}

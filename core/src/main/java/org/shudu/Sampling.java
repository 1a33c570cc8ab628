package org.shudu;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.shudu.engine.Chance;
import org.shudu.engine.Meter;
import org.shudu.engine.Workers;

/** The source of an endless stream of samples. They are drawn in growing lots, on all threads. */
final class Sampling implements Supplier<Grid> {
    private static final int LARGEST_LOT = 256;

    private final Population.Sampler sampler;
    private final Shape shape;
    private final long seed;
    private final int threads;
    private final Meter meter;
    private byte[][] lot = new byte[0][];
    private int taken;
    private long before;

    private Sampling(Population.Sampler sampler, Shape shape, long seed, int threads, Meter meter) {
        this.sampler = sampler;
        this.shape = shape;
        this.seed = seed;
        this.threads = threads;
        this.meter = meter;
    }

    static Stream<Grid> stream(
            Engines engines, Puzzle puzzle, long seed, Meter meter, Function<Population, Population.Sampler> method) {
        Population population = StoppedException.unlessStopped(() -> new Population(engines, puzzle, meter));
        if (population.isEmpty()) {
            return Stream.empty();
        }
        Population.Sampler sampler = StoppedException.unlessStopped(() -> method.apply(population));
        meter.setFraction(0);
        return Stream.generate(new Sampling(sampler, puzzle.shape(), seed, engines.threads(), meter));
    }

    @Override
    public synchronized Grid get() {
        if (taken == lot.length) {
            meter.adopt();
            lot = StoppedException.unlessStopped(this::drawLot);
            before += lot.length;
            taken = 0;
        }
        return new Grid(shape, lot[taken++]);
    }

    private byte[][] drawLot() {
        byte[][] drawn = new byte[(int) Math.min(LARGEST_LOT, 1 + before / 4)][];
        Workers.run(
                threads,
                drawn.length,
                meter,
                () -> index -> drawn[index] = sampler.draw(Chance.forTask(seed, before + index), meter));
        return drawn;
    }
}

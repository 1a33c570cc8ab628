package org.shudu.search.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shudu.runtime.Meter;
import org.shudu.search.kernel.Kernels.Lanes;
import org.shudu.testing.RandomPuzzles;

/** Work that passes between kernels and threads, which right answers alone would not show to be broken. */
class HandOversTest {
    private static final String DRAFT =
            ".......3...3.1........8..1.1....2.453...6..9...5.4....2...9..8.7.........3.6.....";

    private final Meter meter = Meter.unlimited();
    private final Consumer<Batch> kernel = batch -> new Kernels().run(batch, Lanes.NONE, meter);

    @Test
    void aBatchGoesToTheLanesThatAreAskedFor() {
        byte[][] grids = new byte[600][];
        Arrays.fill(grids, digits(RandomPuzzles.PROPER));
        int[] rounds = Arrays.stream(Lanes.values())
                .mapToInt(lanes -> new Kernels().run(new Batch(grids, 2, Batch.Keep.NONE), lanes, meter))
                .toArray();
        assertThat(rounds[Lanes.NONE.ordinal()]).isZero();
        assertThat(rounds[Lanes.VECTOR.ordinal()]).isPositive().isLessThan(rounds[Lanes.SCALAR.ordinal()]);
        assertThat(Kernels.fillsLanes(new Batch(grids, 2, Batch.Keep.NONE))).isTrue();
        assertThat(Kernels.fillsLanes(new Batch(new byte[1][81], 2, Batch.Keep.NONE)))
                .isFalse();
    }

    @Test
    void enoughScalarWorkBringsTheVectorLanes() {
        WarmUp.noteScalarWork(Integer.MAX_VALUE);
        for (int poll = 0; poll < 6000 && WarmUp.lanes(meter) == Lanes.SCALAR; poll++) {
            LockSupport.parkNanos(10_000_000);
        }
        assertThat(WarmUp.lanes(meter)).isEqualTo(Lanes.VECTOR);
    }

    @Test
    void aListLosesNothingWhereTheKernelGivesUp() {
        Random random = new Random(1);
        Consumer<Batch> quitter = kernel.andThen(batch -> IntStream.range(0, batch.size())
                .filter(grid -> batch.givens(grid)[80] == 0 && random.nextInt(3) == 0)
                .forEach(batch::giveUp));
        assertThat(list(quitter, false).limit(5000))
                .containsExactlyElementsOf(list(kernel, false).limit(5000).toList());
    }

    @Test
    void aFailureOfTheThreadAheadReachesTheReader() {
        Thread reader = Thread.currentThread();
        Error failure = new OutOfMemoryError();
        Consumer<Batch> failing = kernel.andThen(batch -> {
            if (!Thread.currentThread().equals(reader)) {
                throw failure;
            }
        });
        assertThatThrownBy(list(failing, true)::count).isSameAs(failure);
        assertThat(list(failing, false).limit(50_000).count()).isEqualTo(50_000);
    }

    private Stream<byte[]> list(Consumer<Batch> source, boolean mayUseThread) {
        ReadAhead solutions = new ReadAhead(new OrderedBatches(digits(DRAFT), source, meter), mayUseThread);
        return Stream.generate(solutions::next).takeWhile(Objects::nonNull);
    }

    private static byte[] digits(String line) {
        byte[] digits = new byte[line.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) Math.max(0, line.charAt(cell) - '0');
        }
        return digits;
    }
}

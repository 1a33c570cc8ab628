package org.shudu.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.shudu.Count;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Stop;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;

/** A pipeline that is wrong hangs these tests, and the time-out only ends that. */
@Timeout(120)
class PipelineTest {
    private static final Puzzle EASY = Puzzle.empty(Shape.ofSize(9));
    private static final Puzzle HARD = Puzzle.empty(Shape.ofSize(4));
    private static final int THREADS = 4;

    /** A hard puzzle takes until it is let go. */
    private static class GatedWork implements Pipeline.Work<String> {
        final Semaphore begun = new Semaphore(0);
        final Semaphore gate = new Semaphore(0);

        @Override
        public List<String> quickPass(List<Puzzle> puzzles) {
            return puzzles.stream()
                    .map(puzzle -> puzzle == EASY ? "easy" : null)
                    .toList();
        }

        @Override
        public String answer(Puzzle puzzle, boolean isFirst) {
            begun.release();
            gate.acquireUninterruptibly();
            return "hard";
        }
    }

    private static void feed(Inputs.Sink sink, Puzzle puzzle, int times, String title) {
        for (int line = 1; line <= times; line++) {
            sink.accept(new Entry.Good(new Source("test", line, "", title), puzzle), List.of());
        }
    }

    private static List<String> take(Pipeline<String> pipeline, int count) {
        List<String> results = new ArrayList<>();
        while (results.size() < count) {
            assertThat(pipeline.passNext((entry, warnings, result) -> results.add(result)))
                    .isTrue();
        }
        return results;
    }

    @Test
    void hardPuzzlesAfterEasyOnesRunSideBySideAndHoldNothingUp() throws InterruptedException {
        GatedWork work = new GatedWork();
        Consumer<Inputs.Sink> source = sink -> {
            feed(sink, EASY, 20_000, "");
            feed(sink, HARD, 8, "");
            feed(sink, EASY, 5, "");
        };
        try (Pipeline<String> pipeline = new Pipeline<>(source, THREADS, work)) {
            assertThat(take(pipeline, 20_000)).hasSize(20_000).containsOnly("easy");
            work.begun.acquire(THREADS);
            assertThat(work.begun.availablePermits()).isZero();
            pipeline.passNext((entry, warnings, result) -> fail("no hard puzzle has been let go"));
            work.gate.release(8);
            assertThat(String.join("", take(pipeline, 13))).isEqualTo("hard".repeat(8) + "easy".repeat(5));
        }
    }

    @Test
    void anAnswerAppearsWhileTheNextIsStillWorkedOn() {
        GatedWork work = new GatedWork();
        Consumer<Inputs.Sink> source = sink -> {
            feed(sink, EASY, 20_000, "");
            feed(sink, HARD, 3, "");
        };
        try (Pipeline<String> pipeline = new Pipeline<>(source, 1, work)) {
            take(pipeline, 20_000);
            for (int hard = 0; hard < 3; hard++) {
                work.gate.release();
                assertThat(take(pipeline, 1)).containsExactly("hard");
            }
        }
    }

    @Test
    void theReaderWaitsOnceLongRecordsFillTheQueue() throws Exception {
        CompletableFuture<Thread> reader = new CompletableFuture<>();
        AtomicInteger read = new AtomicInteger();
        Consumer<Inputs.Sink> source = sink -> {
            reader.complete(Thread.currentThread());
            while (true) {
                feed(sink, EASY, 1, "x".repeat(20_000));
                read.incrementAndGet();
            }
        };
        try (Pipeline<String> pipeline = new Pipeline<>(source, 2, new GatedWork())) {
            int taken = take(pipeline, 5000).size();
            while (reader.get().getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            assertThat((read.get() - taken) * 20_000L).isLessThan(4 << 20);
        }
    }

    @Test
    void workersWaitForTheCallerWhenResultsAreLarge() {
        AtomicInteger answered = new AtomicInteger();
        Pipeline.Work<String> work = new Pipeline.Work<>() {
            @Override
            public String answer(Puzzle puzzle, boolean isFirst) {
                answered.incrementAndGet();
                return "large";
            }

            @Override
            public long bytes(String result) {
                return 1 << 30;
            }
        };
        try (Pipeline<String> pipeline = new Pipeline<>(sink -> feed(sink, HARD, 500, ""), THREADS, work)) {
            for (int taken = 0; taken < 500; taken += take(pipeline, 1).size()) {
                assertThat(answered.get() - taken).isLessThanOrEqualTo(THREADS + 1);
            }
        }
    }

    @Test
    void theReaderWaitsForTheCallerWhenQuickResultsAreLarge() {
        AtomicInteger passes = new AtomicInteger();
        Pipeline.Work<String> work = new GatedWork() {
            @Override
            public List<String> quickPass(List<Puzzle> puzzles) {
                passes.incrementAndGet();
                return Collections.nCopies(puzzles.size(), "large");
            }

            @Override
            public long bytes(String result) {
                return 1 << 30;
            }
        };
        Consumer<Inputs.Sink> source = sink -> {
            for (int record = 0; record < 200; record++) {
                feed(sink, EASY, 1, "");
                sink.pause();
            }
        };
        try (Pipeline<String> pipeline = new Pipeline<>(source, THREADS, work)) {
            for (int taken = 0; taken < 200; taken += take(pipeline, 1).size()) {
                LockSupport.parkNanos(500_000);
                assertThat(passes.get() - taken).isLessThanOrEqualTo(2 * THREADS + 1);
            }
        }
    }

    @Test
    void aFailureToReadComesAfterTheRecordsBeforeIt() {
        Consumer<Inputs.Sink> source = sink -> {
            feed(sink, EASY, 100, "");
            throw new IllegalStateException("torn");
        };
        try (Pipeline<String> pipeline = new Pipeline<>(source, THREADS, new GatedWork())) {
            assertThat(take(pipeline, 100)).hasSize(100);
            assertThatThrownBy(() -> take(pipeline, 1)).hasMessage("torn");
        }
    }

    @Test
    void aWorkersFailureReachesTheCaller() {
        Pipeline.Work<String> work = (puzzle, isFirst) -> {
            throw new OutOfMemoryError("pretended");
        };
        try (Pipeline<String> pipeline = new Pipeline<>(sink -> feed(sink, HARD, 100, ""), THREADS, work)) {
            assertThatThrownBy(() -> take(pipeline, 1)).hasMessage("pretended");
        }
    }

    @Test
    void theKernelsBudgetAnswersClassicPuzzlesAndNoOthers() {
        List<Puzzle> puzzles = List.of(EASY, Puzzle.empty(Shape.ofSize(16)), HARD);
        Shudu alone = Shudu.create().withThreads(1);
        assertThat(alone.solveAll(puzzles, RunContext.KERNEL_ONLY))
                .map(Outcome.Stopped.class::isInstance)
                .containsExactly(false, true, true);
        assertThat(alone.countAll(puzzles, RunContext.KERNEL_ONLY.withLimit(2)))
                .map(count -> ((Count.AtLeast) count).reason())
                .containsExactly(Stop.LIMIT, Stop.TIME, Stop.TIME);
    }
}

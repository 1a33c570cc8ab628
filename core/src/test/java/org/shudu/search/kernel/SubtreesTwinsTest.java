package org.shudu.search.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.problem.Candidates;
import org.shudu.runtime.Halt;
import org.shudu.runtime.Meter;
import org.shudu.search.PlainSearch;
import org.shudu.search.Search;
import org.shudu.search.kernel.Kernels.Lanes;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

/** Mostly tries the lanes alone, since the scalar kernel before them would finish any puzzle that the oracle can. */
class SubtreesTwinsTest {
    private static final int ALL = Candidates.all(9);

    @Property(seed = "1", tries = 6)
    void everyStepGivesTheSameBits(@ForAll long seed) {
        Random random = new Random(seed);
        ChoiceRanking ranking = new ChoiceRanking();
        List<Consumer<NodeSplitter>> steps = List.of(
                NodeSplitter::count,
                forks -> forks.choose(ranking.choices, ranking.tooLarge),
                NodeSplitter::split,
                forks -> NodeSplitter.fix(forks.left),
                forks -> forks.review(forks.right),
                forks -> forks.pack(forks.right));
        for (Consumer<NodeSplitter> step : steps) {
            NodeSplitter scalar = new ScalarSplitter();
            NodeSplitter vector = new VectorSplitter();
            int word = random.nextInt(vector.left.width);
            for (int plane = 0; plane < scalar.words.length; plane++) {
                // Few ones, or every lane would take the first choice.
                scalar.set(plane, 0, random.longs(6).reduce(-1, (some, others) -> some & others));
                vector.set(plane, word, scalar.get(plane, 0));
            }
            for (int plane = 0; plane < CandidatePlanes.ROW_TRIADS; plane++) {
                scalar.left.set(plane, 0, random.nextLong() & random.nextLong());
                scalar.right.set(plane, 0, random.nextLong() & random.nextLong());
                vector.left.set(plane, word, scalar.left.get(plane, 0));
                vector.right.set(plane, word, scalar.right.get(plane, 0));
            }
            vector.left.align();
            vector.right.align();
            step.accept(scalar);
            step.accept(vector);
            assertThat(bits(vector, word)).isEqualTo(bits(scalar, 0));
        }
    }

    private static long[] bits(NodeSplitter forks, int word) {
        return IntStream.range(0, NodeSplitter.MOVES + NodeSplitter.MOVE_BITS)
                .mapToObj(plane -> new long[] {
                    forks.get(plane, word),
                    forks.left.get(plane % CandidatePlanes.ROW_TRIADS, word),
                    forks.right.get(plane % CandidatePlanes.ROW_TRIADS, word)
                })
                .flatMapToLong(Arrays::stream)
                .toArray();
    }

    @Property(seed = "2", tries = 60)
    void lanesFindWhatThePlainSearchDoes(@ForAll long seed) {
        Random random = new Random(seed);
        int[] marks = marks(random, 0.2 + 0.15 * random.nextDouble());
        for (int spoilt = random.nextInt(3); spoilt > 0; spoilt--) {
            marks[random.nextInt(81)] &= random.nextInt();
        }
        List<int[]> branches = List.of(marks.clone(), marks.clone());
        int cell = random.nextInt(81);
        branches.get(0)[cell] &= 0x0F;
        branches.get(1)[cell] &= ~0x0F;
        assertThat(sorted(solutions(branches, () -> Lanes.SCALAR, 1, Integer.MAX_VALUE)))
                .isEqualTo(
                        sorted(solutions(new PlainSearch(Puzzle.empty(Shape.ofSize(9)), (grid, last) -> true), marks)));
    }

    @Test
    void sharesFindEverySolutionOnceAndInOneOrder() {
        int[] marks = marks(new Random(9), 0.52);
        List<int[]> root = List.of(marks);
        AtomicInteger laps = new AtomicInteger();
        Supplier<Lanes> changing = () -> laps.incrementAndGet() % 5 == 2 ? Lanes.VECTOR : Lanes.SCALAR;
        List<ByteBuffer> found = solutions(root, changing, 3, Integer.MAX_VALUE);
        assertThat(laps).hasValueGreaterThan(5);
        assertThat(found).isEqualTo(solutions(root, () -> Lanes.SCALAR, 1, Integer.MAX_VALUE));
        assertThat(solutions(root, () -> Lanes.SCALAR, 2, 2000)).isEqualTo(found.subList(0, 2000));
        assertThat(sorted(found)).isEqualTo(sorted(solutions(new ScalarKernel(), marks)));
    }

    @Test
    void theScalarKernelHandsOverJustWhatItHasNotVisited() {
        Random random = new Random(0);
        int midway = 0;
        for (int patience = 10; patience < 50; patience++) {
            int[] marks = marks(random, 0.46);
            List<ByteBuffer> found = new ArrayList<>();
            List<int[]> rest = new ScalarKernel()
                    .visitWhileFruitful(
                            marks, patience, Meter.unlimited(), solution -> found.add(ByteBuffer.wrap(solution.get())));
            midway += found.isEmpty() || rest.isEmpty() ? 0 : 1;
            found.addAll(solutions(rest, () -> Lanes.SCALAR, 1, Integer.MAX_VALUE));
            assertThat(sorted(found)).isEqualTo(sorted(solutions(new ScalarKernel(), marks)));
        }
        assertThat(midway).isPositive();
    }

    @Test
    void aHardPuzzleEndsInTheLanes() throws IOException {
        String line =
                Files.readAllLines(PublicData.path("variants/sukaku-hard.txt")).get(0);
        int[] marks = new int[81];
        for (int candidate = 0; candidate < 9 * 81; candidate++) {
            marks[candidate / 9] |= line.charAt(candidate) == '.' ? 0 : 1 << (candidate % 9);
        }
        AtomicInteger laps = new AtomicInteger();
        Supplier<Lanes> counted = () -> {
            laps.incrementAndGet();
            return Lanes.SCALAR;
        };
        List<byte[]> found = new NineByNineSearch(counted, 2).find(marks, 2, Meter.unlimited());
        assertThat(laps).hasValueBetween(2, 6);
        assertThat(found).hasSize(1);
        assertThat(solutions(
                        new PlainSearch(Puzzle.empty(Shape.ofSize(9)), (grid, last) -> true),
                        Candidates.within(marks, found.get(0))))
                .hasSize(1);
    }

    @Property(seed = "4", tries = 20)
    void aContradictionInAnOpenGridIsSoonFound(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> columns = new ArrayList<>(IntStream.range(0, 9).boxed().toList());
        Collections.shuffle(columns, random);
        int digits = 2 + random.nextInt(7);
        int row = random.nextInt(9);
        int[] marks = new int[81];
        Arrays.fill(marks, ALL);
        columns.subList(0, digits + 1).forEach(column -> marks[9 * row + column] = Candidates.all(digits));
        AtomicInteger laps = new AtomicInteger();
        Supplier<Lanes> few = () -> {
            assertThat(laps.incrementAndGet()).isLessThan(8);
            return Lanes.SCALAR;
        };
        assertThat(solutions(List.of(marks), few, 1, 1)).isEmpty();
    }

    @Test
    void anEasyPuzzleNeverAsksForLanes() {
        Supplier<Lanes> none = () -> {
            throw new AssertionError();
        };
        assertThat(solutions(new NineByNineSearch(none, 2), marks(new Random(5), 0.3)))
                .isNotEmpty();
    }

    @Test
    void anInterruptionStopsEveryThread() {
        int[] empty = new int[81];
        Arrays.fill(empty, ALL);
        AtomicInteger laps = new AtomicInteger();
        Supplier<Lanes> interrupting = () -> {
            if (laps.incrementAndGet() == 5) {
                Thread.currentThread().interrupt();
            }
            return Lanes.SCALAR;
        };
        assertThatThrownBy(() -> solutions(List.of(empty), interrupting, 2, Integer.MAX_VALUE))
                .isInstanceOf(Halt.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(laps).hasValue(5);
    }

    @Test
    void enoughLapsBringTheVectorLanes() throws InterruptedException {
        for (int poll = 0; poll < 6000 && SplitterWarmUp.lanes() == Lanes.SCALAR; poll++) {
            Thread.sleep(10);
        }
        assertThat(SplitterWarmUp.lanes()).isEqualTo(Lanes.VECTOR);
    }

    /** The digits of a full grid, and each other candidate with this probability. */
    private static int[] marks(Random random, double density) {
        int[] marks = Arrays.stream(
                        RandomPuzzles.solved(Shape.ofSize(9), random).toArray())
                .map(Candidates::only)
                .toArray();
        for (int candidate = 0; candidate < 9 * 81; candidate++) {
            marks[candidate / 9] |= random.nextDouble() < density ? 1 << (candidate % 9) : 0;
        }
        return marks;
    }

    private static List<ByteBuffer> solutions(List<int[]> branches, Supplier<Lanes> lanes, int threads, int limit) {
        List<ByteBuffer> found = new ArrayList<>();
        new Subtrees(lanes, threads)
                .visit(
                        branches,
                        Meter.unlimited(),
                        solution -> found.add(ByteBuffer.wrap(solution.get())) && found.size() < limit);
        return found;
    }

    private static List<ByteBuffer> solutions(Search search, int[] marks) {
        return search.find(marks, Integer.MAX_VALUE, Meter.unlimited()).stream()
                .map(ByteBuffer::wrap)
                .toList();
    }

    private static List<ByteBuffer> sorted(List<ByteBuffer> grids) {
        return grids.stream().sorted().toList();
    }
}

package org.shudu.solve;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Engine;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.problem.Geometry;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.problem.compile.Internals;
import org.shudu.runtime.Meter;
import org.shudu.search.OrderedSolutions;
import org.shudu.search.PlainSearch;
import org.shudu.search.PropagatingSearch;
import org.shudu.search.Search;
import org.shudu.search.kernel.Batch;
import org.shudu.search.kernel.Kernels;
import org.shudu.search.kernel.Kernels.Lanes;
import org.shudu.search.kernel.NineByNineSearch;
import org.shudu.search.kernel.OrderedBatches;
import org.shudu.search.kernel.ReadAhead;
import org.shudu.search.kernel.SplitterWarmUp;
import org.shudu.search.kernel.WarmUp;
import org.shudu.search.wide.GateWidth;

/** The one place that picks a search, from the puzzle and the user's choice. */
public record Engines(Engine choice, int threads, Consumer<Message> notes) {

    /** Tells the user which engine is at work. */
    public void note(String key) {
        notes.accept(Message.of(key));
    }

    /** The engines for each of so many tasks that run at once. */
    public Engines sharedAmong(int tasks) {
        return new Engines(choice, Math.max(1, threads / Math.max(1, tasks)), notes);
    }

    /** A new search that keeps to its caller's thread, for work that is shared among threads already. */
    public Search searchAlone(CompiledPuzzle compiled) {
        return sharedAmong(threads).search(compiled);
    }

    /** A new search, which shares hard subtrees among the threads. Its answers do not depend on their number. */
    public Search search(CompiledPuzzle compiled) {
        if (choice == Engine.PLAIN) {
            note("engine.plain");
            return plainSearch(compiled);
        }
        Shape shape = compiled.problem().plainShape();
        if (shape != null && isNine(shape)) {
            note("engine.kernel-scalar");
            return new NineByNineSearch(this::lanesForOnePuzzle, threads);
        }
        note(shape == null ? "engine.propagating-with-rules" : "engine.propagating");
        GateWidth width = choice == Engine.AUTO
                ? GateWidth.FASTEST_READY
                : choice == Engine.VECTOR ? GateWidth.VECTOR : GateWidth.SCALAR;
        return new PropagatingSearch(compiled.problem(), width, threads);
    }

    private Lanes lanesForOnePuzzle() {
        Lanes lanes = switch (choice) {
            case VECTOR -> Lanes.VECTOR;
            case AUTO -> SplitterWarmUp.lanes();
            case SCALAR, PLAIN -> Lanes.SCALAR;
        };
        note(lanes == Lanes.VECTOR ? "engine.kernel-vector" : "engine.kernel-scalar");
        return lanes;
    }

    /** A source of the solutions, smallest first, and then of null. */
    Supplier<byte @Nullable []> ordered(Puzzle puzzle, Meter meter) {
        if (!fitsBatch(puzzle)) {
            CompiledPuzzle compiled = CompiledPuzzle.of(puzzle);
            return new OrderedSolutions(search(compiled), compiled.problem().candidates(), meter)::next;
        }
        Kernels kernels = new Kernels();
        OrderedBatches batches =
                new OrderedBatches(Internals.digits(puzzle.givens()), batch -> run(batch, kernels, meter), meter);
        return new ReadAhead(batches, threads > 1)::next;
    }

    /** Whether a puzzle can go to the 9x9 kernels as it is, without being compiled. */
    public boolean fitsBatch(Puzzle puzzle) {
        return choice != Engine.PLAIN && puzzle.isClassic() && isNine(puzzle.shape());
    }

    /** Puts a batch through the best lanes that are ready. */
    public void run(Batch batch, Kernels kernels, Meter meter) {
        boolean fillsLanes = Kernels.fillsLanes(batch);
        Lanes lanes = switch (choice) {
            case VECTOR -> Lanes.VECTOR;
            case AUTO -> fillsLanes ? WarmUp.lanes(meter) : Lanes.NONE;
            case SCALAR, PLAIN -> fillsLanes ? Lanes.SCALAR : Lanes.NONE;
        };
        note(lanes == Lanes.VECTOR ? "engine.kernel-vector" : "engine.kernel-scalar");
        int rounds = kernels.run(batch, lanes, meter);
        if (choice == Engine.AUTO && lanes == Lanes.SCALAR) {
            WarmUp.noteScalarWork(rounds);
        }
    }

    /** The oracle uses no constraint. It asks each rule for its own verdict, once the last cell of its scope is filled. */
    public static PlainSearch plainSearch(CompiledPuzzle compiled) {
        Puzzle puzzle = compiled.puzzle();
        Geometry geometry = compiled.problem().geometry();
        Map<Integer, List<Rule>> due = puzzle.rules().stream()
                .collect(Collectors.groupingBy(rule ->
                        IntStream.of(geometry.numbers(rule.scope(puzzle))).max().orElse(0)));
        return new PlainSearch(
                puzzle,
                (digits, cell) -> !due.containsKey(cell)
                        || due.get(cell).stream()
                                .allMatch(rule -> rule.isMetBy(compiled.grid(digits.clone()), puzzle)));
    }

    /** A record's own {@code equals} takes milliseconds to link, which one puzzle's run would feel. */
    private static boolean isNine(Shape shape) {
        return shape.boxRows() == 3 && shape.boxColumns() == 3;
    }
}

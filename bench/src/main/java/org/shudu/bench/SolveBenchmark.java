package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.shudu.Budget;
import org.shudu.Engine;
import org.shudu.Puzzle;
import org.shudu.Shudu;

/** One pass over a file on one thread, through the public API. {@link WarmSolving} runs it. */
@State(Scope.Benchmark)
public class SolveBenchmark {
    @Param("")
    public String file = "";

    @Param("VECTOR")
    public Engine engine = Engine.VECTOR;

    private List<Puzzle> puzzles = List.of();
    private Shudu shudu = Shudu.create();

    /** Reads the file. */
    @Setup
    public void read() throws IOException {
        puzzles = PuzzleFile.puzzles(Path.of(file));
        shudu = shudu.withThreads(1).withEngine(engine);
    }

    /** Finds each solution and proves it unique. */
    @Benchmark
    public List<?> solutions() {
        return shudu.solveAll(puzzles);
    }

    /** Tells none, one and several apart. */
    @Benchmark
    public List<?> verdicts() {
        return shudu.countAll(puzzles, Budget.unlimited().withLimit(2));
    }
}

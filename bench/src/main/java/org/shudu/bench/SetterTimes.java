package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times what a setter asks about each grid, beside one count of it. */
@Command(name = "setter", description = "Time a count, 5,000 samples, the candidates and their counts, for each grid.")
final class SetterTimes implements Callable<Integer> {
    private static final int SAMPLES = 5000;

    @Option(names = "--candidates", description = "Time only the candidates.")
    private boolean onlyCandidates;

    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        Shudu shudu = Shudu.create();
        List<Puzzle> puzzles = PuzzleFile.puzzles(file);
        for (long start = System.nanoTime(); System.nanoTime() - start < 2_000_000_000L; ) {
            puzzles.forEach(shudu::candidates);
        }
        for (Puzzle puzzle : puzzles) {
            System.out.printf("%s candidates %.1f ms", puzzle, 1000 * seconds(() -> shudu.candidates(puzzle)));
            if (!onlyCandidates) {
                System.out.printf(
                        ", count %.2f s, samples %.2f s, candidates' counts %.2f s",
                        seconds(() -> shudu.count(puzzle)),
                        seconds(() -> shudu.samples(puzzle, 1).limit(SAMPLES).forEach(sample -> {})),
                        seconds(() -> shudu.countCandidates(puzzle)));
            }
            System.out.println();
        }
        return 0;
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}

package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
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
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        for (Puzzle puzzle : puzzles) {
            System.out.printf("%s candidates %.1f ms", puzzle, 1000 * seconds(() -> shudu.candidates(puzzle)));
            if (!onlyCandidates) {
                double count = seconds(() -> shudu.count(puzzle));
                double counts = seconds(() -> shudu.countCandidates(puzzle));
                ratios.accept(counts / count);
                System.out.printf(
                        ", count %.3f s, candidates' counts %.3f s (%.1f counts), samples %.2f s",
                        count,
                        counts,
                        counts / count,
                        seconds(() -> shudu.samples(puzzle, 1).limit(SAMPLES).forEach(sample -> {})));
            }
            System.out.println();
        }
        if (!onlyCandidates) {
            System.out.printf(
                    "candidates' counts: %.1f counts on average, %.1f at most%n", ratios.getAverage(), ratios.getMax());
        }
        return 0;
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}

package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.shudu.Budget;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times puzzles that take milliseconds or more each, from the puzzle to its outcome, and checks every solution. */
@Command(name = "variants", description = "Time variants and large grids on one thread, beside peers.")
final class VariantTimes implements Callable<Integer> {
    @Option(names = "--peer", paramLabel = "NAME=COMMAND", description = "Timed from start to exit. {} is the file.")
    private Map<String, String> peers = new LinkedHashMap<>();

    @Option(names = "--any", description = "Find a solution, with no proof that it is the only one.")
    private boolean any;

    @Option(names = "--passes", description = "The first pass is cold. Default: 8.")
    private int passes = 8;

    @Parameters(arity = "1..*", paramLabel = "FILE")
    private List<Path> files = List.of();

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (Path file : files) {
            List<Puzzle> puzzles = read(file);
            double first = 0;
            double best = Double.MAX_VALUE;
            double slowest = 0;
            for (int pass = 0; pass < passes; pass++) {
                double total = 0;
                for (Puzzle puzzle : puzzles) {
                    double seconds = time(puzzle);
                    total += seconds;
                    slowest = Math.max(slowest, seconds);
                }
                first = pass == 0 ? total : first;
                best = Math.min(best, total);
            }
            System.out.printf(
                    "%-24s %d puzzles: first pass %.3f s, best pass %.3f s, slowest puzzle %.3f s%n",
                    file.getFileName(), puzzles.size(), first, best, slowest);
            for (Map.Entry<String, String> peer : peers.entrySet()) {
                System.out.printf(
                        "%-24s %s: %.3f s%n", file.getFileName(), peer.getKey(), new Peer(peer.getValue()).time(file));
            }
        }
        return 0;
    }

    private double time(Puzzle puzzle) {
        Shudu shudu = Shudu.create().withThreads(1);
        long start = System.nanoTime();
        Outcome outcome = shudu.solve(puzzle, any ? Budget.unlimited().withLimit(1) : Budget.unlimited());
        double seconds = (System.nanoTime() - start) / 1e9;
        boolean isRight = any
                ? outcome instanceof Outcome.Found found && puzzle.isSolvedBy(found.solution())
                : outcome instanceof Outcome.Unique unique && puzzle.isSolvedBy(unique.solution());
        if (!isRight) {
            throw new IllegalStateException(puzzle + " gave " + outcome);
        }
        return seconds;
    }

    private static List<Puzzle> read(Path file) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        try (PuzzleReader reader =
                PuzzleReader.open(Files.newInputStream(file), file.toString(), ReadOptions.defaults())) {
            for (Entry entry; (entry = reader.next()) != null; ) {
                if (entry instanceof Entry.Bad bad) {
                    throw new IOException(bad.message());
                }
                puzzles.add(((Entry.Good) entry).puzzle());
            }
        }
        return puzzles;
    }
}

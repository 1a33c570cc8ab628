package org.shudu.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.shudu.Count;
import org.shudu.Engine;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times exact counts one after another in one JVM, and checks each against the file. */
@Command(name = "counts", description = "Time and check the count of each grid in a file of grids and counts.")
final class ExactCounts implements Callable<Integer> {
    @Option(
            names = "--peer",
            paramLabel = "COMMAND",
            description = "Prints a line for each grid of {}, whose last number is its seconds.")
    private @Nullable String peer;

    @Option(names = "--engine", description = "Default: auto.")
    private Engine engine = Engine.AUTO;

    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Override
    public Integer call() throws IOException, InterruptedException {
        Shudu shudu = Shudu.create().withEngine(engine);
        List<String[]> rows = PuzzleFile.rows(file);
        double[] seconds = new double[rows.size()];
        int wrong = 0;
        for (int row = 0; row < rows.size(); row++) {
            long start = System.nanoTime();
            Count count = shudu.count(Puzzle.parse(rows.get(row)[0]));
            seconds[row] = (System.nanoTime() - start) / 1e9;
            if (!count.equals(new Count.Exact(new BigInteger(rows.get(row)[1])))) {
                System.out.println("wrong: " + rows.get(row)[0] + " " + count);
                wrong++;
            }
        }
        System.out.println("shudu: " + summary(seconds) + ", " + wrong + " wrong");
        if (peer != null) {
            double[] theirs = new Peer(peer)
                    .report(file).stream()
                            .mapToDouble(line -> Double.parseDouble(line.replaceAll(".* ([0-9.]+)[^0-9]*$", "$1")))
                            .toArray();
            double[] lost = new double[seconds.length];
            Arrays.setAll(lost, row -> seconds[row] - theirs[row]);
            System.out.println("peer:  " + summary(theirs));
            System.out.printf(
                    "most lost to the peer on one grid: %.2f s%n",
                    Arrays.stream(lost).max().orElse(0));
        }
        return Math.min(wrong, 1);
    }

    private static String summary(double[] seconds) {
        double[] sorted = Arrays.stream(seconds).sorted().toArray();
        return String.format(
                Locale.ROOT,
                "%d grids in %.2f s, median %.3f s, longest %.2f s",
                sorted.length,
                Arrays.stream(sorted).sum(),
                sorted[sorted.length / 2],
                sorted[sorted.length - 1]);
    }
}

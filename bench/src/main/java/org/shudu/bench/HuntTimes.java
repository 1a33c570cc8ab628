package org.shudu.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Engine;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.UnmetRecipeException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times vicinities and the hunts for rare puzzles, by the processor time of one thread. */
@Command(name = "hunting", description = "Time {-1+1} on files of puzzles, and rare requests, on one thread.")
final class HuntTimes implements Callable<Integer> {
    private static final Recipe NINE = Recipe.of(Shape.ofSize(9));
    private static final int PASSES = 3;

    @Parameters(description = "Files of 9x9 puzzles. They are disguised first.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--puzzles", description = "How many to take of each file, evenly spread (default: 100).")
    private int puzzles = 100;

    @Option(names = "--seeds", description = "How often to make each request (default: 5).")
    private int seeds = 5;

    @Option(names = "--clues", description = "Ask for at most so many clues.")
    private List<Integer> clues = new ArrayList<>();

    @Option(names = "--rating", description = "Ask for at least this rating.")
    private List<Double> ratings = new ArrayList<>();

    @Option(names = "--patterns", description = "Fill the patterns of this file's puzzles.")
    private List<Path> patterns = new ArrayList<>();

    @Option(names = "--engine", description = "auto (default), scalar or vector.")
    private Engine engine = Engine.AUTO;

    @Override
    public Integer call() throws IOException {
        Shudu shudu = Shudu.create().withThreads(1).withEngine(engine);
        for (Path file : files) {
            vicinities(shudu, file);
        }
        clues.forEach(most -> requests(shudu, most + " clues", seed -> NINE.withClues(0, most)));
        ratings.forEach(least -> requests(shudu, "rated " + least, seed -> NINE.withRating(least, 12)));
        for (Path file : patterns) {
            List<Puzzle> models = spread(shudu, file, seeds);
            requests(
                    shudu, "patterns of " + file.getFileName(), seed -> NINE.withPattern(givenCells(models.get(seed))));
        }
        return 0;
    }

    private void vicinities(Shudu shudu, Path file) throws IOException {
        List<Puzzle> starts = spread(shudu, file, puzzles);
        time(
                file.getFileName() + ", one at a time",
                () -> starts.stream()
                        .mapToLong(
                                puzzle -> shudu.hunter().vicinity(puzzle, 1, 1).count())
                        .sum());
        time(
                file.getFileName() + ", together",
                () -> shudu.hunter().neighbours(starts).stream()
                        .mapToLong(found ->
                                found.stream().map(shudu::canonical).distinct().count())
                        .sum());
    }

    private void time(String name, LongSupplier neighbours) {
        double best = Double.MAX_VALUE;
        long found = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            double start = seconds();
            found = neighbours.getAsLong();
            best = Math.min(best, seconds() - start);
        }
        System.out.printf(
                Locale.ROOT,
                "{-1+1} of %s: %.2f ms and %.1f neighbours a puzzle%n",
                name,
                1000 * best / puzzles,
                (double) found / puzzles);
    }

    private void requests(Shudu shudu, String name, IntFunction<Recipe> recipes) {
        double[] times = new double[seeds];
        int unmet = 0;
        for (int seed = 0; seed < seeds; seed++) {
            double start = seconds();
            try {
                shudu.generate(recipes.apply(seed), seed).iterator().next();
            } catch (UnmetRecipeException gaveUp) {
                unmet++;
            }
            times[seed] = seconds() - start;
        }
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f s, slowest %.2f s, gave up on %d of %d%n",
                name,
                times[seeds / 2],
                times[seeds - 1],
                unmet,
                seeds);
    }

    private static List<Puzzle> spread(Shudu shudu, Path file, int count) throws IOException {
        List<String[]> rows = PuzzleFile.rows(file);
        return IntStream.range(0, count)
                .mapToObj(index -> Puzzle.parse(rows.get((int) ((index + 0.5) * rows.size() / count))[0]))
                .map(puzzle -> shudu.hunter().shuffle(puzzle, 1).iterator().next())
                .toList();
    }

    private static List<Cell> givenCells(Puzzle puzzle) {
        return puzzle.layout().cells().stream()
                .filter(cell -> puzzle.givens().get(cell) != 0)
                .toList();
    }

    private static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}

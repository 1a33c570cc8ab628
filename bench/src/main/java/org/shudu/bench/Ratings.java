package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.shudu.Explanation;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Shudu;
import org.shudu.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Holds our ratings to published ones, and every step to the solution. */
@Command(name = "ratings", description = "Explain each puzzle of a file whose lines end with a puzzle and its rating.")
final class Ratings implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        Shudu shudu = Shudu.create().withThreads(1);
        List<String[]> rows = PuzzleFile.rows(file);
        long start = System.nanoTime();
        int equal = 0;
        int close = 0;
        int bounds = 0;
        long steps = 0;
        long falseSteps = 0;
        for (String[] row : rows) {
            Puzzle puzzle = Puzzle.parse(Stream.of(row)
                    .filter(field -> field.length() == 81)
                    .findFirst()
                    .orElseThrow());
            Grid solution = ((Outcome.Unique) shudu.solve(puzzle)).solution();
            Explanation explanation = shudu.explain(puzzle);
            steps += explanation.steps().size();
            falseSteps += explanation.steps().stream()
                    .filter(step -> !isTrue(step, solution))
                    .count();
            if (explanation.rating() instanceof Rating.Exact exact) {
                long tenthsOff = Math.round(10 * Math.abs(exact.value() - Double.parseDouble(row[row.length - 1])));
                equal += tenthsOff == 0 ? 1 : 0;
                close += tenthsOff <= 2 ? 1 : 0;
            } else {
                bounds++;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d puzzles in %.1f s: %d rated the same, %d within 0.2, %d only bounded; %d steps, %d false%n",
                rows.size(),
                (System.nanoTime() - start) / 1e9,
                equal,
                close,
                bounds,
                steps,
                falseSteps);
        return falseSteps == 0 ? 0 : 1;
    }

    private static boolean isTrue(Step step, Grid solution) {
        return step.placements().stream().allMatch(mark -> solution.get(mark.cell()) == mark.digit())
                && step.eliminations().stream().noneMatch(mark -> solution.get(mark.cell()) == mark.digit());
    }
}

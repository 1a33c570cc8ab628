package org.shudu.cli.command;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import org.shudu.formats.Pictures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code shudu solve}. */
@Command(
        header = "Solve each puzzle, and say whether its solution is unique.",
        description = "Where a classic puzzle up to 9x9 has several solutions, the smallest is shown.",
        footer = {
            "  shudu solve 1.....2..3.....4",
            "  shudu solve puzzles.txt -o solutions.txt",
            "  shudu solve --box 3x2 --format json < six.txt"
        })
public final class SolveCommand extends PuzzleCommand<Outcome> {
    @Option(names = "--any", description = "Stop at the first solution found, without proving it unique.")
    private boolean any;

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("solution"), false);
    }

    @Override
    protected List<Outcome> prepare(Context context, List<Puzzle> puzzles) {
        return context.alone().solveAll(puzzles, any ? context.budget().withLimit(1) : context.budget());
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Outcome outcome, Replies replies) {
        if (outcome instanceof Outcome.Unique unique) {
            replies.add(new Solved(unique.solution(), Verdict.UNIQUE));
        } else if (outcome instanceof Outcome.Multiple multiple) {
            replies.add(new Solved(multiple.first(), Verdict.MULTIPLE));
        } else if (outcome instanceof Outcome.Found found) {
            replies.add(new Solved(found.solution(), Verdict.FOUND));
        } else if (outcome instanceof Outcome.None none) {
            replies.add(Notice.noSolution(none.clashes()));
        } else {
            replies.add(Notice.stopped(((Outcome.Stopped) outcome).reason()));
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // Its bytes are only read.
    private enum Verdict {
        UNIQUE("unique", "The solution is unique."),
        MULTIPLE("multiple", "This is one of several solutions."),
        FOUND("found", "This is a solution; there may be others.");

        final String word;
        final byte[] ending;
        final String sentence;

        Verdict(String word, String sentence) {
            this.word = word;
            this.ending = ("\t" + word).getBytes(StandardCharsets.UTF_8);
            this.sentence = sentence;
        }
    }

    private record Solved(Grid solution, Verdict verdict) implements Reply {
        @Override
        public String status() {
            return verdict.word;
        }

        @Override
        public String line() {
            return solution + "\t" + verdict.word;
        }

        @Override
        public void writeLine(Destination destination) {
            destination.write(solution);
            destination.write(verdict.ending);
        }

        @Override
        public String prose() {
            return Pictures.of(solution) + "\n" + verdict.sentence;
        }

        @Override
        public Map<String, Object> fields() {
            return Map.of("solution", solution.toString());
        }
    }
}

package org.shudu.cli.command;

import java.util.Iterator;
import java.util.List;
import org.shudu.Budget;
import org.shudu.Grid;
import org.shudu.OutOfReachException;
import org.shudu.Puzzle;
import org.shudu.StoppedException;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code shudu sample}. */
@Command(
        header = "Draw random solutions of each puzzle, each as likely as any other.",
        description = "That needs an exact count, so a puzzle that cannot be counted is refused without --approximate.",
        footer = {"  shudu sample --empty 9 -n 1000 --seed 7", "  shudu sample --empty 16 --approximate"})
public final class SampleCommand extends PuzzleCommand<Puzzle> {
    private long wanted = 1;

    @Option(names = "--approximate", description = "Accept draws that are only nearly uniform.")
    private boolean approximate;

    @Option(
            names = {"-n", "--number"},
            paramLabel = "K",
            description = "Draw K solutions, which may repeat (default: 1).")
    void setWanted(long count) {
        wanted = Abort.unlessPositive("-n", count);
    }

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("solution"), wanted > 1);
    }

    /** Each count wants every core, so there is nothing to prepare. */
    @Override
    protected List<Puzzle> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles;
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Puzzle prepared, Replies replies) {
        long seed = engine().seed(context.console());
        long[] drawn = {0};
        Budget budget = context.watched(replies, progress -> {
            if (drawn[0] > 0) {
                context.progress().show((double) drawn[0], "samples", (double) drawn[0] / wanted, progress.elapsed());
            }
        });
        try {
            Iterator<Grid> samples = (approximate
                            ? context.shudu().approximateSamples(puzzle, seed, budget)
                            : context.shudu().samples(puzzle, seed, budget))
                    .iterator();
            if (!samples.hasNext()) {
                replies.add(Notice.noSolution(puzzle.clashes()));
            }
            for (; drawn[0] < wanted && samples.hasNext(); drawn[0]++) {
                replies.add(new Solution(samples.next()));
            }
        } catch (StoppedException stopped) {
            replies.add(Notice.stopped(stopped.reason()));
        } catch (OutOfReachException refused) {
            replies.add(Notice.none(refused.getMessage() + "; --approximate draws nearly uniform samples"));
        }
    }
}

package org.shudu.cli.command;

import java.util.Iterator;
import java.util.List;
import org.shudu.Budget;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.StoppedException;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code shudu list}. */
@Command(
        header = "List each puzzle's solutions, smallest first.",
        description = "A list that --limit or --timeout cuts short ends with a line that says so.",
        footer = {"  shudu list --empty 4", "  shudu list --empty 9 | head", "  shudu list --limit 20 draft.txt"})
public final class ListCommand extends PuzzleCommand<Puzzle> {
    @Mixin
    private LimitOption limit = new LimitOption();

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("solution"), true);
    }

    /** A list streams, so there is nothing to prepare. */
    @Override
    protected List<Puzzle> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles;
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Puzzle prepared, Replies replies) {
        Budget budget = limit.applyTo(context.watched(replies));
        try {
            Iterator<Grid> solutions = context.shudu().solutions(puzzle, budget).iterator();
            if (!solutions.hasNext()) {
                replies.add(Notice.noSolution(puzzle.clashes()));
            }
            while (solutions.hasNext()) {
                replies.add(new Solution(solutions.next()));
            }
        } catch (StoppedException stopped) {
            replies.add(Notice.stopped(stopped.reason()));
        }
    }
}

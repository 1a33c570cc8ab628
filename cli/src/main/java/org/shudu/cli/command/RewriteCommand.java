package org.shudu.cli.command;

import java.util.List;
import java.util.function.Consumer;
import org.shudu.Puzzle;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;

/** A command that answers each puzzle with another, or with the reason why it cannot. */
abstract class RewriteCommand extends PuzzleCommand<Consumer<Replies>> {
    /** Does the work, beside other workers, and returns what to reply when the puzzle's turn comes. */
    abstract Consumer<Replies> answer(Context context, Puzzle puzzle);

    @Override
    protected final Printer.Layout layout() {
        return new Printer.Layout(List.of(), false);
    }

    @Override
    protected final List<Consumer<Replies>> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles.stream().map(puzzle -> answer(context, puzzle)).toList();
    }

    @Override
    protected final void reply(Context context, Puzzle puzzle, Consumer<Replies> answer, Replies replies) {
        answer.accept(replies);
    }
}

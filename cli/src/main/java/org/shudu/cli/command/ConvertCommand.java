package org.shudu.cli.command;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;

/** {@code shudu convert}. */
@Command(
        header = "Write each puzzle in another form.",
        footer = {"  shudu convert --format grid puzzles.txt"})
public final class ConvertCommand extends PuzzleCommand<Puzzle> {
    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of(), false);
    }

    @Override
    protected List<Puzzle> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles;
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Puzzle prepared, Replies replies) {
        replies.add(new PuzzleReply(puzzle));
    }
}

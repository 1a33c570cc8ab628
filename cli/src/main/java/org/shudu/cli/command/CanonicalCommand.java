package org.shudu.cli.command;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.SimpleCommand;
import picocli.CommandLine.Command;

/** {@code shudu canonical}. */
@Command(
        header = "Give each puzzle's canonical form, which all its disguises share.",
        description = "The form is the smallest in text order, over renamed digits, moved rows and columns, and"
                + " transposition. It is for classic grids up to 9x9, with any number of solutions, and never changes.",
        footer = {"  shudu canonical puzzles.txt | sort -u"})
public final class CanonicalCommand extends SimpleCommand {
    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of(), false);
    }

    @Override
    protected List<Reply> answer(Context context, Puzzle puzzle) {
        try {
            return List.of(new PuzzleReply(context.alone().canonical(puzzle)));
        } catch (IllegalArgumentException refused) {
            return List.of(Notice.error(String.valueOf(refused.getMessage())));
        }
    }
}

package org.shudu.cli.command;

import java.util.List;
import java.util.function.Consumer;
import org.shudu.Puzzle;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;

/** {@code shudu canonical}. */
@Command(
        header = "Give each puzzle's canonical form, which all its disguises share.",
        description = "The form is the smallest in text order, over renamed digits, moved rows and columns, and"
                + " transposition. It is for classic grids up to 9x9, with any number of solutions, and never changes.",
        footer = {"  shudu canonical puzzles.txt | sort -u"})
public final class CanonicalCommand extends PuzzleCommand<Consumer<Replies>> {
    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of(), false);
    }

    @Override
    protected List<Consumer<Replies>> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles.stream().map(puzzle -> answer(context, puzzle)).toList();
    }

    private static Consumer<Replies> answer(Context context, Puzzle puzzle) {
        try {
            Puzzle form = context.alone().canonical(puzzle);
            return replies -> replies.add(new PuzzleReply(form));
        } catch (IllegalArgumentException refused) {
            return replies -> replies.refuse(Notice.error(String.valueOf(refused.getMessage())));
        }
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Consumer<Replies> answer, Replies replies) {
        answer.accept(replies);
    }
}

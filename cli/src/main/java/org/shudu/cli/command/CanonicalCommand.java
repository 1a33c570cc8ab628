package org.shudu.cli.command;

import java.util.function.Consumer;
import org.shudu.Puzzle;
import org.shudu.cli.output.Notice;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;

/** {@code shudu canonical}. */
@Command(
        header = "Give each puzzle's canonical form, which all its disguises share.",
        description = "The form is the smallest in text order, over renamed digits, moved rows and columns, and"
                + " transposition. It is for classic grids up to 9x9, with any number of solutions, and never changes.",
        footer = {"  shudu canonical puzzles.txt | sort -u"})
public final class CanonicalCommand extends RewriteCommand {
    @Override
    Consumer<Replies> answer(Context context, Puzzle puzzle) {
        try {
            Puzzle form = context.alone().canonical(puzzle);
            return replies -> replies.add(new PuzzleReply(form));
        } catch (IllegalArgumentException refused) {
            return replies -> replies.refuse(Notice.error(String.valueOf(refused.getMessage())));
        }
    }
}

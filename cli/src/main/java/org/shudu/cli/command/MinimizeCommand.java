package org.shudu.cli.command;

import java.util.Optional;
import java.util.function.Consumer;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.StoppedException;
import org.shudu.cli.output.Notice;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;

/** {@code shudu minimize}. */
@Command(
        header = "Remove each puzzle's redundant givens.",
        description =
                "Givens are tried in reading order, or in a random order with --seed. Each that is left is needed,"
                        + " though another order may leave fewer. A puzzle must have exactly one solution.",
        footer = {"  shudu minimize draft.txt", "  shudu minimize --seed 7 --timeout 60 sixteen.txt"})
public final class MinimizeCommand extends RewriteCommand {
    @Override
    Consumer<Replies> answer(Context context, Puzzle puzzle) {
        try {
            Optional<Puzzle> minimal = !engine().hasSeed()
                    ? context.alone().minimize(puzzle, context.budget())
                    : context.alone().minimize(puzzle, engine().seed(context.console()), context.budget());
            if (minimal.isPresent()) {
                return replies -> replies.add(new PuzzleReply(minimal.get()));
            }
        } catch (StoppedException stopped) {
            return replies -> replies.add(Notice.stopped(stopped.reason()));
        }
        Outcome why = context.alone().solve(puzzle, context.budget());
        return why instanceof Outcome.Stopped stopped
                ? replies -> replies.add(Notice.stopped(stopped.reason()))
                : replies -> replies.refuse(Notice.improper(why));
    }
}

package org.shudu.cli.run;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.cli.output.Reply;

/** A command that answers each puzzle in full on one thread, while other threads answer other puzzles. */
public abstract class SimpleCommand extends PuzzleCommand<List<Reply>> {
    /** Works out what to say about a puzzle, with {@link Context#alone}. */
    protected abstract List<Reply> answer(Context context, Puzzle puzzle);

    @Override
    protected final List<List<Reply>> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles.stream().map(puzzle -> answer(context, puzzle)).toList();
    }

    @Override
    protected final void reply(Context context, Puzzle puzzle, List<Reply> answer, Replies replies) {
        answer.forEach(replies::add);
    }
}

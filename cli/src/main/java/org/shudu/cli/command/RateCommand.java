package org.shudu.cli.command;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;

/** {@code shudu rate}. */
@Command(
        header = "Rate each puzzle: its rating, level and hardest technique.",
        description = {
            "The rating is on the Sudoku Explainer scale, from 1.0 to about 9. Past dynamic forcing chains it is a lower"
                    + " bound, as in >=9.0. Only puzzles with exactly one solution are rated."
        },
        footer = {"  shudu rate puzzles.txt", "  shudu rate --format csv puzzles.txt -o ratings.csv"})
public final class RateCommand extends PuzzleCommand<Rating> {
    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("rating", "level", "technique", "techniques"), false);
    }

    @Override
    protected List<Rating> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles.stream()
                .map(puzzle -> context.alone().rate(puzzle, context.budget()))
                .toList();
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Rating rating, Replies replies) {
        RatingReply.add(rating, replies);
    }
}

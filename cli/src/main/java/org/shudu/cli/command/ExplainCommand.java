package org.shudu.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.shudu.Explanation;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Step;
import org.shudu.cli.command.StepReply.Depth;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.SimpleCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code shudu explain}. */
@Command(
        header = "Solve each puzzle step by step, in words, or give a hint.",
        description =
                "Each step is the easiest there is. For a game in progress, type your entries in with the givens.",
        footer = {"  shudu explain puzzle.txt", "  shudu explain --hint where puzzle.txt"})
public final class ExplainCommand extends SimpleCommand {
    @Option(
            names = "--hint",
            arity = "0..1",
            paramLabel = "DEPTH",
            parameterConsumer = DepthIfAny.class,
            description =
                    "Give the next step only: where (or 1) to look, which technique (2), or the move (3, default).")
    private @Nullable Depth hint;

    /** Takes the next word only if it is a depth, so that {@code --hint FILE} works. */
    static final class DepthIfAny implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            String next = words.isEmpty() ? "" : words.peek();
            for (Depth depth : Depth.values()) {
                if (next.equalsIgnoreCase(depth.name()) || next.equals(depth.number)) {
                    words.pop();
                    option.setValue(depth);
                    return;
                }
            }
            option.setValue(Depth.MOVE);
        }
    }

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(StepReply.FIELDS, hint == null);
    }

    @Override
    protected List<Reply> answer(Context context, Puzzle puzzle) {
        Explanation explanation = hint == null
                ? context.alone().explain(puzzle, context.budget())
                : context.alone().hint(puzzle, context.budget());
        List<Reply> replies = new ArrayList<>();
        for (Step step : explanation.steps()) {
            replies.add(new StepReply(replies.size() + 1, step, hint == null ? Depth.MOVE : hint));
        }
        Rating rating = explanation.rating();
        if (rating instanceof Rating.Exact) {
            if (replies.isEmpty()) {
                replies.add(Notice.none("the grid is already full"));
            }
        } else if (rating instanceof Rating.AtLeast) {
            if (hint == null || replies.isEmpty()) {
                replies.add(Notice.none("the next step needs a technique beyond dynamic forcing chains"));
            }
        } else {
            replies.add(RatingReply.of(rating));
        }
        return replies;
    }
}

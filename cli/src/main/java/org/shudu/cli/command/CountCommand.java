package org.shudu.cli.command;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Count;
import org.shudu.Progress;
import org.shudu.Puzzle;
import org.shudu.Stop;
import org.shudu.answers.Answer;
import org.shudu.answers.CountAnswer;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Console;
import org.shudu.cli.run.AnswerSink;
import org.shudu.cli.run.RunContext;
import org.shudu.cli.run.TurnTakingCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shudu count}. */
@Command(
        header = "Count each puzzle's solutions.",
        description = {
            "A plain number is exact. Any classic 4x4, 6x6, 8x8 or 9x9 takes seconds at most; for other puzzles with very many"
                    + " solutions, use --estimate. >=N means that --limit or --timeout ended the count."
        },
        footer = {"  shudu count --empty 9", "  shudu count --limit 2 drafts.txt", "  shudu count --empty 12 --estimate"
        })
public final class CountCommand extends TurnTakingCommand {
    /** A search that has finished no part of its work by then needs hours. */
    private static final Duration FORESIGHT = Duration.ofSeconds(4);

    /** Up to this many, one search finds them all, and more threads would not help. */
    private static final long FEW_SOLUTIONS = 1000;

    @Mixin
    private LimitOption limit = new LimitOption();

    @Option(names = "--estimate", description = "Estimate instead: ~COUNT LOW HIGH, with a 95%% interval.")
    private boolean estimate;

    private boolean hasWarned;

    @Override
    protected void checkOptions() {
        limit.check();
        if (estimate && limit.isSet()) {
            throw Abort.usage("usage.not-together", "--estimate", "--limit");
        }
    }

    @Override
    protected AnswerSchema schema() {
        return new AnswerSchema(CountAnswer.FIELDS, false);
    }

    @Override
    protected List<@Nullable List<Answer>> answerQuickly(RunContext context, List<Puzzle> puzzles) {
        if (estimate) {
            return Collections.nCopies(puzzles.size(), IN_TURN);
        }
        List<@Nullable List<Answer>> answers = new ArrayList<>(puzzles.size());
        for (Count count : context.worker().countAll(puzzles, limit.applyTo(RunContext.KERNEL_ONLY))) {
            answers.add(isOver(count) ? List.of(CountAnswer.of(count, puzzles.get(answers.size()))) : null);
        }
        return answers;
    }

    /** Counts what is quick to count, and hard puzzles with few solutions. */
    @Override
    protected List<Answer> answer(RunContext context, Puzzle puzzle) {
        Count count = context.worker().count(puzzle, limit.applyTo(RunContext.FIRST_TRY));
        if (!isOver(count)) {
            long most = Math.min(FEW_SOLUTIONS, limit.applyTo(context.budget()).limit());
            count = context.worker().count(puzzle, context.budget().withLimit(most));
            if (count instanceof Count.AtLeast bound && bound.reason() == Stop.LIMIT && most == FEW_SOLUTIONS) {
                return IN_TURN;
            }
        }
        return List.of(CountAnswer.of(count, puzzle));
    }

    private static boolean isOver(Count count) {
        return !(count instanceof Count.AtLeast bound) || bound.reason() == Stop.LIMIT;
    }

    @Override
    protected void answerInTurn(RunContext context, Puzzle puzzle, AnswerSink answers) {

        if (estimate) {
            Count count = context.shudu().estimate(puzzle, engine().seed(context.console()), context.watched(answers));
            answers.add(CountAnswer.estimated(count, puzzle));
            return;
        }
        Budget budget = context.watched(answers, progress -> warnOfHours(progress, context.console()));
        answers.add(CountAnswer.of(context.shudu().count(puzzle, limit.applyTo(budget)), puzzle));
    }

    private void warnOfHours(Progress progress, Console console) {
        boolean takesHours = progress.elapsed().compareTo(FORESIGHT) > 0
                && progress.remaining()
                        .map(left -> left.toHours() > 0)
                        .orElse(progress.solutions().signum() > 0);
        if (takesHours && !hasWarned && !limit.isSet() && console.errorIsTerminal()) {
            hasWarned = true;
            console.say(CliMessages.of("count.hours"));
        }
    }
}

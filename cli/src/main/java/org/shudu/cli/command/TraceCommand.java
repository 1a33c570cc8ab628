package org.shudu.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.shudu.Budget;
import org.shudu.Count;
import org.shudu.Puzzle;
import org.shudu.Trace;
import org.shudu.answers.Answer;
import org.shudu.answers.EffortAnswer;
import org.shudu.answers.MoveAnswer;
import org.shudu.answers.Notice;
import org.shudu.answers.OptionValues;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.run.AnswerSink;
import org.shudu.cli.run.RunContext;
import org.shudu.cli.run.TurnTakingCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shudu trace}. */
@Command(
        header = "Show each move of a depth-first search.",
        description = "It goes through the whole tree, which is long for a 9x9: --limit 1 ends at the first solution.",
        footer = {
            "  shudu trace .1..2....2.31...",
            "  shudu trace --empty 4 --limit 1",
            "  shudu trace --compare puzzle.txt"
        })
public final class TraceCommand extends TurnTakingCommand {
    @Mixin
    private LimitOption limit = new LimitOption();

    @Option(
            names = "--compare",
            description = "Count the nodes of the first three strategies instead, or of those named.")
    private boolean compare;

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            split = ",",
            description = "reading-order (default), fewest-candidates, propagation or dancing-links.")
    private List<String> names = new ArrayList<>();

    private List<Trace.Strategy> strategies =
            List.of(Trace.Strategy.READING_ORDER, Trace.Strategy.FEWEST_CANDIDATES, Trace.Strategy.PROPAGATION);

    @Override
    protected void checkOptions() {
        limit.check();
        if (names.size() > 1 && !compare) {
            throw Abort.usage("trace.strategies");
        } else if (!names.isEmpty()) {
            strategies = names.stream()
                    .map(name -> OptionValues.choice("--strategy", List.of(Trace.Strategy.values()), name))
                    .toList();
        }
    }

    @Override
    protected AnswerSchema schema() {
        return new AnswerSchema(compare ? EffortAnswer.FIELDS : MoveAnswer.FIELDS, true);
    }

    /** Moves stream in their turn. */
    @Override
    protected List<Answer> answer(RunContext context, Puzzle puzzle) {
        Budget budget = limit.applyTo(context.budget());
        return compare
                ? strategies.stream()
                        .map(strategy -> effort(puzzle, strategy, budget))
                        .toList()
                : IN_TURN;
    }

    private static Answer effort(Puzzle puzzle, Trace.Strategy strategy, Budget budget) {
        return EffortAnswer.of(strategy, Trace.of(puzzle).effort(strategy, budget));
    }

    @Override
    protected void answerInTurn(RunContext context, Puzzle puzzle, AnswerSink answers) {

        Budget budget = limit.applyTo(context.watched(answers));

        if (compare) {
            for (Trace.Strategy strategy : strategies) {
                answers.add(effort(puzzle, strategy, budget));
            }
            return;
        }
        long[] steps = {0};
        Count count = Trace.of(puzzle).watch(strategies.get(0), budget, move -> {
            answers.add(new MoveAnswer(++steps[0], move));
            return true;
        });
        if (count instanceof Count.AtLeast cut) {
            answers.add(Notice.searchStopped(cut.reason()));
        } else if (((Count.Exact) count).value().signum() == 0) {
            answers.add(Notice.noSolution(puzzle.clashes()));
        }
    }
}

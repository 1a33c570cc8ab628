package org.shudu.cli.command;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.answers.Answer;
import org.shudu.answers.NeighbourAnswer;
import org.shudu.answers.usage.ExchangeOptions;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.run.AnswerSink;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.RunContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code shudu vicinity}. */
@Command(
        header = "Find the proper puzzles near each puzzle, by exchanging givens.",
        description =
                "It takes some givens out and puts some in, in every way: {-1+1} by default. Classic puzzles up to 9x9"
                        + " are written once for each canonical form, and not at all if the input has had that form already.",
        footer = {"  shudu vicinity puzzles.txt | shudu rate", "  shudu vicinity --remove 2 --add 1 eighteens.txt"})
public final class VicinityCommand extends PuzzleCommand {
    private static final Shape NINE = Shape.ofSize(9);

    /** So many fill the lanes. A chunk may be far longer, and the neighbours of all its puzzles might not fit in memory. */
    private static final int TOGETHER = 32;

    private final MetForms met = new MetForms();

    @Mixin
    private ExchangeOptions exchange = new ExchangeOptions();

    @Override
    protected void checkOptions() {
        exchange.check();
    }

    @Override
    protected AnswerSchema schema() {
        return AnswerSchema.PUZZLES;
    }

    @Override
    protected int shortestChunk() {
        return TOGETHER;
    }

    /** Classic 9x9 puzzles share the lanes at {-1+1}, unless each needs a clock of its own. */
    @Override
    protected List<@Nullable List<Answer>> answerQuickly(RunContext context, List<Puzzle> puzzles) {
        List<@Nullable List<Answer>> answers = new ArrayList<>(super.answerQuickly(context, puzzles));
        if (exchange.removed() == 1
                && exchange.added() == 1
                && context.budget().time().equals(Budget.unlimited().time())) {
            List<Integer> places = IntStream.range(0, puzzles.size())
                    .filter(index -> puzzles.get(index).isClassic()
                            && puzzles.get(index).shape().equals(NINE))
                    .limit(2 * TOGETHER)
                    .boxed()
                    .toList();
            Iterator<List<Answer>> found = NeighbourAnswer.allOfEach(
                            context.worker(), places.stream().map(puzzles::get).toList())
                    .iterator();
            places.forEach(index -> answers.set(index, found.next()));
        }
        return answers;
    }

    /** A wider search wants every core, and may find too many to hold. It gets no answer here, and streams in its turn. */
    @Override
    protected List<Answer> answer(RunContext context, Puzzle puzzle) {
        List<Answer> answers = new ArrayList<>();
        if (Math.max(exchange.removed(), exchange.added()) == 1
                && puzzle.layout().cellCount() <= NINE.cellCount()) {
            NeighbourAnswer.allOf(
                    context.worker(), puzzle, exchange.removed(), exchange.added(), context.budget(), answers::add);
        }
        return answers;
    }

    @Override
    protected void reply(RunContext context, Puzzle puzzle, List<Answer> prepared, AnswerSink answers) {
        Consumer<Answer> writing = answer -> {
            if (!(answer instanceof NeighbourAnswer neighbour) || neighbour.isNew(met::add)) {
                answers.add(answer);
            }
        };
        prepared.forEach(writing);
        if (prepared.isEmpty()) {
            NeighbourAnswer.allOf(
                    context.shudu(), puzzle, exchange.removed(), exchange.added(), context.watched(answers), writing);
        }
    }
}

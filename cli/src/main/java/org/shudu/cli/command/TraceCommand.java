package org.shudu.cli.command;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.shudu.Budget;
import org.shudu.Count;
import org.shudu.Move;
import org.shudu.Puzzle;
import org.shudu.Stop;
import org.shudu.Trace;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shudu trace}. */
@Command(
        header = "Show each move of the plain depth-first search.",
        description = "It goes through the whole tree, which is long for a 9x9: --limit 1 ends at the first solution.",
        footer = {
            "  shudu trace .1..2....2.31...",
            "  shudu trace --empty 4 --limit 1",
            "  shudu trace --compare puzzle.txt"
        })
public final class TraceCommand extends PuzzleCommand<Puzzle> {
    @Mixin
    private LimitOption limit = new LimitOption();

    @Option(names = "--compare", description = "Count the nodes of three strategies instead.")
    private boolean compare;

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(
                compare
                        ? List.of("strategy", "nodes", "solutions")
                        : List.of("step", "depth", "cell", "digit", "obstacle", "grid", "sentence"),
                true);
    }

    /** A trace streams, so there is nothing to prepare. */
    @Override
    protected List<Puzzle> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles;
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Puzzle prepared, Replies replies) {
        Budget budget = limit.applyTo(context.watched(replies));
        Trace trace = Trace.of(puzzle);
        if (compare) {
            for (Trace.Strategy strategy : Trace.Strategy.values()) {
                replies.add(EffortReply.of(strategy, trace.effort(strategy, budget)));
            }
            return;
        }
        long[] steps = {0};
        Count count = trace.watch(budget, move -> {
            replies.add(new MoveReply(++steps[0], move));
            return true;
        });
        if (count instanceof Count.AtLeast cut) {
            replies.add(
                    cut.reason() == Stop.LIMIT
                            ? new Notice("limit", Exit.OK, "Stopped at the limit.")
                            : Notice.stopped(cut.reason()));
        } else if (((Count.Exact) count).value().signum() == 0) {
            replies.add(Notice.noSolution(puzzle.clashes()));
        }
    }

    private record MoveReply(long step, Move move) implements Reply {
        @Override
        public String status() {
            return move.kind().toString();
        }

        @Override
        public String line() {
            return step + "\t" + move.depth() + '\t' + status() + '\t' + move;
        }

        @Override
        public String prose() {
            return " ".repeat(move.depth()) + move;
        }

        @Override
        public Map<String, Object> fields() {
            Map<String, Object> fields = new HashMap<>(Map.of(
                    "step", step, "depth", move.depth(), "grid", move.grid().toString(), "sentence", move.toString()));
            move.candidate().ifPresent(candidate -> {
                fields.put("cell", candidate.cell().toString());
                fields.put("digit", candidate.digit());
            });
            move.obstacle().ifPresent(obstacle -> fields.put("obstacle", obstacle.toString()));
            return fields;
        }
    }

    private record EffortReply(String strategy, long nodes, long solutions, String status) implements Reply {
        static EffortReply of(Trace.Strategy strategy, Trace.Effort effort) {
            if (effort.solutions() instanceof Count.AtLeast cut) {
                String status = switch (cut.reason()) {
                    case LIMIT -> "limit";
                    case TIME -> "timeout";
                    case INTERRUPT -> throw Abort.interrupted();
                };
                return new EffortReply(
                        strategy.toString(), effort.nodes(), cut.value().longValue(), status);
            }
            long all = ((Count.Exact) effort.solutions()).value().longValue();
            return new EffortReply(strategy.toString(), effort.nodes(), all, "complete");
        }

        @Override
        public String line() {
            return strategy + '\t' + nodes + '\t' + solutions + '\t' + status;
        }

        @Override
        public String prose() {
            return strategy + ": " + nodes + (nodes == 1 ? " node, " : " nodes, ") + solutions
                    + (solutions == 1 ? " solution" : " solutions")
                    + (status.equals("complete") ? "" : ", then stopped (" + status + ")");
        }

        @Override
        public Map<String, Object> fields() {
            return Map.of("strategy", strategy, "nodes", nodes, "solutions", Long.toString(solutions));
        }

        @Override
        public Exit exit() {
            return status.equals("timeout") ? Exit.TIMEOUT : Exit.OK;
        }
    }
}

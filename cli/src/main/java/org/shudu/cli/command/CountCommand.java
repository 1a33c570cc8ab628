package org.shudu.cli.command;

import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.shudu.Budget;
import org.shudu.Clash;
import org.shudu.Count;
import org.shudu.Puzzle;
import org.shudu.Stop;
import org.shudu.cli.output.Clashes;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code shudu count}. */
@Command(
        header = "Count each puzzle's solutions.",
        description = "A plain number is exact. >=N means that --limit or --timeout ended the count.",
        footer = {
            "  shudu count --empty 4",
            "  shudu count --limit 2 drafts.txt",
            "  shudu count --timeout 10 --format csv drafts.txt"
        })
public final class CountCommand extends PuzzleCommand<Count> {
    /** Workers give each puzzle this long. One that needs more gets every core, and a progress bar, in its turn. */
    private static final Duration FIRST_TRY = Duration.ofMillis(10);

    @Mixin
    private LimitOption limit = new LimitOption();

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("count"), false);
    }

    @Override
    protected List<Count> prepare(Context context, List<Puzzle> puzzles) {
        return context.alone().countAll(puzzles, limit.applyTo(Budget.of(FIRST_TRY)));
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Count firstTry, Replies replies) {
        Count count = firstTry;
        if (count instanceof Count.AtLeast bound && bound.reason() == Stop.TIME) {
            replies.flush();
            Budget budget = limit.applyTo(context.budget())
                    .withProgress(progress -> context.progress()
                            .show(
                                    progress.solutions().doubleValue(),
                                    "solutions",
                                    progress.fraction(),
                                    progress.elapsed()));
            count = context.shudu().count(puzzle, budget);
        }
        if (count instanceof Count.Exact exact) {
            replies.add(new Exact(exact.value(), exact.value().signum() == 0 ? puzzle.clashes() : List.of()));
        } else if (count instanceof Count.AtLeast bound) {
            Notice notice = Notice.stopped(bound.reason());
            replies.add(bound.value().signum() == 0 ? notice : new AtLeast(bound.value(), notice.exit()));
        }
    }

    private static String solutions(BigInteger count) {
        return String.format(Locale.ROOT, count.equals(BigInteger.ONE) ? "%,d solution" : "%,d solutions", count);
    }

    private record Exact(BigInteger count, List<Clash> clashes) implements Reply {
        @Override
        public String status() {
            return "exact";
        }

        @Override
        public String line() {
            return count.bitLength() < Long.SIZE ? Long.toString(count.longValue()) : count.toString();
        }

        @Override
        public String prose() {
            return solutions(count) + Clashes.ending(clashes);
        }

        @Override
        public Map<String, Object> fields() {
            Map<String, Object> fields = new HashMap<>(Clashes.fields(clashes));
            fields.put("count", count.toString());
            return fields;
        }
    }

    private record AtLeast(BigInteger count, Exit exit) implements Reply {
        @Override
        public String status() {
            return "at-least";
        }

        @Override
        public String line() {
            return ">=" + count;
        }

        @Override
        public String prose() {
            return "At least " + solutions(count) + ": " + cause() + ".";
        }

        @Override
        public Map<String, Object> fields() {
            return Map.of("count", count.toString(), "message", cause());
        }

        private String cause() {
            return exit == Exit.TIMEOUT ? "time ran out" : "the limit was reached";
        }
    }
}

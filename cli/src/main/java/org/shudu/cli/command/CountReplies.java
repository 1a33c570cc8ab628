package org.shudu.cli.command;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.shudu.Clash;
import org.shudu.Count;
import org.shudu.Puzzle;
import org.shudu.cli.output.Clashes;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Reply;

/** Words a count. */
final class CountReplies {
    private CountReplies() {}

    /** Takes the clause that explains a bound which no clock caused. */
    static Reply of(Count count, Puzzle puzzle, String limitCause) {
        if (count instanceof Count.Exact exact) {
            return new Exact(exact.value(), exact.value().signum() == 0 ? puzzle.clashes() : List.of());
        }
        if (count instanceof Count.AtLeast bound) {
            Notice notice = Notice.stopped(bound.reason());
            String cause = notice.exit() == Exit.TIMEOUT ? "time ran out" : limitCause;
            return bound.value().signum() == 0 ? notice : new AtLeast(bound.value(), notice.exit(), cause);
        }
        Count.Estimate estimate = (Count.Estimate) count;
        return new Estimate(scientific(estimate.value()), scientific(estimate.low()), scientific(estimate.high()));
    }

    private static String scientific(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        return String.format(Locale.ROOT, "%.2fe%d", number.movePointLeft(exponent), exponent);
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
            return solutions(count) + Clashes.suffix(clashes) + ".";
        }

        @Override
        public Map<String, Object> fields() {
            Map<String, Object> fields = new HashMap<>(Clashes.fields(clashes));
            fields.put("count", count.toString());
            return fields;
        }
    }

    private record AtLeast(BigInteger count, Exit exit, String cause) implements Reply {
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
            return "At least " + solutions(count) + ": " + cause + ".";
        }

        @Override
        public Map<String, Object> fields() {
            return Map.of("count", count.toString(), "message", cause);
        }
    }

    private record Estimate(String count, String low, String high) implements Reply {
        @Override
        public String status() {
            return "estimate";
        }

        @Override
        public String line() {
            return "~" + count + "\t" + low + "\t" + high;
        }

        @Override
        public String prose() {
            return "About " + count + " solutions: an estimate, whose 95% interval is " + low + " to " + high + ".";
        }

        @Override
        public Map<String, Object> fields() {
            return Map.of("count", count, "low", low, "high", high);
        }
    }
}

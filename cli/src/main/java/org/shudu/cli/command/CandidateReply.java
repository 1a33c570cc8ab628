package org.shudu.cli.command;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.Candidate;
import org.shudu.cli.output.Reply;

/** A reply that is one candidate, with its number of solutions if that was asked for. */
record CandidateReply(Candidate candidate, @Nullable BigInteger count) implements Reply {
    @Override
    public String status() {
        return "candidate";
    }

    @Override
    public String line() {
        return candidate.cell() + "\t" + candidate.digit() + (count == null ? "" : "\t" + count);
    }

    @Override
    public String prose() {
        String counted = count == null ? "" : String.format(Locale.ROOT, " (%,d)", count);
        return candidate.digit() + (makesUnique() ? "*" : counted);
    }

    @Override
    public Map<String, Object> fields() {
        Map<String, Object> fields =
                new HashMap<>(Map.of("cell", candidate.cell().toString(), "digit", candidate.digit()));
        if (count != null) {
            fields.putAll(Map.of("count", count.toString(), "unique", makesUnique()));
        }
        return fields;
    }

    boolean makesUnique() {
        return BigInteger.ONE.equals(count);
    }
}

package org.shudu.cli.command;

import org.shudu.Budget;
import org.shudu.cli.output.Abort;
import picocli.CommandLine.Option;

/** {@code --limit}, for the commands that go through solutions. */
final class LimitOption {
    private long limit = Long.MAX_VALUE;

    @Option(names = "--limit", paramLabel = "N", description = "Stop after N solutions, and say so.")
    void setLimit(long solutions) {
        limit = Abort.unlessPositive("--limit", solutions);
    }

    boolean isSet() {
        return limit != Long.MAX_VALUE;
    }

    Budget applyTo(Budget budget) {
        return budget.withLimit(limit);
    }
}

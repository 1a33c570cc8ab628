package org.shudu.rules;

import java.util.List;
import java.util.Objects;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;

/**
 * An automaton accepts the digits on a line.
 *
 * @param line the cells, in order
 * @param automaton the automaton
 */
public record AutomatonLine(List<Cell> line, Automaton automaton) implements LineRule, DataRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public AutomatonLine {
        line = RuleArguments.path(line);
        Objects.requireNonNull(automaton);
    }

    @Override
    public String name() {
        return "automaton line";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return automaton.accepts(PlainChecks.digits(grid, line));
    }
}

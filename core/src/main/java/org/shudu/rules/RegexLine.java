package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;

/**
 * The digits on a line, each spelled 0-9 or A-P, match a regular expression as a whole. It may use {@code . [1-5] [^9]
 * ( ) | * + ?} and {@code {n} {n,} {n,m}}; white space means nothing.
 *
 * @param line the cells, in order
 * @param pattern the expression, of at most 4,096 symbols once its counts are written out
 */
public record RegexLine(List<Cell> line, String pattern) implements LineRule, DataRule, DefinedRule {
    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public RegexLine {
        line = RuleArguments.path(line);
        RegexParser.parse(pattern);
    }

    @Override
    public String name() {
        return "pattern line";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return automaton().accepts(PlainChecks.digits(grid, line));
    }

    @Override
    public List<Rule> definition(Layout layout) {
        return List.of(new AutomatonLine(line, automaton()));
    }

    /** Returns an automaton that accepts just what the expression matches. */
    public Automaton automaton() {
        return RegexParser.parse(pattern);
    }
}

package org.shudu.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;

/**
 * Each two neighbours on a line, the earlier one first, are one of a list of pairs.
 *
 * @param line the cells, in order
 * @param pairs the pairs of digits
 * @param everyPair whether that holds for any two cells of the line, which may then have at most 100
 */
public record PairTable(List<Cell> line, List<List<Integer>> pairs, boolean everyPair) implements LineRule, DataRule {
    private static final int MOST_PAIRED = 100;

    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public PairTable {
        line = RuleArguments.path(line);
        pairs = RuleArguments.tuples(pairs, 2);
        if (everyPair) {
            RuleArguments.length(line, 1, MOST_PAIRED);
        }
    }

    @Override
    public String name() {
        return "pair table";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return IntStream.range(1, everyPair ? line.size() : 2)
                .allMatch(distance -> PlainChecks.along(
                        grid, line, distance, (earlier, later) -> pairs.contains(List.of(earlier, later))));
    }

    @Override
    public void checkFits(Layout layout) {
        pairs.forEach(pair -> RuleArguments.digits(pair, layout));
    }
}

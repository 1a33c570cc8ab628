package org.shudu.rules;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.Puzzle;

/**
 * The digits in some cells, each times its weight, add up to a total, or to at most or at least that. They may repeat.
 *
 * @param cells the cells
 * @param weights one for each cell; without their signs, they add up to 1,000,000 at most
 * @param comparison how the sum compares with the total
 * @param total the total
 */
public record LinearSum(List<Cell> cells, List<Integer> weights, Comparison comparison, int total) implements DataRule {
    /** How a sum must compare with its total. */
    public enum Comparison {
        /** It is the total. */
        EQUAL,
        /** It is the total or less. */
        AT_MOST,
        /** It is the total or more. */
        AT_LEAST
    }

    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public LinearSum {
        cells = RuleArguments.path(cells);
        weights = List.copyOf(weights);
        Objects.requireNonNull(comparison);
        if (weights.size() != cells.size()) {
            throw new InvalidArgumentException(Message.of("rules.weight-count", cells.size(), weights.size()));
        }
        long size =
                weights.stream().mapToLong(weight -> Math.abs((long) weight)).sum();
        RuleArguments.number("weights", size, 0);
        RuleArguments.number("total", total, -RuleArguments.LARGEST_NUMBER);
    }

    @Override
    public String name() {
        return "sum";
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        int sum = IntStream.range(0, cells.size())
                .map(place -> weights.get(place) * grid.get(cells.get(place)))
                .sum();
        return switch (comparison) {
            case EQUAL -> sum == total;
            case AT_MOST -> sum <= total;
            case AT_LEAST -> sum >= total;
        };
    }

    /** Returns the rule that the digits themselves add up to a total. */
    public static LinearSum of(List<Cell> cells, int total) {
        return new LinearSum(cells, Collections.nCopies(cells.size(), 1), Comparison.EQUAL, total);
    }

    @Override
    public List<Cell> scope(Puzzle puzzle) {
        return cells;
    }
}

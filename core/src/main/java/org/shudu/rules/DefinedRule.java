package org.shudu.rules;

import java.util.List;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;

/**
 * A rule that says what it means in terms of others, such as the {@link DataRule}s. The engines propagate and explain it by
 * that definition, under its own name, and a format that lacks the rule may write the definition in its place.
 */
public interface DefinedRule extends Rule {
    /**
     * Returns rules that are all met just when this one is. They speak only of cells in its scope, and are hidden from the
     * rest of the puzzle as those of an {@link AllOf} are.
     */
    List<Rule> definition(Layout layout);

    /** Returns whether the definition is met. A rule may check a grid more directly, if the answer is the same. */
    @Override
    default boolean isMetBy(Grid grid, Puzzle puzzle) {
        return definition(puzzle.layout()).stream().allMatch(rule -> rule.isMetBy(grid, puzzle));
    }
}

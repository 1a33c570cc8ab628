package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Rule;

/** A rule that is drawn as a line through cells. A line may cross itself, or end where it began. */
public interface LineRule extends Rule {
    /** Returns the cells in order. */
    List<Cell> line();

    @Override
    default List<Cell> scope(Puzzle puzzle) {
        return line();
    }
}

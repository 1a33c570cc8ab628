package org.shudu.rules;

import java.util.List;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Rule;

/** A rule that is drawn as a mark between two cells. */
public interface PairRule extends Rule {
    /** Returns one cell. */
    Cell first();

    /** Returns the other cell. */
    Cell second();

    @Override
    default List<Cell> scope(Puzzle puzzle) {
        return List.of(first(), second());
    }
}

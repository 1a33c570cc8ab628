package org.shudu;

import java.util.List;

/**
 * Steps towards a puzzle's solution, each the easiest there was at its turn.
 *
 * @param steps the steps, in order; they reach the solution if the rating is {@link Rating.Exact}
 * @param rating what they show of the puzzle's difficulty, or why there are none or no more
 */
public record Explanation(List<Step> steps, Rating rating) {
    /** Copies the list. */
    public Explanation {
        steps = List.copyOf(steps);
    }
}

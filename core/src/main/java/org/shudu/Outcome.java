package org.shudu;

import java.util.List;

/** What solving a puzzle showed. */
public sealed interface Outcome {
    /**
     * The puzzle has no solution.
     *
     * @param clashes the givens that clash; empty if the cause lies deeper
     */
    record None(List<Clash> clashes) implements Outcome {
        /** Copies the list. */
        public None {
            clashes = List.copyOf(clashes);
        }
    }

    /**
     * The puzzle has exactly one solution.
     *
     * @param solution that solution
     */
    record Unique(Grid solution) implements Outcome {}

    /**
     * The puzzle has several solutions. For a classic puzzle up to 9x9, these are the two smallest.
     *
     * @param first one solution
     * @param second another
     */
    record Multiple(Grid first, Grid second) implements Outcome {}

    /**
     * The puzzle has this solution and perhaps others: the budget's limit was 1, so no second was sought.
     *
     * @param solution a solution
     */
    record Found(Grid solution) implements Outcome {}

    /**
     * The search was stopped before it knew.
     *
     * @param reason why
     */
    record Stopped(Stop reason) implements Outcome {}
}

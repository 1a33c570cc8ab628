package org.shudu.formats;

import org.shudu.Puzzle;

/** One record of a file: a puzzle, or the reason why it is not one. */
public sealed interface Entry {
    /** Returns where the record came from. */
    Source source();

    /**
     * A puzzle.
     *
     * @param source where it came from
     * @param puzzle the puzzle
     */
    record Good(Source source, Puzzle puzzle) implements Entry {}

    /**
     * A record that could not be read.
     *
     * @param source where it came from
     * @param line the line of the fault, from 1
     * @param column the column of the fault, from 1
     * @param problem what was found and what was expected
     */
    record Bad(Source source, long line, int column, String problem) implements Entry {
        /** Returns {@code file:line:column: problem}. */
        public String message() {
            return source.name() + ":" + line + ":" + column + ": " + problem;
        }
    }
}

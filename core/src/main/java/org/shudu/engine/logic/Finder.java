package org.shudu.engine.logic;

/** Looks for one technique. A finder keeps no state, so threads share it. */
@FunctionalInterface
public interface Finder {
    /** Offers what it finds, and may skip whatever is not wanted. The score is that of the technique's simplest use. */
    void search(Board board, int score, Finds finds);
}

package org.shudu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Meter;
import org.shudu.engine.logic.Board;
import org.shudu.engine.logic.Deduction;
import org.shudu.engine.logic.Finds;
import org.shudu.engine.logic.Layout;

/** Solves one proper puzzle by always taking the easiest step, and keeps the score. */
final class Reasoner {
    /** A score that no step exceeds. */
    static final int ANY_SCORE = 999;

    /** Where the scale goes on, with chains that hold other techniques. */
    private static final int BEYOND = 90;

    private static final List<Technique> TECHNIQUES = List.of(Technique.values());

    private final Shape shape;
    private final Board board;
    private final int highestScore;

    /** The hardest use of each technique, or 0. */
    private final int[] scores = new int[TECHNIQUES.size()];

    private int score;
    private Level level = Level.EASY;

    /** A reasoner that takes no step above this score. */
    Reasoner(Puzzle puzzle, Layout layout, int highestScore, Meter meter) {
        this.highestScore = highestScore;
        shape = puzzle.shape();
        board = new Board(layout, puzzle.givens().digits(), RatedRules.candidates(puzzle), meter);
    }

    Board board() {
        return board;
    }

    /** The score of the hardest step so far. */
    int score() {
        return score;
    }

    /** The highest level so far. */
    Level level() {
        return level;
    }

    /** About how many microseconds the steps so far have taken, but the same on every run. */
    long effort() {
        return board.effort() * shape.cellCount() / 80;
    }

    /** Takes all the steps there are, and returns whether they solved the puzzle. */
    boolean finish(@Nullable Consumer<Step> listener) {
        boolean moved = true;
        while (moved) {
            moved = step(listener);
        }
        return board.isSolved();
    }

    /** Takes the easiest step, if there is one, and tells it to the listener. */
    boolean step(@Nullable Consumer<Step> listener) {
        Finds finds = Finds.upTo(highestScore);
        Technique used = Technique.FULL_HOUSE;
        for (int index = 0; index < TECHNIQUES.size() && !board.isSolved(); index++) {
            Technique technique = TECHNIQUES.get(index);
            if (!finds.wants(technique.score())) {
                break;
            }
            Deduction before = finds.best();
            board.tick();
            technique.search(board, finds);
            used = Objects.equals(finds.best(), before) ? used : technique;
        }
        Deduction deduction = finds.best();
        if (deduction == null) {
            return false;
        }
        if (listener != null) {
            listener.accept(new Step(used, deduction, board, shape));
        }
        board.apply(deduction);
        scores[used.ordinal()] = Math.max(scores[used.ordinal()], deduction.score());
        score = Math.max(score, deduction.score());
        level = used.level().compareTo(level) > 0 ? used.level() : level;
        return true;
    }

    /** The rating of the steps so far, as if they were all. */
    Rating.Exact soFar() {
        List<Technique> used = new ArrayList<>(TECHNIQUES);
        used.removeIf(technique -> scores[technique.ordinal()] == 0);
        used.sort(Comparator.comparingInt(technique -> scores[technique.ordinal()]));
        return new Rating.Exact(score / 10.0, level, used);
    }

    /** The rating once every technique has been tried, and no step is left. */
    Rating atEnd() {
        return board.isSolved() ? soFar() : new Rating.AtLeast(Math.max(score, BEYOND) / 10.0, Level.EXTREME);
    }
}

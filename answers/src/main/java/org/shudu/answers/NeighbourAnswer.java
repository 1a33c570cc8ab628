package org.shudu.answers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.StoppedException;

/**
 * A puzzle of a vicinity, with what it takes to keep many vicinities distinct.
 *
 * @param form its canonical form, if it has one
 * @param isStart whether it is the puzzle that the search started from, whose form counts as met
 */
public record NeighbourAnswer(PuzzleAnswer found, @Nullable Puzzle form, boolean isStart) implements Answer {
    /** Gives the start, then each puzzle of its vicinity, and then a notice if the search was cut short. */
    public static void allOf(Shudu shudu, Puzzle start, int out, int in, Budget budget, Consumer<Answer> answers) {
        NeighbourAnswer first = ofStart(shudu, start);
        answers.accept(first);
        try {
            shudu.hunter()
                    .vicinity(start, out, in, budget)
                    .forEach(puzzle -> answers.accept(first.near(shudu, puzzle)));
        } catch (StoppedException stopped) {
            answers.accept(Notice.stopped(stopped.reason()));
        }
    }

    /** For each of several starts: itself, and then its {@linkplain org.shudu.Hunter#neighbours neighbours} at {-1+1}. */
    public static List<List<Answer>> allOfEach(Shudu shudu, List<Puzzle> starts) {
        List<List<Answer>> answers = new ArrayList<>();
        for (List<Puzzle> neighbours : shudu.hunter().neighbours(starts)) {
            NeighbourAnswer first = ofStart(shudu, starts.get(answers.size()));
            List<Answer> each = new ArrayList<>(List.of(first));
            neighbours.forEach(puzzle -> each.add(first.near(shudu, puzzle)));
            answers.add(each);
        }
        return answers;
    }

    private static NeighbourAnswer ofStart(Shudu shudu, Puzzle start) {
        Puzzle form =
                PuzzleAnswer.canonical(shudu, start) instanceof PuzzleAnswer canonical ? canonical.puzzle() : null;
        return new NeighbourAnswer(new PuzzleAnswer(start), form, true);
    }

    private NeighbourAnswer near(Shudu shudu, Puzzle puzzle) {
        return new NeighbourAnswer(new PuzzleAnswer(puzzle), form == null ? null : shudu.canonical(puzzle), false);
    }

    /** Shows its form to a test that remembers those met, and returns whether it is a find that they lacked. */
    public boolean isNew(Predicate<Puzzle> isNewForm) {
        return (form == null || isNewForm.test(form)) && !isStart;
    }

    @Override
    public String status() {
        return found.status();
    }

    @Override
    public Map<String, Object> fields() {
        return found.fields();
    }

    @Override
    public List<Object> line() {
        return found.line();
    }

    @Override
    public String prose(Locale language) {
        return found.prose(language);
    }
}

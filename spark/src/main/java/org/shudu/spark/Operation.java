package org.shudu.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Count;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Technique;
import org.shudu.formats.PuzzleWriter;

/** The questions that can be put to a column. Statuses and fields are named as the command line names them. */
enum Operation {
    SOLVE("solution"),
    COUNT("count"),
    RATE("rating level technique"),
    CANONICAL("canonical");

    private final String fields;

    Operation(String fields) {
        this.fields = fields;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A count is text, because it may have more digits than Spark's decimals. */
    StructType schema(String prefix) {
        StructType schema = new StructType();
        for (String field : ("status " + fields + " error").split(" ", -1)) {
            schema = schema.add(prefix + field, field.equals("rating") ? DataTypes.DoubleType : DataTypes.StringType);
        }
        return schema;
    }

    /** Answers every text, in order, and the readable ones as one batch. */
    List<Answer> answer(List<@Nullable String> texts, Settings settings) {
        Answer[] answers = new Answer[texts.size()];
        List<Puzzle> puzzles = new ArrayList<>(answers.length);
        for (int index = 0; index < answers.length; index++) {
            try {
                puzzles.add(settings.read(texts.get(index)));
            } catch (IllegalArgumentException unreadable) {
                answers[index] = Answer.error(unreadable.getMessage());
            }
        }
        Iterator<Answer> found = ask(puzzles, settings.budget());
        Arrays.setAll(answers, index -> answers[index] == null ? found.next() : answers[index]);
        return Arrays.asList(answers);
    }

    private Iterator<Answer> ask(List<Puzzle> puzzles, Budget budget) {
        List<Answer> answers = new ArrayList<>(puzzles.size());
        switch (this) {
            case SOLVE -> Tasks.SHUDU.solveAll(puzzles, budget).forEach(outcome -> answers.add(word(outcome)));
            case COUNT -> Tasks.SHUDU.countAll(puzzles, budget).forEach(count -> answers.add(word(count)));
            case RATE -> puzzles.forEach(puzzle -> answers.add(word(Tasks.SHUDU.rate(puzzle, budget))));
            case CANONICAL -> puzzles.forEach(puzzle -> answers.add(canonical(puzzle)));
        }
        return answers.iterator();
    }

    private static Answer word(Outcome outcome) {
        if (outcome instanceof Outcome.Unique unique) {
            return Answer.of("unique", unique.solution().toString());
        }
        if (outcome instanceof Outcome.Multiple multiple) {
            return Answer.of("multiple", multiple.first().toString());
        }
        if (outcome instanceof Outcome.Found found) {
            return Answer.of("found", found.solution().toString());
        }
        return outcome instanceof Outcome.Stopped stopped ? Answer.stopped(stopped.reason()) : Answer.of("none");
    }

    private static Answer word(Count count) {
        if (count instanceof Count.AtLeast bound) {
            Answer stopped = Answer.stopped(bound.reason());
            return bound.value().signum() == 0
                    ? stopped
                    : Answer.of("at-least", bound.value().toString());
        }
        return Answer.of("exact", ((Count.Exact) count).value().toString());
    }

    private static Answer word(Rating rating) {
        if (rating instanceof Rating.Exact exact) {
            String hardest = exact.hardest().map(Technique::toString).orElse("none");
            return Answer.of("exact", exact.value(), exact.level().toString(), hardest);
        }
        if (rating instanceof Rating.AtLeast bound) {
            return Answer.of("at-least", bound.value(), bound.level().toString(), "beyond");
        }
        if (rating instanceof Rating.Improper improper) {
            String has = improper.outcome() instanceof Outcome.None ? "no solution" : "several solutions";
            return new Answer("none", List.of(), "the puzzle has " + has + ", and a rating needs exactly one");
        }
        return rating instanceof Rating.Unsupported unsupported
                ? Answer.error(unsupported.reason())
                : Answer.stopped(((Rating.Stopped) rating).reason());
    }

    private static Answer canonical(Puzzle puzzle) {
        try {
            return Answer.of("puzzle", PuzzleWriter.toLine(Tasks.SHUDU.canonical(puzzle)));
        } catch (IllegalArgumentException refused) {
            return Answer.error(refused.getMessage());
        }
    }
}

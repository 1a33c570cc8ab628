package org.shudu.answers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.Explanation;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Step;

/** One step of a solution, or as much of it as a hint gives away. Steps are numbered from 1. */
public record StepAnswer(int number, Step step, Puzzle puzzle, Depth depth) implements Answer {
    /** The names of its fields, but for a long chain's {@code proof} and those of {@link StepPattern}, which suit only JSON. */
    public static final List<String> FIELDS =
            List.of("step", "where", "technique", "rating", "cells", "placements", "eliminations", "sentence");

    /** How much to tell, from least to most. */
    public enum Depth {
        WHERE,
        TECHNIQUE,
        MOVE
    }

    /** The steps, and then a notice if they do not do what was asked. Without a hint's depth, that is to fill the grid. */
    public static List<Answer> allOf(Explanation explanation, Puzzle puzzle, @Nullable Depth hint) {
        List<Answer> answers = new ArrayList<>();
        for (Step step : explanation.steps()) {
            answers.add(new StepAnswer(answers.size() + 1, step, puzzle, hint == null ? Depth.MOVE : hint));
        }
        Answer rating = RatingAnswer.of(explanation.rating());
        if (!(rating instanceof RatingAnswer rated)) {
            answers.add(rating);
        } else if (answers.isEmpty() || (hint == null && !rated.exact())) {
            answers.add(Notice.none(AnswerMessages.of(rated.exact() ? "step.full" : "step.beyond")));
        }
        return answers;
    }

    @Override
    public String status() {
        return "step";
    }

    @Override
    public Map<String, Object> fields() {
        Map<String, Object> fields =
                new HashMap<>(Map.of("step", number, "where", step.location(), "sentence", sentence(step.technique())));
        if (depth != Depth.WHERE) {
            fields.put("technique", step.technique());
            fields.put("rating", step.rating());
        }
        if (depth == Depth.MOVE) {
            fields.put("cells", step.cells());
            fields.put("placements", step.placements());
            fields.put("eliminations", step.eliminations());
            fields.putAll(StepPattern.fields(step, puzzle));
            fields.remove("links", List.of());
            if (!step.proof().equals(step.message())) {
                fields.put("proof", step.proof());
            }
        }
        return fields;
    }

    @Override
    public List<Object> line() {
        Message sentence = sentence(step.technique());
        return depth == Depth.MOVE ? List.of(step.rating(), step.technique(), sentence) : List.of(sentence);
    }

    @Override
    public String prose(Locale language) {
        Message title = step.technique().title();
        return (depth == Depth.MOVE
                        ? AnswerMessages.of("step.move", number, title, step.rating(), step.message())
                        : sentence(title))
                .in(language);
    }

    /** Only prose translates the technique's name. */
    private Message sentence(Object technique) {
        return switch (depth) {
            case WHERE -> AnswerMessages.of("step.where", step.location());
            case TECHNIQUE -> AnswerMessages.of("step.technique", step.location(), technique);
            case MOVE -> step.message();
        };
    }
}

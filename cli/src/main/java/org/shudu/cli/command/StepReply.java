package org.shudu.cli.command;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.shudu.Candidate;
import org.shudu.Cell;
import org.shudu.Step;
import org.shudu.cli.output.Reply;

/** A reply that is one step of a solution, or as much of it as a hint gives away. */
record StepReply(int number, Step step, Depth depth) implements Reply {
    static final List<String> FIELDS =
            List.of("step", "where", "technique", "rating", "cells", "placements", "eliminations", "sentence");

    /** How much to tell. */
    enum Depth {
        WHERE("1"),
        TECHNIQUE("2"),
        MOVE("3");

        final String number;

        Depth(String number) {
            this.number = number;
        }
    }

    @Override
    public String status() {
        return "step";
    }

    @Override
    public String line() {
        return depth == Depth.MOVE ? step.rating() + "\t" + step.technique() + '\t' + sentence() : sentence();
    }

    @Override
    public String prose() {
        return depth == Depth.MOVE
                ? number + ". " + step.technique() + " (" + step.rating() + "): " + sentence()
                : sentence();
    }

    private String sentence() {
        return switch (depth) {
            case WHERE -> "Look at " + step.where() + ".";
            case TECHNIQUE -> "Look at " + step.where() + ", with this technique: " + step.technique() + ".";
            case MOVE -> step.sentence();
        };
    }

    @Override
    public Map<String, Object> fields() {
        Map<String, Object> fields =
                new HashMap<>(Map.of("step", number, "where", step.where(), "sentence", sentence()));
        if (depth != Depth.WHERE) {
            fields.put("technique", step.technique().toString());
            fields.put("rating", step.rating());
        }
        if (depth == Depth.MOVE) {
            fields.put("cells", step.cells().stream().map(Cell::toString).toList());
            fields.put("placements", pairs(step.placements()));
            fields.put("eliminations", pairs(step.eliminations()));
        }
        return fields;
    }

    private static List<List<Object>> pairs(List<Candidate> marks) {
        return marks.stream()
                .map(mark -> List.<Object>of(mark.cell().toString(), mark.digit()))
                .toList();
    }
}

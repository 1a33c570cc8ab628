package org.shudu.cli.command;

import java.util.Map;
import org.shudu.Puzzle;
import org.shudu.cli.output.Reply;
import org.shudu.formats.Pictures;

/** A reply that is a puzzle. */
record PuzzleReply(Puzzle puzzle) implements Reply {
    @Override
    public String status() {
        return "puzzle";
    }

    @Override
    public String line() {
        return puzzle.givens().toString();
    }

    @Override
    public String prose() {
        return Pictures.of(puzzle.givens());
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("puzzle", line());
    }
}

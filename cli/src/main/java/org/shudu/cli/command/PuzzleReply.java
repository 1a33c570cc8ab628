package org.shudu.cli.command;

import java.util.Map;
import org.shudu.Puzzle;
import org.shudu.cli.output.Reply;
import org.shudu.formats.PuzzleWriter;

/** A reply that is a puzzle. */
record PuzzleReply(Puzzle puzzle) implements Reply {
    @Override
    public String status() {
        return "puzzle";
    }

    @Override
    public String line() {
        return PuzzleWriter.toLine(puzzle);
    }

    /** Where a picture would not read back as the same puzzle, it becomes a comment above the line that does. */
    @Override
    public String prose() {
        String picture = PuzzlePicture.of(puzzle);
        String line = line();
        return line.startsWith("{") ? "# " + picture.replace("\n", "\n# ") + "\n" + line : picture;
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("puzzle", line());
    }
}

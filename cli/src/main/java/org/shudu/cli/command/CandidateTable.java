package org.shudu.cli.command;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.cli.output.Reply;
import org.shudu.formats.Format;
import org.shudu.formats.PuzzleWriter;

/** All of a puzzle's candidates at once, for the {@code grid} format. Other formats give them row by row. */
record CandidateTable(String prose) implements Reply {
    /** A grid of pencil marks, or a list if that format cannot carry the puzzle's shape. */
    static CandidateTable grid(Puzzle puzzle, List<CandidateReply> found) {
        Puzzle marked = Puzzle.of(puzzle.givens());
        for (Map.Entry<Cell, List<CandidateReply>> cell : byCell(found).entrySet()) {
            marked = marked.withAllowed(
                    cell.getKey(),
                    cell.getValue().stream()
                            .map(each -> each.candidate().digit())
                            .toList());
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (PuzzleWriter writer = PuzzleWriter.open(text, Format.PENCILMARKS)) {
            writer.write(marked);
        } catch (IOException | IllegalArgumentException unfit) {
            return list(found);
        }
        return new CandidateTable(text.toString(StandardCharsets.UTF_8).strip());
    }

    /** A line for each cell. */
    static CandidateTable list(List<CandidateReply> found) {
        List<String> lines = new ArrayList<>();
        byCell(found)
                .forEach((cell, digits) -> lines.add(
                        digits.stream().map(CandidateReply::prose).collect(Collectors.joining("  ", cell + "  ", ""))));
        if (found.stream().anyMatch(CandidateReply::makesUnique)) {
            lines.add("* As a given, this digit leaves exactly one solution.");
        }
        return new CandidateTable(String.join("\n", lines));
    }

    @Override
    public String status() {
        return "candidates";
    }

    @Override
    public String line() {
        return prose;
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of();
    }

    private static Map<Cell, List<CandidateReply>> byCell(List<CandidateReply> found) {
        return found.stream()
                .collect(Collectors.groupingBy(each -> each.candidate().cell(), TreeMap::new, Collectors.toList()));
    }
}

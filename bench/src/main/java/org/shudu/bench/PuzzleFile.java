package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.shudu.Puzzle;

/** Reads a file with a puzzle at the start of each line. */
final class PuzzleFile {
    private PuzzleFile() {}

    static List<String[]> rows(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("[\t, ]"))
                .toList();
    }

    static List<Puzzle> puzzles(Path file) throws IOException {
        return rows(file).stream().map(row -> Puzzle.parse(row[0])).toList();
    }
}

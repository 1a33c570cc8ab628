package org.example.sudoku;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.shudu.Engine;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;

/** Solves the puzzles in the files that the arguments name. */
public final class Example {
    private Example() {}

    public static void main(String[] files) throws IOException {
        Shudu shudu = Shudu.create();
        // Left alone, Shudu picks its engine. This only shows which it could have.
        try {
            shudu = shudu.withEngine(Engine.VECTOR);
            System.out.println("with SIMD");
        } catch (IllegalArgumentException absent) {
            System.out.println("without SIMD");
        }
        for (String file : files) {
            for (Outcome outcome : shudu.solveAll(read(file))) {
                System.out.println(outcome instanceof Outcome.Unique unique ? unique.solution() : "not a proper puzzle");
            }
        }
    }

    private static List<Puzzle> read(String file) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        try (PuzzleReader reader = PuzzleReader.open(Files.newInputStream(Path.of(file)), file, ReadOptions.defaults())) {
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                if (entry instanceof Entry.Good good) {
                    puzzles.add(good.puzzle());
                } else if (entry instanceof Entry.Bad bad) {
                    System.err.println(bad.message());
                }
            }
        }
        return puzzles;
    }
}

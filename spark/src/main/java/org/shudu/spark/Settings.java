package org.shudu.spark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;
import org.shudu.rules.Rules;

/** How to read each puzzle and what to spend on it, in a form that can travel to executors. Boxes of no rows are the usual ones. */
record Settings(int boxRows, int boxColumns, List<String> rules, Duration time, long limit) implements Serializable {
    static final Settings DEFAULTS =
            new Settings(0, 0, List.of(), Budget.unlimited().time(), Long.MAX_VALUE);

    private static final int CELLS_OF_9X9 = 81;

    Budget budget() {
        return Tasks.budget().withTime(time).withLimit(limit);
    }

    /** Reads a cell that holds one puzzle in any form, or throws {@link IllegalArgumentException} with the cause. */
    Puzzle read(@Nullable String text) {
        Puzzle puzzle = parse(text == null ? "" : text);
        if (rules.isEmpty()) {
            return puzzle;
        }
        List<Rule> all = new ArrayList<>(puzzle.rules());
        rules.forEach(name -> all.addAll(Rules.named(name, puzzle.shape())));
        return puzzle.withRules(all);
    }

    private Puzzle parse(String text) {
        if (boxRows == 0 && text.length() == CELLS_OF_9X9) {
            try {
                return Puzzle.parse(text);
            } catch (IllegalArgumentException notPlain) {
                return parseAnyForm(text);
            }
        }
        return parseAnyForm(text);
    }

    private Puzzle parseAnyForm(String text) {
        ReadOptions options = boxRows == 0
                ? ReadOptions.defaults()
                : ReadOptions.defaults().withShape(new Shape(boxRows, boxColumns));
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), "cell", options)) {
            Entry entry = reader.next();
            if (entry instanceof Entry.Bad bad) {
                String line = bad.line() > 1 ? "line " + bad.line() + ", " : "";
                throw new IllegalArgumentException(line + "column " + bad.column() + ": " + bad.problem());
            }
            if (entry instanceof Entry.Good good && reader.next() == null) {
                return good.puzzle();
            }
            throw new IllegalArgumentException("expected one puzzle, found " + (entry == null ? "none" : "more"));
        } catch (IOException interrupted) {
            throw new UncheckedIOException(interrupted);
        }
    }
}

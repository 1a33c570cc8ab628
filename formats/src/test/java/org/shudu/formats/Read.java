package org.shudu.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.shudu.Puzzle;

/** All that a reader makes of an input. */
record Read(List<Entry> entries, List<String> warnings) {
    static Read of(String text) {
        return of(text, ReadOptions.defaults());
    }

    static Read of(String text, ReadOptions options) {
        return of(text.getBytes(StandardCharsets.UTF_8), options);
    }

    static Read of(byte[] bytes) {
        return of(bytes, ReadOptions.defaults());
    }

    static Read of(byte[] bytes, ReadOptions options) {
        return of(new ByteArrayInputStream(bytes), options);
    }

    static Read of(InputStream stream, ReadOptions options) {
        Read read = new Read(new ArrayList<>(), new ArrayList<>());
        try (PuzzleReader reader = PuzzleReader.open(stream, "in", options.withWarnings(read.warnings::add))) {
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                read.entries.add(entry);
                if (read.entries.size() > 100_000) {
                    throw new AssertionError("the records never end");
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return read;
    }

    /** Each record's givens, or its error message. */
    List<String> lines() {
        return entries.stream()
                .map(entry -> entry instanceof Entry.Good good
                        ? good.puzzle().givens().toString()
                        : ((Entry.Bad) entry).message())
                .toList();
    }

    /** Each record's givens, or just "error". */
    List<String> outline() {
        return lines().stream()
                .map(line -> line.startsWith("in") ? "error" : line)
                .toList();
    }

    List<Puzzle> puzzles() {
        return entries.stream()
                .map(entry -> {
                    if (entry instanceof Entry.Bad bad) {
                        throw new AssertionError(bad.message());
                    }
                    return ((Entry.Good) entry).puzzle();
                })
                .toList();
    }

    /** Each record's id and title, parted by a slash. */
    List<String> names() {
        return entries.stream()
                .map(entry -> entry.source().id() + "/" + entry.source().title())
                .toList();
    }
}

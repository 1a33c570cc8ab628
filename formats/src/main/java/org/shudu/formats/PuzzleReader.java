package org.shudu.formats;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.shudu.Grid;
import org.shudu.Puzzle;

/** Reads the records of a stream in order, one puzzle to a line. */
public final class PuzzleReader implements Closeable {
    private final BufferedReader text;
    private final String name;
    private final ReadOptions options;
    private long line;

    private PuzzleReader(InputStream input, String name, ReadOptions options) {
        this.text = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8), 1 << 16);
        this.name = name;
        this.options = options;
    }

    /** Returns a reader of the stream, which messages will call by this name. */
    public static PuzzleReader open(InputStream input, String name, ReadOptions options) {
        return new PuzzleReader(input, name, options);
    }

    /** Returns the next record, or null after the last. */
    public @Nullable Entry next() throws IOException {
        for (String content = text.readLine(); content != null; content = text.readLine()) {
            line++;
            if (!content.isBlank() && content.charAt(0) != '#') {
                return parse(content.strip());
            }
        }
        return null;
    }

    private Entry parse(String content) {
        Source source = new Source(name, line, "", "");
        try {
            Grid grid = options.shape().map(shape -> Grid.parse(content, shape)).orElseGet(() -> Grid.parse(content));
            return new Entry.Good(source, Puzzle.of(grid));
        } catch (IllegalArgumentException problem) {
            return new Entry.Bad(source, line, 1, String.valueOf(problem.getMessage()));
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}

package org.shudu.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.Unpacking;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Reading;

/**
 * Reads the records of a stream in order and in bounded memory, in any {@link Format}, which it tells from the content.
 *
 * <pre>{@code
 * try (PuzzleReader reader = PuzzleReader.open(Files.newInputStream(file), "mine.sdm", ReadOptions.defaults())) {
 *     for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
 *         System.out.println(entry instanceof Entry.Bad bad ? bad.message() : ((Entry.Good) entry).puzzle());
 *     }
 * }
 * }</pre>
 *
 * <p>Whatever is wrong with the content comes as an {@link Entry.Bad}. A record is returned as soon as its text is
 * whole, so the stream may be a conversation. A reader is for one thread.
 */
public final class PuzzleReader implements Closeable {
    private final InputStream input;
    private final Reading reading;
    private @Nullable Records records;

    private PuzzleReader(InputStream input, String name, ReadOptions options) {
        this.input = Objects.requireNonNull(input);
        reading = options.start(Objects.requireNonNull(name));
    }

    /** Returns a reader of the stream, which messages will call by this name. */
    public static PuzzleReader open(InputStream input, String name, ReadOptions options) {
        return new PuzzleReader(input, name, options);
    }

    /**
     * Returns the next record, or null after the last.
     *
     * @throws IOException if the stream fails, or the thread is interrupted
     */
    public @Nullable Entry next() throws IOException {
        if (records == null) {
            records = Unpacking.open(input, reading, Format::codecs);
        }
        return records.next();
    }

    /** Closes the stream. */
    @Override
    public void close() throws IOException {
        input.close();
    }
}

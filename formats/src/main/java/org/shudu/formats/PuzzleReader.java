package org.shudu.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.stream.InputOpener;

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
    /** A library's message may quote any amount of the input. */
    private static final int LONGEST_PROBLEM = 300;

    private final InputStream input;
    private final ReadOptions options;
    private final ReadSession session;
    private @Nullable RecordStream records;
    private @Nullable Message lastProblem;

    private PuzzleReader(InputStream input, String name, ReadOptions options) {
        this.input = Objects.requireNonNull(input);
        this.options = options;
        session = options.start(Objects.requireNonNull(name));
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
            records = InputOpener.open(input, session, Format.writers(), options.encoding());
        }
        ParsedRecord record = records.next();
        if (record instanceof ParsedRecord.Good good) {
            Layout own = good.puzzle().layout();
            return session.layout == null || session.layout.cells().equals(own.cells())
                    ? new Entry.Good(good.source(), good.puzzle())
                    : worded(
                            good.source(),
                            new RecordFault(
                                    good.source().line(),
                                    1,
                                    FormatMessages.of(
                                            "layout.other", session.layout.description(), own.description())));
        }
        return record instanceof ParsedRecord.Bad bad ? worded(bad.source(), bad.fault()) : null;
    }

    /**
     * Returns whether the input has ended early, because it is damaged, cut short or past a limit. An {@link Entry.Bad}
     * has then said why, and there may have been more puzzles. Ask once {@link #next} has returned null.
     */
    public boolean isCutShort() {
        return session.isCutShort();
    }

    /** Returns the problem of the latest {@link Entry.Bad}, if there has been one, for either language. */
    public Optional<Message> lastProblem() {
        return Optional.ofNullable(lastProblem);
    }

    private Entry.Bad worded(Source source, RecordFault fault) {

        StringBuilder problem = new StringBuilder();
        fault.problem
                .in(options.locale())
                .codePoints()
                .limit(LONGEST_PROBLEM)
                .forEach(point -> problem.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        lastProblem = problem.length() < LONGEST_PROBLEM ? fault.problem : Message.verbatim(problem.toString());
        return new Entry.Bad(source, fault.line, fault.column, problem.toString());
    }

    /** Closes the stream. */
    @Override
    public void close() throws IOException {
        input.close();
    }
}

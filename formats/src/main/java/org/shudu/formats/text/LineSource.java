package org.shudu.formats.text;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.UnreadableInputException;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.LineLookahead;

/** A source of lines, which keeps those that have been peeked at. */
public abstract class LineSource implements LineLookahead {
    private final List<InputLine> ahead = new ArrayList<>();
    private int first;
    private long charactersAhead;
    private boolean ended;
    private boolean cutShort;
    private final NavigableSet<Long> guessedLines = new TreeSet<>();
    private @Nullable UnreadableInputException refusal;

    /** The parts of a line that holds a plain 9x9 puzzle. */
    public record Plain(String cells, String title) {}

    /** The next line, or null at the end. */
    protected abstract @Nullable InputLine fetch() throws IOException;

    /** Whether {@link #fetch} would find something without waiting for whoever writes the input. */
    protected abstract boolean canFetch() throws IOException;

    /** The number of the last line that was fetched. */
    public abstract long number();

    /**
     * Takes the next line, peeked at or not, if it is a plain 9x9 puzzle and there is a quick way to tell. One of an
     * input's first records is looked behind with more care.
     */
    public @Nullable Plain takePlain(PlainLineTail tail, boolean isEarly) throws IOException {
        return null;
    }

    /** How many lines have been peeked at, if they may be fetched again; or else 0. */
    protected final int peeked() {
        return ended ? 0 : ahead.size() - first;
    }

    /** The next line, if it has arrived and is printable ASCII. It spares making an {@link InputLine}. */
    public @Nullable String peekAscii() throws IOException {
        InputLine line = first < ahead.size() ? ahead.get(first) : null;
        boolean isWhole = line != null && line.cells == null && !line.continues && line.whole.column() == 1;
        return line != null && isWhole && line.text().chars().allMatch(LineSource::isAscii) ? line.text() : null;
    }

    /** Moves past the line that {@link #peekAscii} has just given. */
    public void skipAscii(String line) {
        skip(1);
    }

    /** Whether {@link #peekAscii} takes this character. */
    protected static boolean isAscii(int symbol) {
        return symbol >= ' ' ? symbol <= '~' : symbol == '\t';
    }

    @Override
    public final @Nullable InputLine peek(int distance) throws IOException {
        while (first + distance >= ahead.size() && !ended && !isFull()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            }
            fetchAhead();
        }
        return first + distance < ahead.size() ? ahead.get(first + distance) : null;
    }

    private void fetchAhead() throws IOException {
        try {
            InputLine line = fetch();
            ended = line == null;
            if (line != null) {
                ahead.add(line);
                charactersAhead += line.text().length();
            }
        } catch (UnreadableInputException refused) {
            refuse(refused);
        }
    }

    /** Ends the lines. The reason waits until those before it have been read. */
    private void refuse(UnreadableInputException reason) {
        refusal = reason;
        cutShort = true;
        ended = true;
    }

    @Override
    public final @Nullable InputLine peekIfReady(int distance) throws IOException {
        try {
            for (int next = ahead.size() - first; next <= distance; next++) {
                if (ended || !canFetch() || peek(next) == null) {
                    return null;
                }
            }
        } catch (UnreadableInputException refused) {
            refuse(refused);
        }
        return peek(distance);
    }

    @Override
    public final void skip(int count) {
        for (int index = 0; index < count; index++) {
            charactersAhead -= ahead.get(first++).text().length();
        }
        if (2 * first >= ahead.size()) {
            ahead.subList(0, first).clear();
            first = 0;
        }
    }

    @Override
    public final long lastTaken() {
        return first < ahead.size() ? ahead.get(first).number() - 1 : number();
    }

    @Override
    public final boolean isFull() {
        return ahead.size() - first >= MOST_LINES || charactersAhead > MOST_CHARACTERS;
    }

    /** Whether the next line is still to be fetched. */
    protected final boolean isCaughtUp() {
        return ahead.isEmpty() && !ended;
    }

    @Override
    public final void abandon() {
        skip(ahead.size() - first);
        ended = true;
        cutShort = true;
    }

    /** Notes that the encoding of the line being fetched was a guess. Only the latest such lines are kept. */
    protected final void guessedEncoding() {
        guessedLines.add(number());
        guessedLines.headSet(number() - 2 * MOST_LINES).clear();
    }

    /** Whether the encoding was a guess for any line from this one to the last that was taken. */
    final boolean tookGuessedLineSince(long first) {
        Long next = guessedLines.ceiling(first);
        return next != null && next <= lastTaken();
    }

    /** Whether the lines were refused or abandoned before their end. */
    final boolean isCutShort() {
        return cutShort;
    }

    /** Why the lines ended early, if they did. It is told once. */
    public final @Nullable UnreadableInputException takeRefusal() {
        UnreadableInputException told = refusal;
        refusal = null;
        return told;
    }
}

package org.shudu.formats.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;

/** What the syntaxes of one text share: its lines, the title that waits for a puzzle, and what came last. */
final class Context {
    static final String ONLY_TEXT = ", found only text such as ";

    final Lines lines;
    final Reading reading;
    private String title = "";
    private @Nullable Token firstProse;
    private boolean anyRecord;
    private long recordEnd = -1;
    private long lineEnd = -1;
    private int lineSize;
    private boolean lineWasTitled;

    Context(Lines lines, Reading reading) {
        this.lines = lines;
        this.reading = reading;
    }

    boolean hasTitle() {
        return !title.isEmpty();
    }

    void setTitle(String text) {
        title = text;
    }

    /** Remembers words that are no puzzle, to complain of if no puzzle ever comes. */
    void passOver(Token prose) {
        firstProse = firstProse == null ? prose : firstProse;
    }

    /** Names a record, by its own title or else the one that waits. */
    Source source(long line, String id, String ownTitle) {
        Source source = reading.source(line, id, ownTitle.isEmpty() ? title : ownTitle);
        title = "";
        return source;
    }

    /** Moves past one line, which holds no record. */
    Records skipLine() {
        lines.skip(1);
        return Records.of(List.of());
    }

    /** Moves past one line, which is a bad record. */
    Records reject(Fault fault) {
        lines.skip(1);
        return Records.of(List.of(reading.bad(source(fault.line, "", ""), fault)));
    }

    void recordEnded() {
        anyRecord = true;
        recordEnd = lines.lastTaken();
    }

    /** Notes that the record just taken was one line, with a puzzle of this size or else 0. */
    void lineEnded(int size, boolean titled) {
        recordEnded();
        lineEnd = recordEnd;
        lineSize = size == 0 ? lineSize : size;
        lineWasTitled = titled;
    }

    boolean hasRecords() {
        return anyRecord;
    }

    boolean followsRecord(Line line) {
        return line.number() == recordEnd + 1;
    }

    boolean followsPuzzleLine(Line line) {
        return line.number() == lineEnd + 1;
    }

    /** The size of the last good puzzle on one line, or 0. */
    int lineSize() {
        return lineSize;
    }

    boolean lineWasTitled() {
        return lineWasTitled;
    }

    @Nullable
    Entry complainIfEmpty() {
        if (anyRecord || firstProse == null) {
            return null;
        }
        anyRecord = true;
        String expected = reading.format == null ? "a puzzle" : "a puzzle as " + reading.format;
        Fault fault = new Fault(firstProse, "expected " + expected + ONLY_TEXT + firstProse.quoted());
        return reading.bad(reading.source(fault.line, "", ""), fault);
    }
}

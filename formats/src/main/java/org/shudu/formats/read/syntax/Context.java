package org.shudu.formats.read.syntax;

import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Token;

/** What the syntaxes of one text share: its lines, the title that waits for a puzzle, and what came last. */
public final class Context {

    public final Lookahead lines;
    public final Reading reading;
    private String title = "";
    private @Nullable Token firstProse;
    private boolean anyRecord;
    private long recordEnd = -1;
    private long lineEnd = -1;
    private int lineSize;
    private boolean lineWasTitled;

    /** Starts a text. */
    public Context(Lookahead lines, Reading reading) {
        this.lines = lines;
        this.reading = reading;
    }

    /** A line as a row or a border of a grid; or null if it is neither, or there is no line. */
    public @Nullable Row row(@Nullable Line line) {
        return line == null ? null : line.row(reading);
    }

    /** Whether a title waits for its puzzle. */
    public boolean hasTitle() {
        return !title.isEmpty();
    }

    /** Keeps a title for the next record. An empty one drops it. */
    public void setTitle(String text) {
        title = text;
    }

    /** Remembers words that are no puzzle, to complain of if no puzzle ever comes. */
    public void passOver(Token prose) {
        firstProse = firstProse == null ? prose : firstProse;
    }

    /** Names a record, by its own title or else the one that waits. */
    public Source source(long line, String id, String ownTitle) {
        Source source = reading.source(line, id, ownTitle.isEmpty() ? title : ownTitle);
        title = "";
        return source;
    }

    /** Moves past one line, which holds no record. */
    public Records skipLine() {
        lines.skip(1);
        return Records.none();
    }

    /** Moves past one line, which is a bad record. */
    public Records reject(Fault fault) {
        lines.skip(1);
        return Records.of(reading.bad(source(fault.line, "", ""), fault));
    }

    /** Notes that a record ended with the last line taken. */
    public void recordEnded() {
        anyRecord = true;
        recordEnd = lines.lastTaken();
    }

    /** Notes that the record just taken was one line, with a puzzle of this size or else 0. */
    public void lineEnded(int size, boolean titled) {
        recordEnded();
        lineEnd = recordEnd;
        lineSize = size == 0 ? lineSize : size;
        lineWasTitled = titled;
    }

    /** Whether there has been a record, good or bad. */
    public boolean hasRecords() {
        return anyRecord;
    }

    /** Whether a record ended on the line before this one. */
    public boolean followsRecord(Line line) {
        return line.number() == recordEnd + 1;
    }

    /** Whether the line before this one was a whole record. */
    public boolean followsPuzzleLine(Line line) {
        return line.number() == lineEnd + 1;
    }

    /** The size of the last good puzzle on one line, or 0. */
    public int lineSize() {
        return lineSize;
    }

    /** Whether the last record of one line had a title above it. */
    public boolean lineWasTitled() {
        return lineWasTitled;
    }

    /** A bad record if the text has had words and no record; or else null. It is given once. */
    public @Nullable Entry complainIfEmpty() {
        if (anyRecord || firstProse == null) {
            return null;
        }
        anyRecord = true;
        String expected = reading.format == null ? "a puzzle" : "a puzzle as " + reading.format;
        Fault fault =
                new Fault(firstProse, "expected " + expected + ", found only text such as " + firstProse.quoted());
        return reading.bad(fault);
    }
}

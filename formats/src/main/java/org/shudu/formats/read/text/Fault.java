package org.shudu.formats.read.text;

/** What is wrong with one record, and where. */
public final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    public final long line;
    public final int column;

    /** A fault at a line and a column, both from 1. */
    public Fault(long line, int column, String problem) {
        super(problem, null, false, false);
        this.line = line;
        this.column = column;
    }

    /** A fault at the start of some text. */
    public Fault(Token place, String problem) {
        this(place.line(), place.column(), problem);
    }
}

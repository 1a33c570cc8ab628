package org.shudu.formats.read;

/** What is wrong with one record, and where. */
final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    final long line;
    final int column;

    Fault(long line, int column, String problem) {
        super(problem, null, false, false);
        this.line = line;
        this.column = column;
    }

    Fault(Token place, String problem) {
        this(place.line(), place.column(), problem);
    }
}

package org.shudu.formats.fpuzzles;

/** Why some JSON or a link is no puzzle. The message names the key at fault. */
public final class FpuzzlesException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;

    FpuzzlesException(String problem, int line, int column) {
        super(problem);
        this.line = line;
        this.column = column;
    }

    FpuzzlesException(String problem) {
        this(problem, 1, 1);
    }

    /** The line of the fault in the text that was read, from 1. */
    public int line() {
        return line;
    }

    /** The column of the fault, from 1. */
    public int column() {
        return column;
    }
}

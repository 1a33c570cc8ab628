package org.shudu.formats.read.text;

import java.io.IOException;

/** Content that cannot be read any further: damaged, binary or past a limit. It becomes the input's last record. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1L;

    /** A refusal whose message is for the user. */
    public Refusal(String problem) {
        super(problem);
    }

    /** The refusal as a fault at the start of a line. */
    public Fault at(long line) {
        return new Fault(line, 1, String.valueOf(getMessage()));
    }
}

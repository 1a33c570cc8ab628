package org.shudu.formats.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One way of writing puzzles as text. To add another, implement this and list it in {@link TextReader}. */
interface Syntax {
    /**
     * Reads what starts at the next line, moving past at least that line; or returns null and leaves the lines as they
     * are, if it is not of this syntax.
     */
    @Nullable
    Records read(Line line) throws IOException;
}

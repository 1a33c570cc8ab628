package org.shudu.formats.read.syntax;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.text.Line;

/** One way of writing puzzles as text.  */
public interface Syntax {
    /**
     * Reads what starts at the next line, moving past at least that line; or returns null and leaves the lines as they
     * are, if it is not of this syntax.
     */
    @Nullable
    Records read(Line line) throws IOException;
}

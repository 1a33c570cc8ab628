package org.shudu.cli.output;

import java.util.Map;

/** One thing said about a puzzle, which can spell itself for each format. Only the spelling in use is asked for. */
public interface Reply {
    /** A word for the kind of reply, such as {@code unique}: the {@code status} field of JSON and CSV. */
    String status();

    /** The {@code line} format, without a line break at the end. */
    String line();

    /** Writes that line. A reply that comes by the million may do so without making a string. */
    default void writeLine(Destination destination) {
        destination.write(line());
    }

    /** The {@code grid} format, for people, without a line break at the end. */
    String prose();

    /** The fields for JSON and CSV: strings, booleans, small numbers, and lists and maps of these. */
    Map<String, Object> fields();

    /** What this reply means for the exit status. */
    default Exit exit() {
        return Exit.OK;
    }
}

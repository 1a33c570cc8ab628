package org.shudu.formats;

import java.util.Map;

/**
 * Where a record came from, and what its file calls it.
 *
 * @param name the file's name
 * @param line the line on which the record starts, from 1
 * @param id the record's id in its file, or empty
 * @param title its title, or empty
 * @param details what else the file says of it, under such keys as {@code author} and {@code ruleset}
 */
public record Source(String name, long line, String id, String title, Map<String, String> details) {
    /** Copies the details. */
    public Source {
        details = Map.copyOf(details);
    }

    /** Makes a source with no details. */
    public Source(String name, long line, String id, String title) {
        this(name, line, id, title, Map.of());
    }
}

package org.shudu.cli.output;

import java.util.Map;

/** A reply for the {@code grid} format alone, which says at once what other formats say row by row. */
public record Prose(String prose) implements Reply {
    @Override
    public String status() {
        return "text";
    }

    @Override
    public String line() {
        return prose;
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("message", prose);
    }
}

package org.shudu.spark;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Stop;

/** One row's answer: a status, the values of its operation's fields or else none, and an error if it is one. */
record Answer(String status, List<Object> values, @Nullable String error) {
    static Answer of(String status, Object... values) {
        return new Answer(status, List.of(values), null);
    }

    static Answer error(@Nullable String message) {
        return new Answer("error", List.of(), message);
    }

    static Answer stopped(Stop reason) {
        Tasks.endIfInterrupted(reason);
        return of("timeout");
    }

    /** Returns a row's cells, with this answer in the last of them and room for the row's own in the first. */
    @Nullable
    Object[] cells(int before, int width) {
        @Nullable Object[] cells = new Object[before + width];
        cells[before] = status;
        for (int index = 0; index < values.size(); index++) {
            cells[before + 1 + index] = values.get(index);
        }
        cells[cells.length - 1] = error;
        return cells;
    }
}

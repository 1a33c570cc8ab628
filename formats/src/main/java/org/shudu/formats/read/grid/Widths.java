package org.shudu.formats.read.grid;

import java.util.List;
import org.shudu.formats.read.text.Row;

/** Counts the widths of rows, to find the usual one: that of most rows; on a tie, 9 or else the greatest. */
final class Widths {
    private final int[] counts = new int[64];
    private int usual;

    /** Starts from the width that is expected, or 0. */
    Widths(int expected) {
        usual = expected;
    }

    static int usual(List<Row> rows) {
        Widths widths = new Widths(0);
        rows.forEach(widths::add);
        return widths.usual;
    }

    /** Returns the usual width so far. */
    int add(Row row) {
        int width = Math.min(Math.max(row.width(), 1), counts.length - 1);
        counts[width]++;
        if (counts[width] > counts[usual]
                || (counts[width] == counts[usual] && usual != 9 && (width == 9 || width > usual))) {
            usual = width;
        }
        return usual;
    }
}

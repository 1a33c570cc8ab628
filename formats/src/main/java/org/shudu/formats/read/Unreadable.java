package org.shudu.formats.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Sizes;

/** Lines that are binary or too long. A few are bad records; more, or a binary start, end the input. */
final class Unreadable implements Syntax {
    private static final int MOST_LINES = 16;

    private final Context context;
    private int count;

    Unreadable(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        int control = firstControl(line.text());
        if (control < 0 && !line.continues) {
            return null;
        }
        String problem = control >= 0
                ? "expected text, found binary data"
                : "the line is longer than " + (Sizes.LONGEST_LINE >> 20) + " MiB, which is the limit";
        Line piece = line;
        while (piece.continues && ++count < MOST_LINES) {
            context.lines.skip(1);
            Line next = context.lines.peek(0);
            if (next == null) {
                return Records.of(context.reading.bad(new Fault(line.number(), 1, problem)));
            }
            piece = next;
        }
        boolean last = ++count >= MOST_LINES || (control >= 0 && !context.hasRecords());
        Records records = context.reject(
                new Fault(line.number(), Math.max(control, 0) + 1, problem + (last ? "; the rest is not read" : "")));
        if (last) {
            context.lines.abandon();
        }
        return records;
    }

    /** Where a line has its first control character, if it has too many for a slip; or else -1. */
    private static int firstControl(String text) {
        int first = -1;
        int controls = 0;
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            if (symbol < ' ' && "\t\n\013\f\r\032\033".indexOf(symbol) < 0 && controls++ == 0) {
                first = index;
            }
        }
        return controls >= 3 && controls * 16 >= text.length() ? first : -1;
    }
}

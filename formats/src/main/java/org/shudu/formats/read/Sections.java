package org.shudu.formats.read;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parts of SadMan's longer form. One holds the puzzle to read, and the others are passed over. */
final class Sections implements Syntax {
    private static final String PUZZLE = "[puzzle]";
    private static final String STATE = "[state]";
    private static final List<String> NAMES = List.of(PUZZLE, STATE, "[pencilmarks]", "[colours]", "[colors]");
    private static final int ROWS = 9;

    private final Context context;
    private boolean stateIsWanted;

    Sections(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        String name = name(line);
        if (name == null) {
            return null;
        }
        context.passOver(line.whole);
        boolean wanted = name.equals(STATE) && stateIsWanted;
        stateIsWanted = name.equals(PUZZLE) && context.reading.options.entries() && stateFollows();
        if (name.equals(STATE) && !wanted) {
            context.reading.note("taking the clues only; --entries takes the player's digits too");
        }
        context.lines.skip(wanted || (name.equals(PUZZLE) && !stateIsWanted) ? 1 : length());
        return Records.of(List.of());
    }

    private static @Nullable String name(@Nullable Line line) {
        String text = line == null || !line.plain.startsWith("[") ? "" : line.plain.toLowerCase(Locale.ROOT);
        return NAMES.contains(text) ? text : null;
    }

    /** The lines of the part that starts at the next one. */
    private int length() throws IOException {
        int length = 1;
        for (int rows = 0; rows < ROWS && length < 3 * ROWS; length++) {
            Line line = context.lines.peek(length);
            if (line == null || name(line) != null || line.isComment()) {
                break;
            }
            rows += line.isBlank() ? 0 : 1;
        }
        return length;
    }

    private boolean stateFollows() throws IOException {
        Line next = context.lines.peek(length());
        return STATE.equals(name(next != null && next.isBlank() ? context.lines.peek(length() + 1) : next));
    }
}

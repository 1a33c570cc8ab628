package org.shudu.formats.codec;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Lookahead;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Line;

/** SudoCue's nine lines of nine characters, and SadMan's longer form, which puts them in one of several sections. */
public final class SdkCodec extends TextCodec {
    private static final String PUZZLE = "[puzzle]";
    private static final String STATE = "[state]";
    private static final List<String> NAMES = List.of(PUZZLE, STATE, "[pencilmarks]", "[colours]", "[colors]");
    private static final int ROWS = 9;

    @Override
    String text(Puzzle puzzle, Source source) {
        new Capacity(puzzle).givensOnly().nineByNine();
        String title = Titles.tame(source.title());
        StringBuilder text = new StringBuilder(title.isEmpty() ? "" : "#D " + title + "\n");
        String cells = puzzle.givens().toString();
        for (int start = 0; start < cells.length(); start += ROWS) {
            text.append(cells, start, start + ROWS).append('\n');
        }
        return text.toString();
    }

    @Override
    String separator() {
        return "\n";
    }

    /** Moves past a section, or to the rows of the one that is wanted, which are then read as any grid is. */
    @Override
    public @Nullable Records read(Line line, Context context) throws IOException {
        String name = name(line);
        if (name == null) {
            return null;
        }
        context.passOver(line.whole);
        if (name.equals(STATE)) {
            context.reading.note("taking the clues only; --entries takes the player's digits too");
        }
        if (name.equals(PUZZLE)) {
            context.lines.skip(1 + (context.reading.takesEntries ? distanceToState(context.lines) : 0));
        } else {
            context.lines.skip(length(context.lines));
        }
        return Records.none();
    }

    private static @Nullable String name(@Nullable Line line) {
        String text = line == null || !line.plain.startsWith("[") ? "" : line.plain.toLowerCase(Locale.ROOT);
        return NAMES.contains(text) ? text : null;
    }

    /** The lines of the section that starts at the next one. */
    private static int length(Lookahead lines) throws IOException {
        int length = 1;
        for (int rows = 0; rows < ROWS && length < 3 * ROWS; length++) {
            Line line = lines.peek(length);
            if (line == null || name(line) != null || line.isComment()) {
                break;
            }
            rows += line.isBlank() ? 0 : 1;
        }
        return length;
    }

    /** How many lines ahead the player's state starts, if it is the section after this one; or else 0. */
    private static int distanceToState(Lookahead lines) throws IOException {
        int distance = length(lines);
        Line next = lines.peek(distance);
        distance += next != null && next.isBlank() ? 1 : 0;
        return STATE.equals(name(lines.peek(distance))) ? distance : 0;
    }
}

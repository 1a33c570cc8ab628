package org.shudu.formats.read.grid;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Spelling;
import org.shudu.formats.read.text.Token;

/**
 * Tells whether 16 cells are a whole 4x4 or a row of a 16x16, and 25 a 5x5 or a row of a 25x25. The lines vote: a whole
 * grid repeats its digits, and a row has high ones.
 */
public final class SmallLines {
    private static final int SLACK = 2;

    private SmallLines() {}

    private record Signs(int clues, boolean repeats, boolean high) {
        static Signs of(Row row, int side) {
            Set<String> seen = new HashSet<>();
            int clues = 0;
            boolean high = false;
            for (Token cell : row.cells()) {
                if (!Spelling.isBlankOrZero(cell.text())) {
                    clues++;
                    seen.add(cell.text());
                    high |= cell.length() > 1 || cell.text().charAt(0) > '0' + side;
                }
            }
            return new Signs(clues, seen.size() < clues, high);
        }
    }

    /** Whether the row so many lines ahead is a whole puzzle, or a damaged one. */
    public static boolean isWhole(Context context, int distance) throws IOException {
        Line line = context.lines.peek(distance);
        Row row = context.row(line);
        int width = row == null ? 0 : row.width();
        int side = Math.abs(width - 16) <= SLACK ? 4 : width == 25 ? 5 : 0;
        Reading reading = context.reading;
        if (line == null || row == null || side == 0 || row.isDoubtful() || Grids.isForced(reading)) {
            return false;
        }
        if (reading.shape != null || reading.symbols != null) {
            return (reading.shape != null
                            ? reading.shape.size()
                            : String.valueOf(reading.symbols).length())
                    <= 5;
        }
        if (row.isDelimited() && !row.spellsBlanks()) {
            return false;
        }
        Signs signs = Signs.of(row, side);
        if (context.followsPuzzleLine(line) && context.lineSize() == side && (signs.repeats || !signs.high)) {
            return true;
        }
        boolean likelyWhole = !signs.high && (signs.repeats || signs.clues >= side);
        return !startsLargeGrid(context, distance, side, !likelyWhole);
    }

    private static boolean startsLargeGrid(Context context, int start, int side, boolean waits) throws IOException {
        int size = side * side;
        int rows = 0;
        int highRows = 0;
        int repeatingRows = 0;
        boolean drawn = false;
        boolean firstStandsAlone = false;
        boolean afterGap = false;
        for (int distance = start; rows < size - SLACK && distance < start + 3 * size; distance++) {
            Line line = waits ? context.lines.peek(distance) : context.lines.peekIfReady(distance);
            Row row = context.row(line);
            if (line != null && (row == null ? line.isBlank() : row.isBorder())) {
                drawn |= row != null;
                firstStandsAlone |= rows == 1 && row == null;
                afterGap = true;
                continue;
            }
            if (row == null || row.width() > Sizes.WIDEST_ROW || (firstStandsAlone && !afterGap)) {
                break;
            }
            Signs signs = Signs.of(row, side);
            rows++;
            highRows += signs.high && !signs.repeats ? 1 : 0;
            repeatingRows += signs.repeats && !signs.high ? 1 : 0;
            drawn |= row.style() != Row.Style.COMPACT;
            afterGap = false;
        }
        return rows >= size / 2 && (highRows > repeatingRows || (drawn && repeatingRows <= 1));
    }
}

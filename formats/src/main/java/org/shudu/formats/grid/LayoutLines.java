package org.shudu.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.Token;
import org.shudu.formats.layout.LayoutRows;
import org.shudu.formats.syntax.CellSpelling;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;

/** The rows of a layout that start at the next line. It looks ahead only as far as it is asked to. */
final class LayoutLines {
    /** The most lines of frame, comment or white space between two rows. */
    private static final int MOST_GAP = 3;

    /** A 25x25 grid on one line, with room between its cells. */
    private static final int LONGEST_ROW = 2000;

    private final TextCursor cursor;
    private final int highest;
    private final List<List<Token>> rows = new ArrayList<>();
    private final List<Integer> distances = new ArrayList<>();
    private int distance;
    private boolean ended;
    private boolean dashesAreBlanks;
    private boolean spellsBlanks;

    /** Starts so many lines ahead, for a layout with digits up to the highest. */
    LayoutLines(TextCursor cursor, int start, int highest) throws IOException {
        this.cursor = cursor;
        this.highest = highest;
        distance = start;
        for (int ahead = start; ahead <= start + MOST_GAP; ahead++) {
            InputLine line = cursor.lines.peekIfReady(ahead);
            if (line == null || Characters.hasAny(line.plain, "123456789")) {
                dashesAreBlanks = line != null && line.plain.contains("-");
                spellsBlanks = line != null && Characters.hasAny(line.plain, "0" + Characters.BLANKS);
                break;
            }
        }
    }

    /** The row with this number from 1, or null if the rows end before it. */
    @Nullable
    List<Token> row(int number, boolean mayWait) throws IOException {
        for (int gap = 0; rows.size() < number && !ended; distance++) {
            InputLine line = mayWait ? cursor.lines.peek(distance) : cursor.lines.peekIfReady(distance);
            if (line == null) {
                return null;
            }
            List<Token> cells = cells(line);
            if (cells != null) {
                rows.add(cells);
                distances.add(distance);
                gap = 0;
            } else {
                ended = ++gap > MOST_GAP || !isGap(line);
            }
        }
        return rows.size() < number ? null : rows.get(number - 1);
    }

    /** The first rows, which have been asked for. */
    List<List<Token>> first(int count) {
        return List.copyOf(rows.subList(0, Math.min(count, rows.size())));
    }

    /** Whether a row, which has been asked for, stands on the line after the row before it. */
    boolean touches(int number) {
        return distances.get(number - 1) == distances.get(number - 2) + 1;
    }

    /** Moves past so many rows, and the frame below them. */
    void take(int count) throws IOException {
        cursor.lines.skip(distances.get(count - 1) + 1);
        InputLine next = cursor.lines.peekIfReady(0);
        if (next != null && LayoutRows.isBorder(next.bare().plain, dashesAreBlanks)) {
            cursor.lines.skip(1);
        }
    }

    /** A blank line stands only between bands, unless it follows every row. */
    private boolean isGap(InputLine line) {
        return line.bare().isEmptyRow()
                ? rows.size() % 3 == 0 || rows.size() == 1 || !touches(2)
                : line.isComment() || LayoutRows.isBorder(line.bare().plain, dashesAreBlanks);
    }

    private @Nullable List<Token> cells(InputLine line) {
        if (line.continues || line.plain.length() > LONGEST_ROW) {
            return null;
        }
        boolean isEmptyRow = !spellsBlanks && (line.cells != null || Characters.hasAny(line.text(), ",;\t"));
        if (line.isSureComment()
                || (line.isEmptyRow() && !isEmptyRow)
                || LayoutRows.isBorder(line.bare().plain, dashesAreBlanks)) {
            return null;
        }
        GridRow numbers = line.plain.contains("e+0") || line.plain.contains("E+0") ? cursor.row(line) : null;
        List<Token> cells = numbers != null
                ? numbers.cells()
                : line.cells == null
                        ? LayoutRows.cells(line.bare().whole)
                        : line.cells.isEmpty()
                                ? List.of(line.whole)
                                : line.cells.stream()
                                        .map(CellSpelling::shortest)
                                        .toList();
        return LayoutRows.areCells(cells, highest) ? cells : null;
    }
}

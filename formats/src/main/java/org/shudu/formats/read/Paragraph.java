package org.shudu.formats.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows that stand together, found by looking ahead. It never waits for a line once it has a whole grid, but it does take
 * the lines that have come already: a surplus row there shows that the grid is damaged.
 */
final class Paragraph {
    private static final int MOST_GAP = 3;

    final List<Row> rows = new ArrayList<>();

    /** How many rows stand above each border. */
    final List<Integer> borders = new ArrayList<>();

    /** How many lines it takes. */
    int end;

    private final Context context;
    private final int[] widths = new int[64];
    private int size;
    private int sureRows;

    private Paragraph(Context context) {
        this.context = context;
    }

    /** The rows from the next line on, with those after blank lines that are bands of the same grid. */
    static Paragraph find(Context context) throws IOException {
        Paragraph paragraph = new Paragraph(context);
        paragraph.scan(0, 0);
        paragraph.joinBands();
        return paragraph;
    }

    /** The width that most of these rows have; on a tie, 9 or else the greatest. */
    static int usualWidth(List<Row> rows, Context context) {
        Paragraph tally = new Paragraph(context);
        rows.forEach(tally::add);
        return tally.size;
    }

    private void add(Row row) {
        rows.add(row);
        sureRows += row.isDoubtful() ? 0 : 1;
        int width = Math.min(Math.max(row.width(), 1), widths.length - 1);
        widths[width]++;
        if (widths[width] > widths[size]
                || (widths[width] == widths[size] && size != 9 && (width == 9 || width > size))) {
            size = width;
        }
    }

    private boolean isWhole(int before) {
        return size >= Cells.SMALLEST && !rows.isEmpty() && (before + rows.size()) % size == 0;
    }

    /** Whether the rows would make a grid without their labels, or without those that may be gaps. */
    private boolean mayBeWhole(int before) {
        boolean labelled = (rows.size() == size + 1
                        && Labels.isSequence(rows.get(0).cells()))
                || (rows.size() == size - 1
                        && Labels.isSequence(
                                rows.stream().map(row -> row.cells().get(0)).toList()));
        return isWhole(before) || labelled || (size >= Cells.SMALLEST && before + sureRows == size);
    }

    private void scan(int start, int before) throws IOException {
        int band = 0;
        for (end = start; ; end++) {
            Line line = mayBeWhole(before) ? context.lines.peekIfReady(end) : context.lines.peek(end);
            Row row = line == null ? null : line.row(context.reading);
            if (line == null || row == null) {
                return;
            }
            if (row.isBorder() || (row.isDoubtful() && !isRowOfBlanks(row))) {
                int count = before + rows.size();
                if (!rows.isEmpty() && (count >= size || (count == size - 1 && band > 1))) {
                    return;
                }
                borders.add(count);
                band = 0;
            } else if (end > 0 && startsSomethingElse(line, row, before)) {
                return;
            } else if (!rows.isEmpty() || before > 0 || !Labels.headFramedRows(row, context, end)) {
                add(row);
                band++;
            }
        }
    }

    private boolean startsSomethingElse(Line line, Row row, int before) throws IOException {
        if (PuzzleLines.isTooWideForARow(row) || PuzzleLines.holdsLongGrid(line, context.reading)) {
            return true;
        }
        int difference = Math.abs(row.width() - size);
        if (isWhole(before) && difference > 0 && (!row.isDelimited() || row.spellsBlanks())) {
            // Rows with labels are one cell wider than the labels above them.
            return rows.size() > 1
                    && (difference > 1 || !Labels.isSequence(rows.get(0).cells()));
        }
        return difference > 2 && before == 0 && SmallLines.isWhole(context, end);
    }

    /** Whether dashes, stars or empty cells are a row: they are if the nearest sure row is as wide and agrees. */
    private boolean isRowOfBlanks(Row row) throws IOException {
        Row sure = null;
        for (int index = rows.size() - 1; index >= Math.max(0, rows.size() - 64) && sure == null; index--) {
            sure = rows.get(index).isDoubtful() ? null : rows.get(index);
        }
        int distance = end + 1;
        for (; sure == null && distance <= end + row.width(); distance++) {
            Row next = rowAt(distance);
            if (next == null) {
                break;
            }
            if (next.isBorder() && distance == 1 && row.groups() > 3) {
                // The empty header of a Markdown table.
                return false;
            }
            sure = next.isBorder() || next.isDoubtful() ? null : next;
        }
        if (sure == null) {
            return !rows.isEmpty() || distance > end + 1;
        }
        if (row.isDelimited() && row.cells().get(0).isEmpty()) {
            return sure.isDelimited();
        }
        return sure.width() == row.width()
                && !sure.hasBlankOtherThan(row.cells().get(0).text());
    }

    private @Nullable Row rowAt(int distance) throws IOException {
        Line line = context.lines.peek(distance);
        return line == null ? null : line.row(context.reading);
    }

    /**
     * Takes what follows blank lines, if it completes the grid or is another band. A gap wider than the first ends the
     * grid, so one that lacks a row cannot borrow from the next.
     */
    private void joinBands() throws IOException {
        int firstGap = 0;
        int longest = rows.size();
        while (!rows.isEmpty() && rows.size() < size && !mayBeWhole(0)) {
            int gap = gapAt(end);
            if (gap == 0 || gap > (firstGap == 0 ? MOST_GAP : firstGap)) {
                return;
            }
            Paragraph next = new Paragraph(context);
            next.size = size;
            next.scan(end + gap, rows.size());
            int total = rows.size() + next.rows.size();
            longest = Math.max(longest, next.rows.size());
            boolean banded = longest * 2 <= size + 1 && (rows.size() < size - 1 || longest == 1);
            if (next.rows.isEmpty() || Math.abs(next.size - size) > 2 || !(total == size || banded)) {
                return;
            }
            next.rows.forEach(this::add);
            borders.addAll(next.borders);
            end = next.end;
            firstGap = firstGap == 0 ? gap : firstGap;
        }
    }

    /** How many blank lines and comments start here. */
    private int gapAt(int start) throws IOException {
        int gap = 0;
        for (Line line; gap <= MOST_GAP && (line = context.lines.peek(start + gap)) != null; gap++) {
            if (!line.isBlank() && !line.isComment()) {
                break;
            }
        }
        return gap;
    }
}

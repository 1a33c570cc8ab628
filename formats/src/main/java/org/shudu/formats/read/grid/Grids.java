package org.shudu.formats.read.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.read.cells.Cells;
import org.shudu.formats.read.cells.Miscounts;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** Puzzles with a line for each row, in any frame. */
public final class Grids implements Syntax {
    private static final int MOST_HEADER_LINES = 4;

    private final Context context;
    private final Reading reading;

    /** Prepares for one text. */
    public Grids(Context context) {
        this.context = context;
        this.reading = context.reading;
    }

    /** Whether the user has named a format whose lines are all rows. */
    public static boolean isForced(Reading reading) {
        return reading.isForced(Format.GRID, Format.SDK, Format.SS, Format.SDX, Format.PENCILMARKS);
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        Row row = line.row(reading);
        if (row == null) {
            return null;
        }
        if (row.isBorder() || (!row.isDelimited() && isHeader(line))) {
            return context.skipLine();
        }
        Paragraph paragraph = Paragraph.find(context);
        if (paragraph.rows.isEmpty()) {
            return context.skipLine();
        }
        if (isCutLine(line, paragraph)) {
            Records bad = context.reject(Miscounts.fault(line.whole.stripped(), row.cells(), reading));
            context.lineEnded(0, false);
            return bad;
        }
        boolean endless = context.lines.isFull() && context.lines.peek(paragraph.end) == null;
        List<Entry> entries = entries(paragraph, endless);
        context.lines.skip(paragraph.end);
        return Records.of(entries);
    }

    /** Whether a few small numbers give the size of the grid below, its number, or the number of puzzles. */
    private boolean isHeader(Line line) throws IOException {
        if (!isNumbers(line)) {
            return false;
        }
        int width = line.plain.replace(" ", "").length();
        for (int distance = 1; distance <= MOST_HEADER_LINES; distance++) {
            Line next = context.lines.peek(distance);
            if (next == null) {
                return false;
            }
            Row row = next.row(reading);
            if (next.holdsLongGrid(reading)) {
                boolean first = !context.hasRecords() && line.plain.charAt(0) != '0';
                if (first) {
                    reading.warn(
                            line.number(),
                            line.whole.stripped().quoted() + " is not a puzzle, and is taken as a heading");
                }
                return first;
            } else if (!next.isBlank() && !(isNumbers(next) && row != null && row.width() < Sizes.SMALLEST)) {
                int below = row == null ? 0 : row.width();
                return row == null
                        ? width < Sizes.SMALLEST && !context.hasRecords()
                        : row.isBorder() ? width < Sizes.SMALLEST : below > width + 1 && !isCutRow(distance, below);
            }
        }
        return false;
    }

    private static boolean isNumbers(Line line) {
        String text = line.plain.endsWith(".") && line.plain.length() <= 3
                ? line.plain.substring(0, line.plain.length() - 1)
                : line.plain;
        List<Token> words = line.whole.with(text).words(",;x");
        return !words.isEmpty()
                && words.size() < Sizes.SMALLEST
                && words.stream()
                        .allMatch(word ->
                                Characters.isNumber(word.text()) && word.length() <= (words.size() == 1 ? 6 : 2));
    }

    /** Whether the rows below are one short of a grid, so that the numbers are its first row, cut. */
    private boolean isCutRow(int distance, int width) throws IOException {
        return distance == 1
                && width <= Shape.MAX_SIZE
                && context.row(context.lines.peek(width)) == null
                && context.row(context.lines.peek(width - 1)) != null;
    }

    /** Whether this is a scrap among one-line puzzles, and so a record of its own. */
    private boolean isCutLine(Line line, Paragraph paragraph) throws IOException {
        if (paragraph.rows.size() >= Sizes.SMALLEST || paragraph.rows.get(0).style() != Row.Style.COMPACT) {
            return false;
        }
        Line next = context.lines.peekIfReady(paragraph.end);
        return paragraph.rows.size() == 1
                || context.followsPuzzleLine(line)
                || (next != null && next.holdsLongGrid(reading));
    }

    private List<Entry> entries(Paragraph paragraph, boolean endless) {
        List<Row> rows = paragraph.rows;
        Token start = rows.get(0).place();
        try {
            boolean sheet = rows.stream().filter(Row::isDelimited).count() * 2 > rows.size();
            rows = sheet ? Margins.grids(rows, reading) : Labels.strip(withoutRules(rows), reading);
            int size = reading.shape != null ? reading.shape.size() : Widths.usual(rows);
            if (rows.isEmpty()) {
                return List.of();
            }
            if (endless && !sheet && size >= Sizes.SMALLEST && rows.size() > size) {
                // The view ahead ends inside a grid, which is left for the next time.
                int whole = (rows.size() - 1) / size * size;
                paragraph.end = (int) (rows.get(whole).place().line() - context.lines.lastTaken() - 1);
                rows = rows.subList(0, whole);
            }
            checkCount(rows, size);
            reading.note(sheet ? "reading grids with a field for each cell" : "reading grids with a line for each row");
            List<Entry> entries = new ArrayList<>();
            for (int top = 0; top < rows.size(); top += size) {
                entries.add(entry(rows.subList(top, top + size), paragraph.borders));
            }
            return entries;
        } catch (Fault fault) {
            return List.of(reading.bad(context.source(start.line(), "", ""), fault));
        }
    }

    /** Drops lines of dashes or spaces if the grids are whole without them, but not with them. */
    private static List<Row> withoutRules(List<Row> rows) {
        int size = Widths.usual(rows);
        List<Row> sure = rows.stream().filter(row -> !row.isDoubtful()).toList();
        if (sure.isEmpty()) {
            return rows;
        }
        return rows.size() % size != 0 && sure.size() % size == 0 ? sure : rows;
    }

    private void checkCount(List<Row> rows, int size) throws Fault {
        int count = rows.size();
        int width = Widths.usual(rows);
        if (size >= Sizes.SMALLEST && size <= Shape.MAX_SIZE && count % size == 0) {
            return;
        }
        String found =
                "found " + count + (count == 1 ? " row" : " rows") + " of " + width + (width == 1 ? " cell" : " cells");
        Row first = rows.get(0);
        if (size < Sizes.SMALLEST || size > Shape.MAX_SIZE) {
            throw new Fault(first.place(), "expected a grid of 4 to 25 rows with as many cells in each, " + found);
        } else if (reading.shape == null && count == 9 && first.cells().size() != 9) {
            throw misfit(first, 1, 9);
        } else if (count > 2 * size - 2 && width == size) {
            throw new Fault(
                    first.place(),
                    "expected grids of " + size + " rows, " + found
                            + "; blank lines between the grids would show which is wrong");
        }
        Token place = rows.get(Math.min(count - 1, size)).place();
        throw new Fault(place, "expected " + size + " rows of " + size + " cells, " + found);
    }

    private Entry entry(List<Row> rows, List<Integer> borders) {
        Source source = context.source(rows.get(0).place().line(), "", "");
        return reading.entry(
                source, () -> new Entry.Good(source, Cells.puzzle(cells(rows), drawnBoxes(rows, borders), reading)));
    }

    private static List<Token> cells(List<Row> rows) throws Fault {
        int size = rows.size();
        List<Token> cells = new ArrayList<>(size * size);
        for (Row row : rows) {
            if (row.cells().size() != size) {
                throw misfit(row, cells.size() / size + 1, size);
            }
            cells.addAll(row.cells());
        }
        return cells;
    }

    private static Fault misfit(Row row, int number, int size) {
        List<Token> cells = row.cells();
        Token last = cells.isEmpty() ? row.place() : cells.get(cells.size() - 1);
        String hint = row.style() == Row.Style.COMPACT
                ? Miscounts.lostZeros(row.place().text().strip(), size)
                : "";
        return new Fault(
                cells.size() > size ? cells.get(size) : last.part(last.length(), last.length()),
                "expected " + size + " cells in row " + number + ", found " + cells.size() + hint);
    }

    /** The boxes that bars and borders show, if they show the same. */
    private static @Nullable Shape drawnBoxes(List<Row> rows, List<Integer> borders) {
        int size = rows.size();
        int groups = rows.get(0).groups();
        List<Integer> inner = borders.stream()
                .filter(above -> above > 0 && above < size)
                .distinct()
                .toList();
        int band = inner.isEmpty() ? 0 : inner.get(0);
        boolean barred = groups > 1
                && groups < size
                && size % groups == 0
                && rows.stream().allMatch(row -> row.groups() == groups);
        boolean banded =
                band > 1 && size == band * (inner.size() + 1) && inner.stream().allMatch(above -> above % band == 0);
        Shape usual = Shape.ofSize(size);
        int boxRows = barred ? groups : band;
        boolean agree = barred && banded
                ? groups == band
                : (barred || banded) && (boxRows == usual.boxRows() || boxRows == usual.boxColumns());
        return agree ? new Shape(boxRows, size / boxRows) : null;
    }
}

package org.shudu.formats.read.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Spelling;
import org.shudu.formats.read.text.Token;

/**
 * Finds the grids in a spreadsheet's rows. An empty cell may be a blank or part of a margin, so every way of laying
 * grids over the clues is tried, and more than one is a doubt.
 */
final class Margins {
    private static final List<Integer> USUAL_SIZES = List.of(4, 6, 8, 9, 10, 12, 16, 25);
    private static final int MOST_GAP = 3;
    private static final String ADVICE = "; put a dot in the blank cells at its corners";

    private final List<Row> rows;
    private final Reading reading;
    private final int[] filledRows;
    private final int[] filledColumns;
    private final int width;

    private Margins(List<Row> rows, int width, Reading reading) {
        this.rows = rows;
        this.width = width;
        this.reading = reading;
        filledRows = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).cells().stream().anyMatch(cell -> !cell.isEmpty()))
                .toArray();
        int widest = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        filledColumns = IntStream.range(0, widest)
                .filter(column -> rows.stream().anyMatch(row -> isFilled(row, column)))
                .toArray();
    }

    /** The rows of the grids, one grid after another, without margins and labels. */
    static List<Row> grids(List<Row> rows, Reading reading) throws Fault {
        int[] widths =
                rows.stream().mapToInt(row -> row.cells().size()).sorted().toArray();
        return new Margins(rows, widths[widths.length / 2], reading).grids();
    }

    private static boolean isFilled(Row row, int column) {
        return column < row.cells().size() && !row.cells().get(column).isEmpty();
    }

    private List<Row> grids() throws Fault {
        if (filledRows.length == 0) {
            return rows.size() == width ? rows : List.of();
        }
        List<Row> packed = IntStream.of(filledRows)
                .mapToObj(index -> columns(rows.get(index), IntStream.of(filledColumns)))
                .toList();

        List<Token> cells = packed.stream().flatMap(row -> row.cells().stream()).toList();
        long empty = cells.stream().filter(Token::isEmpty).count();
        long spelled = cells.stream()
                        .filter(cell -> Spelling.isBlankOrZero(cell.text()))
                        .count()
                - empty;

        boolean full =
                empty == 0 && packed.size() % filledColumns.length == 0 && highest(cells) == filledColumns.length;
        if (spelled > Math.max(empty, Sizes.SMALLEST) || full) {
            return Labels.strip(packed, reading);
        }
        List<Row> cropped = rows.subList(filledRows[0], filledRows[filledRows.length - 1] + 1).stream()
                .map(row ->
                        columns(row, IntStream.rangeClosed(filledColumns[0], filledColumns[filledColumns.length - 1])))
                .toList();
        List<Row> unlabelled = Labels.strip(cropped, reading);
        if (!unlabelled.equals(cropped)) {
            return unlabelled;
        }
        int size = size(highest(cells));
        int left = left(size);
        List<Row> grids = new ArrayList<>();
        for (int top : tops(size)) {
            for (Row row : rows.subList(top, top + size)) {
                // A row with a field too few or too many keeps that fault.
                grids.add(columns(
                        row, IntStream.range(left, left + size + row.cells().size() - width)));
            }
        }
        return grids;
    }

    private static Row columns(Row row, IntStream columns) {
        return row.with(columns.filter(column -> column < row.cells().size())
                .mapToObj(row.cells()::get)
                .toList());
    }

    private static int highest(List<Token> cells) {
        int highest = 0;
        for (Token cell : cells) {
            boolean isDigit = cell.length() <= 2 && Characters.isNumber(cell.text());
            highest = Math.max(highest, isDigit ? Integer.parseInt(cell.text()) : 0);
        }
        return highest;
    }

    private int size(int highest) {
        int span = filledColumns[filledColumns.length - 1] - filledColumns[0] + 1;
        int height = filledRows[filledRows.length - 1] - filledRows[0] + 1;
        if (reading.shape != null) {
            return reading.shape.size();
        } else if (width == 9 || (span == 9 && height == 9)) {
            return 9;
        } else if (width == rows.size() && (width == 16 || width == 25)) {
            return width;
        }
        int needed = Math.min(Math.max(span, highest), width);
        return needed == width
                ? width
                : USUAL_SIZES.stream()
                        .filter(size -> size >= needed && size <= width)
                        .findFirst()
                        .orElse(width);
    }

    private int left(int size) throws Fault {
        int least = Math.max(0, filledColumns[filledColumns.length - 1] + 1 - size);
        int most = Math.min(filledColumns[0], width - size);
        if (least > most && size == width) {
            return 0;
        } else if (least > most) {
            throw misfit(size);
        }
        settle(most - least + 1, least == 0, "column");
        return least;
    }

    /** The first row of each grid, where they follow one another at even steps and leave out no clue. */
    private List<Integer> tops(int size) throws Fault {
        List<List<Integer>> layouts = new ArrayList<>();
        int last = filledRows[filledRows.length - 1];
        for (int first = Math.max(0, filledRows[0] - size + 1); first <= filledRows[0]; first++) {
            for (int step = size; step <= size + MOST_GAP; step++) {
                List<Integer> tops = steps(first, step, last);
                if (covers(first, step, size)
                        && tops.get(tops.size() - 1) + size <= rows.size()
                        && !layouts.contains(tops)) {
                    layouts.add(tops);
                }
            }
        }
        if (layouts.isEmpty()) {
            throw misfit(size);
        }
        // Two grids can always share out the clues of one.
        int fewest = layouts.stream().mapToInt(List::size).min().orElseThrow();
        layouts.removeIf(layout -> layout.size() > fewest);
        boolean fromTheTop = layouts.get(0).get(0) == 0
                && rows.get(0).place().line() == 1
                && layouts.get(0).size() == 1;
        settle(layouts.size(), fromTheTop, "row");
        return layouts.get(0);
    }

    private static List<Integer> steps(int first, int step, int last) {
        return IntStream.iterate(first, top -> top <= last, top -> top + step)
                .boxed()
                .toList();
    }

    private boolean covers(int first, int step, int size) {
        return IntStream.of(filledRows).allMatch(row -> (row - first) % step < size);
    }

    /** Of several places, the sheet's very edge is taken with a warning; any other would be a mere guess. */
    private void settle(int places, boolean atTheEdge, String line) throws Fault {
        Token place = rows.get(filledRows[0]).place();
        if (places > 1 && !atTheEdge) {
            throw new Fault(place, "cannot tell which empty " + line + "s belong to the grid" + ADVICE);
        } else if (places > 1) {
            reading.warn(
                    place.line(), "the grid is taken to start in the empty first " + line + ADVICE + " to be sure");
        }
    }

    private Fault misfit(int size) {
        int count = filledRows[filledRows.length - 1] - filledRows[0] + 1;
        return new Fault(
                rows.get(filledRows[0]).place(),
                "expected " + size + " rows of " + size + " cells, found " + count + " rows with clues in "
                        + filledColumns.length + " columns");
    }
}

package org.shudu.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.Token;
import org.shudu.formats.layout.NamedOverlaps;
import org.shudu.formats.layout.Placement;
import org.shudu.formats.layout.RowForm;
import org.shudu.formats.layout.SeparateGrids;
import org.shudu.formats.layout.StatedLayout;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** The rows of a samurai or another well-known overlap, or of the layout that the user has stated. */
public final class LayoutSyntax implements TextSyntax {
    /** So many rows may have the wrong width, and the rest still show what was meant. */
    private static final int MOST_MISFITS = 2;

    private static final int NARROWEST = 9;
    private static final Pattern SIZE = Pattern.compile("\"?\\d\\d?[ x,;\t\"]+\\d\\d?[,;\t \"]*");

    private final TextCursor cursor;
    private final ReadSession session;

    /** Prepares for one text. */
    public LayoutSyntax(TextCursor cursor) {
        this.cursor = cursor;
        session = cursor.session;
    }

    @Override
    public @Nullable RecordStream read(InputLine line) throws IOException {
        Layout stated = session.layout;
        if ((line.isEmptyRow() && (stated != null || line.isBlank()))
                || (stated == null && (!session.leavesLayoutOpen() || isPuzzleLine(line) || startsPlainGrid()))) {
            return null;
        }
        boolean hasSize = SIZE.matcher(line.plain).matches() && (stated == null || stated.columns() > 4);
        LayoutLines lines = new LayoutLines(cursor, hasSize ? 1 : 0, stated == null ? 9 : stated.highest());
        List<Token> first = lines.row(1, hasSize);
        if (first == null
                || ((line.isComment() || line.isEmptyRow()) && first.get(0).line() != line.number())) {
            return null;
        }
        return stated == null ? readNamed(lines, first) : readStated(lines, first, stated);
    }

    /** A quick test that spares puzzles on one line. No overlap's row has so many cells in one word. */
    private boolean isPuzzleLine(InputLine line) {
        return line.plain.length() < GridSizes.CLASSIC_CELLS
                ? cursor.followsPuzzleLine(line) && GridSizes.side(line.plain.length()) > 0
                : line.whole.endOfFirstWord(
                                GridHeuristics.SEPARATORS + "+-", word -> word.length() >= GridSizes.CLASSIC_CELLS)
                        >= 0;
    }

    /** A quick test that spares a 9x9 on nine bare lines. Every overlap is wider in three of its first nine rows. */
    private boolean startsPlainGrid() throws IOException {
        for (int distance = 0; distance < NARROWEST; distance++) {
            InputLine line = cursor.lines.peekIfReady(distance);
            if (line == null
                    || line.cells != null
                    || line.plain.length() != NARROWEST
                    || !Characters.consistsOf(line.plain, ".0123456789")) {
                return false;
            }
        }
        return true;
    }

    private @Nullable RecordStream readNamed(LayoutLines lines, List<Token> first) throws IOException {
        if (first.size() < NARROWEST && first.get(0).stride() > 0) {
            return null;
        }
        // A line that could be a whole puzzle must not wait for the next.
        boolean mayWait = GridSizes.side(first.size()) == 0 && first.size() < GridSizes.CLASSIC_CELLS;
        List<Layout> near = new ArrayList<>();
        for (Layout layout : NamedOverlaps.ALL) {
            if (nearlyFits(lines, layout, mayWait) && endsAt(lines, layout.rows())) {
                near.add(layout);
                try {
                    Puzzle puzzle = NamedOverlaps.readRows(lines.first(layout.rows()));
                    if (puzzle != null) {
                        return record(lines, layout.rows(), () -> puzzle);
                    }
                } catch (RecordFault fault) {
                    return reject(lines, layout.rows(), fault);
                }
            }
        }
        // An empty row may only be a gap above the puzzle.
        for (Layout layout : first.stream().allMatch(Token::isEmpty) ? List.<Layout>of() : near) {
            List<List<Token>> rows = lines.first(layout.rows());
            if (GridHeuristics.likeOverlapping(rows)) {
                boolean fits = !Placement.ofRows(rows, layout).isEmpty();
                return reject(
                        lines,
                        rows.size(),
                        fits || (near.size() > 1 && rows.get(0).size() == layout.columns())
                                ? damaged(rows, layout, fits)
                                : StatedLayout.misfit(rows, layout, first.get(0)));
            }
        }
        return null;
    }

    /** Padded rows do not show which of the layouts of their size was meant. */
    private static RecordFault damaged(List<List<Token>> rows, Layout layout, boolean fits) {
        Token start = rows.get(0).get(0);
        if (fits) {
            return new RecordFault(start, FormatMessages.of("unread.overlapping"));
        }
        int row = StatedLayout.misfits(rows, layout, RowForm.PADDED).get(0);
        return new RecordFault(
                rows.get(row - 1).get(0),
                FormatMessages.of(
                        "layout.padded-width",
                        layout.columns(),
                        row,
                        rows.get(row - 1).size()));
    }

    private static boolean nearlyFits(LayoutLines lines, Layout layout, boolean mayWait) throws IOException {
        for (RowForm form : RowForm.values()) {
            int misfits = 0;
            for (int row = 1; row <= layout.rows() && misfits <= MOST_MISFITS; row++) {
                List<Token> cells = lines.row(row, mayWait && misfits == 0);
                misfits += cells == null ? MOST_MISFITS + 1 : form.fit(cells, layout, row) == null ? 1 : 0;
            }
            if (misfits <= MOST_MISFITS) {
                return true;
            }
        }
        return false;
    }

    /** Whether no row touches the last one, unless it starts as many again. */
    private static boolean endsAt(LayoutLines lines, int rows) throws IOException {
        List<Token> next = lines.row(rows + 1, false);
        return next == null
                || !lines.touches(rows + 1)
                || next.size() < NARROWEST
                || next.size() > Layout.MAX_SIDE
                || next.stream().allMatch(Token::isEmpty)
                || lines.row(2 * rows, false) != null;
    }

    private @Nullable RecordStream readStated(LayoutLines lines, List<Token> first, Layout layout) throws IOException {
        int width = first.size();
        int separate = SeparateGrids.cellCount(layout);
        if (width > layout.columns()
                && Stream.of(RowForm.values()).allMatch(form -> form.fit(first, layout, 1) == null)) {
            boolean isGrid = width == layout.gridRows() * layout.gridColumns();
            return isGrid ? readSeparate(lines, separate / width, layout) : null;
        } else if (width < Math.min(layout.gridColumns() - 1, NARROWEST - 3)
                && first.get(0).stride() > 0) {
            return null;
        }
        int count = 1;
        while (count < layout.rows() && lines.row(count + 1, true) != null) {
            count++;
        }
        List<List<Token>> rows = lines.first(count);
        if (layout.corners().size() > 1
                && rows.stream().allMatch(row -> row.size() == layout.gridColumns())
                && Placement.ofRows(rows, layout).isEmpty()) {
            return readSeparate(lines, separate / layout.gridColumns(), layout);
        }
        while (!endsAt(lines, count)) {
            count++;
        }
        List<List<Token>> all = lines.first(count);
        return record(lines, count, () -> StatedLayout.readRows(all, layout, first.get(0)));
    }

    /** Reads grids that come one after another, in so many lines. */
    private RecordStream readSeparate(LayoutLines lines, int count, Layout layout) throws IOException {
        lines.row(count, true);
        List<List<Token>> rows = lines.first(count);
        List<Token> cells = rows.stream().flatMap(List::stream).toList();
        return record(lines, rows.size(), () -> StatedLayout.readCells(cells, layout, cells.get(0)));
    }

    private interface Reading {
        Puzzle read() throws RecordFault;
    }

    private RecordStream reject(LayoutLines lines, int rows, RecordFault fault) throws IOException {
        return record(lines, rows, () -> {
            throw fault;
        });
    }

    private RecordStream record(LayoutLines lines, int rows, Reading reading) throws IOException {
        Source source = cursor.source(lines.first(1).get(0).get(0).line(), "", "");
        lines.take(rows);
        return RecordStream.of(session.entry(source, () -> {
            Puzzle puzzle = reading.read();
            session.note(FormatMessages.of("layout.note", puzzle.layout().description()));
            return new ParsedRecord.Good(source, puzzle);
        }));
    }
}

package org.shudu.formats.read.table;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Row;

/** The rows under a header. Each is a record, however little it looks like one. */
public final class TableRows implements Syntax {
    private static final int MOST_LINES_IN_A_RECORD = 64;

    private final Context context;
    private final Table table;
    private final PuzzleLines puzzles;

    /** Prepares for one text. It finds where a row ends, and leaves the rest to the reader of lines. */
    public TableRows(Context context, Table table, PuzzleLines puzzles) {
        this.context = context;
        this.table = table;
        this.puzzles = puzzles;
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        if (line.isEmptyRow()) {
            return table.hasHeader() ? context.skipLine() : null;
        }
        if (line.continues || (line.isComment() && !couldStartWithId(line))) {
            return null;
        }
        if (table.hasProposal() && table.adoptHeader(line, holdsGrid(line))) {
            context.setTitle("");
        }
        if (!table.governs(line)) {
            return null;
        }
        if (!holdsGrid(line) && endsTable(line)) {
            return null;
        }
        return puzzles.record(joinQuoted(line));
    }

    /** Whether a comment's sign starts an id or a title, rather than shutting a row's puzzle off. */
    private boolean couldStartWithId(Line line) {
        return (table.hasProposal() || table.hasHeader())
                && line.plain.length() > 1
                && line.plain.charAt(0) == '#'
                && Characters.letter(line.plain.charAt(1)) > 0
                && holdsGrid(line)
                && Weights.of(table.fields(line).get(0), context.reading) == 0;
    }

    private boolean holdsGrid(Line line) {
        return table.fields(line).stream().anyMatch(field -> Weights.of(field, context.reading) > 0);
    }

    /** Whether another header or a grid starts here, and so ends the table. */
    private boolean endsTable(Line line) {
        Row row = line.row(context.reading);
        if (table.couldBeHeader(line) || (row != null && row.isDelimited() && !table.hasWidthOf(line))) {
            table.end();
            context.setTitle("");
            return true;
        }
        return false;
    }

    /** Joins the lines of a quoted field, unless its quote is a stray one that would swallow the next record. */
    private Line joinQuoted(Line line) throws IOException {
        if (line.cells != null || !table.endsInsideQuotes(line.text())) {
            return line;
        }
        StringBuilder text = new StringBuilder(line.text());
        for (int count = 1; count < MOST_LINES_IN_A_RECORD; count++) {
            Line next = context.lines.peek(count);
            if (next == null
                    || next.continues
                    || (holdsGrid(next) && table.hasWidthOf(next) && Characters.count(next.text(), "\"") % 2 == 0)) {
                break;
            }
            text.append('\n').append(next.text());
            if (!table.endsInsideQuotes(text.toString())) {
                Line joined = Line.ofText(text.toString(), line.number(), 1, false);
                if (!table.hasWidthOf(joined)) {
                    break;
                }
                context.lines.skip(count);
                return joined;
            }
        }
        return line;
    }
}

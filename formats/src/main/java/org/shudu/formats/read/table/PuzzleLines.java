package org.shudu.formats.read.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.read.cells.Cells;
import org.shudu.formats.read.cells.Miscounts;
import org.shudu.formats.read.cells.OneLine;
import org.shudu.formats.read.grid.Grids;
import org.shudu.formats.read.grid.SmallLines;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Looks;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Spelling;
import org.shudu.formats.read.text.Token;

/** A whole puzzle in one line, perhaps among ids, ratings, a solution and a comment. */
public final class PuzzleLines implements Syntax {
    public static final String NOTE = "reading one puzzle to a line";

    private static final int NEIGHBOURS = 8;

    private final Context context;
    private final Reading reading;
    private final Table table;

    /** Prepares for one text, in which the table picks each line's field. */
    public PuzzleLines(Context context, Table table) {
        this.context = context;
        this.reading = context.reading;
        this.table = table;
    }

    @Override
    public @Nullable Records read(Line line) throws IOException {
        if (line.isEmptyRow() || line.isComment() || Grids.isForced(reading)) {
            return null;
        }
        if (line.holdsLongGrid(reading) || isSpacedOut(line)) {
            return record(line);
        }
        Row row = line.row(reading);
        boolean forced = reading.isForced(Format.LINE, Format.SDM, Format.SUKAKU);
        if (row == null) {
            return holdsShortGrid(line) || (forced && !table.couldBeHeader(line)) ? record(line) : null;
        }
        if (row.isBorder()) {
            return forced || isEmptyPuzzle(line) ? record(line) : null;
        }
        if (forced || row.isTooWide() || SmallLines.isWhole(context, 0)) {
            return row.style() == Row.Style.COMPACT ? record(line) : spaced(line, row);
        }
        return null;
    }

    /** Also a word as long as a puzzle, whatever is in it, and a row's worth of cells among other words. */
    private boolean holdsShortGrid(Line line) {
        int run = 0;
        for (Token word : line.whole.plain().words(Looks.SEPARATORS)) {
            String text = word.text();
            run = text.length() == 1 && Characters.isDigitOrDot(text.charAt(0)) ? run + 1 : 0;
            if (run > Sizes.WIDEST_ROW
                    || Looks.likeGrid(text, reading.symbols) && !Characters.consistsOf(text, ".")
                    || Characters.consistsOf(text, ".") && Sizes.side(text.length()) > 0
                    || (text.length() >= 64
                            && !text.contains("/")
                            && text.chars().allMatch(symbol -> symbol < 0x80))) {
                return true;
            }
        }
        return line.plain.length() == Sizes.CLASSIC_CELLS
                && Looks.cells(line.plain, 0, reading.symbols) > Sizes.CLASSIC_CELLS / 2;
    }

    /** Whether 81 dashes or the like are a puzzle's blanks, since no grid touches them. */
    private boolean isEmptyPuzzle(Line line) throws IOException {
        if (line.plain.length() != Sizes.CLASSIC_CELLS
                || !Characters.consistsOf(line.plain, line.plain.substring(0, 1))
                || !Characters.isBlank(line.plain.charAt(0))
                || (context.followsRecord(line) && !context.followsPuzzleLine(line))) {
            return false;
        }
        Line next = context.lines.peekIfReady(1);
        Row row = context.row(next);
        return row == null || row.isTooWide();
    }

    /** Reads the next line as a record. It is given, because it may have been joined from several. */
    Records record(Line line) throws IOException {
        context.lines.skip(1);
        reading.note(NOTE);
        boolean titled = context.hasTitle();
        Token comment = table.governs(line) ? null : comment(line);
        Line body = comment == null
                ? line
                : Line.ofText(line.text().substring(0, comment.column() - 1), line.number(), 1, false);
        List<Token> fields =
                isOneField(body) ? List.of(isSpacedOut(body) ? body.whole : body.whole.stripped()) : table.fields(body);
        Source source = null;
        try {
            if (fields.isEmpty()) {
                throw new Fault(line.whole, "expected a puzzle, found " + line.whole.quoted());
            }
            int column = table.pick(fields, line.whole);
            String title = comment == null ? table.title(fields, column) : comment.text();
            source = context.source(line.number(), table.id(fields, column), title);
            return finish(OneLine.entry(fields.get(column), source, reading), fields.get(column), titled);
        } catch (Fault fault) {
            return fail(source != null ? source : context.source(line.number(), "", ""), fault, titled);
        }
    }

    /** Whether the line is 81 cells in which a slip looks like a separator, or in which spaces are the blanks. */
    private boolean isOneField(Line line) {
        return !table.governs(line)
                && (isSpacedOut(line)
                        || (line.plain.length() == Sizes.CLASSIC_CELLS
                                && !line.plain.contains("\t")
                                && line.cells == null
                                && Looks.cells(line.plain, 0, null) >= Sizes.CLASSIC_CELLS - 1));
    }

    /** Whether spaces are the blanks of a 9x9, rather than the gaps in a row of pencil marks or numbers. */
    private static boolean isSpacedOut(Line line) {
        if (line.text().length() != Sizes.CLASSIC_CELLS || !Characters.consistsOf(line.text(), " 123456789")) {
            return false;
        }
        List<Token> words = line.whole.words("");
        return Characters.count(line.text(), " ") > 2
                && (words.size() > 9 || !words.stream().allMatch(word -> Spelling.isGroup(word.text(), 9)));
    }

    /** A comment's words, placed at its mark. One that comes before the puzzle is part of its id. */
    private @Nullable Token comment(Line line) {
        String text = line.text();
        int from = Math.max(Looks.endOfLongGrid(text, reading.symbols), Math.min(12, text.length()));
        for (int index = from; index < text.length() && line.cells == null; index++) {
            boolean mark = text.charAt(index) == '#' || text.startsWith("//", index);
            if (mark && (text.charAt(index - 1) <= ' ' || index == Sizes.CLASSIC_CELLS)) {
                String words = text.substring(index + (text.charAt(index) == '#' ? 1 : 2));
                return line.whole.part(index, index).with(words.strip());
            }
        }
        return null;
    }

    /** Reads a line whose cells are set apart, with perhaps an id before them or an empty field after. */
    private Records spaced(Line line, Row row) throws IOException {
        context.lines.skip(1);
        reading.note(NOTE);
        boolean titled = context.hasTitle();
        List<Token> cells = row.cells();
        int count = cells.size();
        String id = "";
        if (table.leadsWithId()
                || (count == Sizes.CLASSIC_CELLS + 1 && cells.get(0).length() > 2)) {
            id = cells.get(0).text();
            cells = cells.subList(1, count);
        } else if (Sizes.side(count - 1) > 0 && cells.get(count - 1).isEmpty() && row.spellsBlanks()) {
            cells = cells.subList(0, count - 1);
        }
        Source source = context.source(line.number(), id, "");
        try {
            if (Sizes.side(cells.size()) == 0) {
                throw Miscounts.fault(line.whole, cells, reading);
            }
            return finish(new Entry.Good(source, Cells.puzzle(cells, reading)), line.whole, titled);
        } catch (Fault fault) {
            return fail(source, fault, titled);
        }
    }

    private Records finish(Entry.Good entry, Token field, boolean titled) throws IOException, Fault {
        Puzzle puzzle = entry.puzzle();
        int size = puzzle.shape().size();
        boolean stated =
                reading.shape != null || !puzzle.isClassic() || field.text().startsWith("{");
        if (size < 9 && !stated && size != context.lineSize() && isAmongClassics()) {
            Miscounts.checkNotCut(puzzle, field, reading);
        }
        context.lineEnded(size, titled);
        return Records.of(entry);
    }

    private Records fail(Source source, Fault fault, boolean titled) {
        context.lineEnded(0, titled);
        return Records.of(reading.bad(source, fault));
    }

    private boolean isAmongClassics() throws IOException {
        for (int distance = 0; distance < NEIGHBOURS && context.lineSize() != 9; distance++) {
            Line next = context.lines.peekIfReady(distance);
            if (next == null) {
                return false;
            }
            if (!next.isComment()
                    && next.whole.words(Looks.SEPARATORS).stream()
                            .anyMatch(word -> word.length() == Sizes.CLASSIC_CELLS)) {
                return true;
            }
        }
        return context.lineSize() == 9;
    }
}

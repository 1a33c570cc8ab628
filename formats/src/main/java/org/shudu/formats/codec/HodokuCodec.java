package org.shudu.formats.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.read.cells.Cells;
import org.shudu.formats.read.cells.Marks;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** HoDoKu's library line: {@code :technique:digits:grid:removed:eliminations:placements:extra}. The first four make the position. */
public final class HodokuCodec extends TextCodec {
    private static final int TECHNIQUE = 1;
    private static final int GRID = 3;
    private static final int REMOVED = 4;

    @Override
    String text(Puzzle puzzle, Source source) {
        new Capacity(puzzle).noRules().nineByNine();
        StringJoiner removed = new StringJoiner(" ");
        for (Cell cell : puzzle.shape().cells()) {
            for (int digit = 1; digit <= 9; digit++) {
                if (!puzzle.allowed(cell).contains(digit)) {
                    removed.add(Integer.toString(100 * digit + 10 * cell.row() + cell.column()));
                }
            }
        }
        return ":0000:x:" + puzzle.givens() + ":" + removed + "::\n";
    }

    @Override
    public @Nullable Records read(Line line, Context context) {
        Reading reading = context.reading;
        boolean forced = reading.format == Format.HODOKU && !line.isBlank() && !line.isComment();
        if (!forced && !looksSo(line.plain)) {
            return null;
        }
        context.lines.skip(1);
        reading.note("reading HoDoKu library lines");
        List<Token> fields = line.whole.plain().stripped().split(':');
        Source source = context.source(
                line.number(), "", fields.size() > GRID ? fields.get(TECHNIQUE).text() : "");
        return Records.of(reading.entry(source, () -> new Entry.Good(source, puzzle(fields, reading))));
    }

    /** A technique's number comes first, or else there are colons and clues enough. */
    private static boolean looksSo(String text) {
        return text.startsWith(":")
                && ((text.length() > 5 && Characters.isNumber(text.substring(1, 5)))
                        || (Characters.count(text, ":") >= 6 && Characters.count(text, "123456789") > 9));
    }

    private static Puzzle puzzle(List<Token> fields, Reading reading) throws Fault {
        if (fields.size() != 7 && fields.size() != 8) {
            throw new Fault(
                    fields.get(0), "expected a library line with six or seven colons, found " + (fields.size() - 1));
        }
        List<Token> cells = new ArrayList<>(fields.get(GRID).pieces(1));
        cells.removeIf(cell -> cell.text().equals("+"));
        if (cells.size() != Sizes.CLASSIC_CELLS) {
            throw new Fault(fields.get(GRID), "expected 81 cells, found " + cells.size());
        }
        Puzzle puzzle = Cells.puzzle(cells, reading);
        int[] removed = new int[cells.size()];
        for (Token triple : fields.get(REMOVED).words("")) {
            String text = triple.text();
            if (text.length() != 3 || !Characters.consistsOf(text, "123456789")) {
                throw new Fault(triple, "expected a digit, a row and a column such as 712, found " + triple.quoted());
            }
            removed[(text.charAt(1) - '1') * 9 + text.charAt(2) - '1'] |= 1 << (text.charAt(0) - '0');
        }
        for (int cell = 0; cell < removed.length; cell++) {
            puzzle = Marks.limit(puzzle, cell, Marks.all(puzzle.shape()) & ~removed[cell]);
        }
        return puzzle;
    }
}

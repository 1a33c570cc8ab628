package org.shudu.formats.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** HoDoKu's {@code :technique:digits:grid:removed:eliminations:placements:extra}. The first four make the position. */
final class LibraryLines implements Syntax {
    private static final int TECHNIQUE = 1;
    private static final int GRID = 3;
    private static final int REMOVED = 4;

    private final Context context;

    LibraryLines(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) {
        String text = line.plain;
        boolean looksSo = text.length() > 5 && text.charAt(0) == ':' && Characters.isNumber(text.substring(1, 5));
        boolean forced = context.reading.format == Format.HODOKU && !line.isBlank() && !line.isComment();
        if (!forced
                && !(looksSo
                        || (text.startsWith(":")
                                && Characters.count(text, ":") >= 6
                                && Characters.count(text, "123456789") > 9))) {
            return null;
        }
        context.lines.skip(1);
        context.reading.note("reading HoDoKu library lines");
        List<Token> fields = split(line.whole.plain().stripped());
        Source source = context.source(
                line.number(), "", fields.size() > GRID ? fields.get(TECHNIQUE).text() : "");
        try {
            return Records.of(List.of(new Entry.Good(source, puzzle(fields))));
        } catch (Fault fault) {
            return Records.of(List.of(context.reading.bad(source, fault)));
        }
    }

    private static List<Token> split(Token line) {
        List<Token> fields = new ArrayList<>();
        for (int from = 0, to = 0; to >= 0; from = to + 1) {
            to = line.text().indexOf(':', from);
            fields.add(line.part(from, to < 0 ? line.length() : to));
        }
        return fields;
    }

    private Puzzle puzzle(List<Token> fields) throws Fault {
        if (fields.size() != 7 && fields.size() != 8) {
            throw new Fault(
                    fields.get(0), "expected a library line with six or seven colons, found " + (fields.size() - 1));
        }
        List<Token> cells = new ArrayList<>(fields.get(GRID).pieces(1));
        cells.removeIf(cell -> cell.text().equals("+"));
        if (cells.size() != 81) {
            throw new Fault(fields.get(GRID), "expected 81 cells, found " + cells.size());
        }
        Puzzle puzzle = context.reading.cells.puzzle(cells, null);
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

package org.shudu.formats.literal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.formats.cells.CellParser;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.JsonValue;
import org.shudu.formats.layout.LayoutRows;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.CellSpelling;

/** Finds the cells in an array of cells or of rows. A row may be a string, and a cell an object. */
final class JsonGrids {
    private static final Pattern ROW_AND_COLUMN = Pattern.compile("[0-9]{1,2},[0-9]{1,2}");

    private static final List<String> DIGIT = List.of("value", "digit", "val", "num", "number", "v");
    private static final List<String> GIVEN = List.of(
            "given",
            "isgiven",
            "fixed",
            "isfixed",
            "readonly",
            "locked",
            "initial",
            "isinitial",
            "isclue",
            "prefilled");
    private static final List<String> EDITABLE = List.of("editable", "iseditable");
    private static final List<String> ROW = List.of("row", "r", "y");
    private static final List<String> COLUMN = List.of("column", "col", "c", "x");
    private static final List<String> POSITION = List.of("position", "pos");

    /** A shogun's row. */
    private static final int WIDEST_OVERLAP = 45;

    private final ReadSession session;

    JsonGrids(ReadSession session) {
        this.session = session;
    }

    /** Whether a value is one cell or one row, so that an array which starts with it is a single grid. */
    static boolean isPartOfGrid(JsonValue value) {
        if (!value.isArray()) {
            return value.isScalar()
                    ? value.text().length() <= 2 * GridSizes.WIDEST_ROW && !isWholeLine(value.text())
                    : isCell(value);
        }
        List<JsonValue> items = value.items();
        return (items.size() <= GridSizes.WIDEST_ROW
                        || (items.size() <= WIDEST_OVERLAP && GridSizes.side(items.size()) == 0))
                && (items.isEmpty()
                        || isCell(items.get(0))
                        || items.get(0).isEmpty() && items.get(0).isObject());
    }

    private static boolean isWholeLine(String text) {
        return text.length() > GridSizes.WIDEST_ROW && !text.contains(",") && !text.contains(" ");
    }

    private static boolean isCell(JsonValue value) {
        if (!value.isObject()) {
            return value.isScalar() && CellSpelling.shortest(value.token()).length() < GridSizes.SMALLEST;
        }
        JsonValue digit = MemberNames.find(value, DIGIT);
        return digit != null
                && digit.isScalar()
                && isCell(digit)
                && (value.members().size() == 1
                        || isOwnCell(value)
                        || value.members().containsKey("given"));
    }

    /** Whether an object has a place or a flag as cells do, but not those of f-puzzles. */
    static boolean isOwnCell(JsonValue cell) {
        return position(cell) != null
                || MemberNames.find(cell, GIVEN.subList(1, GIVEN.size())) != null
                || MemberNames.find(cell, EDITABLE) != null;
    }

    private static int @Nullable [] position(JsonValue cell) {
        JsonValue pair = MemberNames.find(cell, POSITION);
        JsonValue holder = pair != null ? pair : cell;
        JsonValue row = holder.items().size() == 2 ? holder.items().get(0) : MemberNames.find(holder, ROW);
        JsonValue column = holder.items().size() == 2 ? holder.items().get(1) : MemberNames.find(holder, COLUMN);
        return row == null
                        || column == null
                        || !ROW_AND_COLUMN
                                .matcher(row.text() + "," + column.text())
                                .matches()
                ? null
                : new int[] {Integer.parseInt(row.text()), Integer.parseInt(column.text())};
    }

    /** The puzzle in an array of cells or of rows, which need make no square if they are an overlap's. */
    Puzzle puzzle(JsonValue array) throws RecordFault {
        List<JsonValue> items = array.items();
        Puzzle laidOut = null;
        if ((session.layout != null || items.size() > 9) && items.size() <= Layout.MAX_SIDE * Layout.MAX_SIDE) {
            List<List<Token>> rows = new ArrayList<>();
            for (JsonValue item : items.isEmpty() || isCell(items.get(0)) ? List.of(array) : items) {
                rows.add(item.isScalar() ? LayoutRows.cells(item.token()) : row(item));
            }
            laidOut = CellParser.inLayout(rows, array.token(), session);
        }
        return laidOut != null ? laidOut : CellParser.puzzle(cells(array), session);
    }

    /** The cells in reading order. */
    List<Token> cells(JsonValue array) throws RecordFault {
        List<JsonValue> items = array.items();
        int size = items.size();
        if (size > 0 && isCell(items.get(0))) {
            if (position(items.get(0)) != null) {
                return placed(array);
            } else if (GridSizes.side(size) == 0) {
                throw new RecordFault(array.token(), FormatMessages.of("json.cell-count", size));
            }
            return row(array);
        }
        if (size > Layout.MAX_CELLS) {
            throw new RecordFault(array.token(), FormatMessages.of("json.cell-count", size));
        }
        List<List<Token>> rows = new ArrayList<>();
        for (JsonValue item : items) {
            rows.add(item.isScalar() ? row(item.token().plain(), size) : row(item));
        }
        int width = size == 0 ? 9 : rows.stream().mapToInt(List::size).sorted().toArray()[size / 2];
        if (GridSizes.side(size * width) != size || size == 0) {
            throw new RecordFault(array.token(), FormatMessages.of("json.row-count", size, width));
        }
        for (int row = 0; row < size; row++) {
            int length = rows.get(row).size();
            if (length != size) {
                throw new RecordFault(
                        items.get(row).token(), FormatMessages.of("json.row-width", size, row + 1, length));
            }
        }
        return rows.stream().flatMap(List::stream).toList();
    }

    /** The first way to cut a string that gives so many cells, or else the likeliest. */
    private static List<Token> row(Token row, int size) {
        List<Token> words = row.words(",;|");
        List<Token> fields = row.split(row.text().contains(";") ? ';' : ',');
        List<Token> signs =
                words.stream().flatMap(word -> word.pieces(1).stream()).toList();
        List<List<Token>> cuts =
                fields.size() >= GridSizes.SMALLEST ? List.of(fields, words) : List.of(row.pieces(1), words, signs);
        return cuts.stream()
                .filter(cut -> cut.size() == size)
                .findFirst()
                .orElse(words.size() >= GridSizes.SMALLEST && cuts.size() > 2 ? words : cuts.get(0))
                .stream()
                .map(cell -> CellSpelling.shortest(cell.stripped()))
                .toList();
    }

    private List<Token> row(JsonValue array) throws RecordFault {
        List<Token> cells = new ArrayList<>();
        for (JsonValue item : array.items()) {
            cells.add(cell(item));
        }
        return cells;
    }

    private Token cell(JsonValue cell) throws RecordFault {
        if (cell.isScalar()) {
            return CellSpelling.shortest(cell.token().stripped());
        }
        JsonValue digit = MemberNames.find(cell, DIGIT);
        if (cell.isArray() || (digit == null && !cell.isEmpty() && !isOwnCell(cell))) {
            throw new RecordFault(
                    cell.token(), FormatMessages.of(cell.isArray() ? "json.array-for-cell" : "json.object-for-cell"));
        }
        cell.members().forEach((name, value) -> {
            boolean isUsed = List.of(DIGIT, GIVEN, EDITABLE, ROW, COLUMN, POSITION).stream()
                    .anyMatch(keys -> keys.contains(String.join("", MemberNames.words(name))));
            if (!isUsed
                    && !value.isEmpty()
                    && !MemberNames.has(name, MemberNames.HARMLESS)
                    && !MemberNames.has(name, MemberNames.SOLUTION)) {
                UnusedMembers.warn(name, value, session);
            }
        });
        JsonValue given = MemberNames.find(cell, GIVEN);
        JsonValue editable = MemberNames.find(cell, EDITABLE);
        boolean isEntry = given != null ? isOff(given) : editable != null && !isOff(editable);
        if (isEntry && !session.takesEntries) {
            session.note(FormatMessages.of("note.clues-only"));
        }
        return digit == null || (isEntry && !session.takesEntries) ? cell.token() : cell(digit);
    }

    private static boolean isOff(JsonValue flag) {
        return flag.isEmpty() || flag.text().equals("0");
    }

    /** Cells that state their places, which must reach the last row or column to show the size, and where they count from. */
    private List<Token> placed(JsonValue array) throws RecordFault {
        List<int[]> places = new ArrayList<>();
        int first = 1;
        int last = 0;
        for (JsonValue item : array.items()) {
            int[] place = position(item);
            if (place == null) {
                throw new RecordFault(item.token(), FormatMessages.of("json.no-position"));
            }
            places.add(place);
            first = Math.min(first, Math.min(place[0], place[1]));
            last = Math.max(last, Math.max(place[0], place[1]));
        }
        int size = last + 1 - first;
        if (GridSizes.side(size * size) == 0
                || (places.size() < size * size && !List.of(4, 6, 9, 16, 25).contains(size))) {
            throw new RecordFault(array.token(), FormatMessages.of("json.unclear-size", first, last));
        }
        List<Token> cells = new ArrayList<>(Collections.nCopies(size * size, array.token()));
        for (int index = 0; index < places.size(); index++) {
            JsonValue item = array.items().get(index);
            int[] place = places.get(index);
            if (!cells.set((place[0] - first) * size + place[1] - first, cell(item))
                    .equals(array.token())) {
                throw new RecordFault(item.token(), FormatMessages.of("json.same-position"));
            }
        }
        return cells;
    }
}

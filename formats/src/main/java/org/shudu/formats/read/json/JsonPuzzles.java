package org.shudu.formats.read.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.read.cells.Cells;
import org.shudu.formats.read.cells.OneLine;
import org.shudu.formats.read.cells.Variants;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Looks;
import org.shudu.formats.read.text.Names;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Spelling;
import org.shudu.formats.read.text.Token;

/** Finds the puzzles in a JSON value: a string, an array of rows or cells, f-puzzles, or a collection of any of these. */
final class JsonPuzzles {
    /** Members that hold more than a word, and yet are known to be no rule. */
    private static final Set<String> HARMLESS =
            Set.of("solution", "solutions", "answer", "clashes", "tags", "meta", "metadata", "steps", "techniques");

    private final Context context;
    private final Reading reading;
    private final LiteralText text;
    private final Collection<Entry> found;

    JsonPuzzles(Context context, LiteralText text, Collection<Entry> found) {
        this.context = context;
        this.reading = context.reading;
        this.text = text;
        this.found = found;
    }

    void read(Value value) {
        read(value, "", "");
    }

    private void read(Value value, String id, String title) {
        if (value.isObject() && !isFpuzzles(value)) {
            readMembers(value, id, title);
        } else if (value.isArray() && isCollection(value)) {
            value.items().forEach(item -> read(item, "", ""));
        } else {
            Source source = context.source(value.token().line(), id, title);
            found.add(reading.entry(source, () -> single(value, source)));
        }
    }

    private Entry.Good single(Value value, Source source) throws Fault {
        if (value.isObject()) {
            return Variants.fromJson(value.token().with(text.slice(value.from(), value.to())), source, reading);
        }
        if (value.isScalar()) {
            return OneLine.entry(value.token().stripped(), source, reading);
        }
        return new Entry.Good(source, grid(value));
    }

    private boolean isFpuzzles(Value object) {
        Value grid = object.members().get("grid");
        if (reading.format == Format.FPUZZLES) {
            return true;
        } else if (grid == null) {
            return object.members().containsKey("size")
                    && named(object, Names.PUZZLE) == null
                    && wanted(object) == null;
        }
        return grid.items().stream().flatMap(row -> row.items().stream()).anyMatch(Value::isObject);
    }

    /** Sixteen strings of 16 may be one 16x16, but any other number of them are 4x4 puzzles. */
    private static boolean isCollection(Value array) {
        List<Value> items = array.items();
        if (items.isEmpty()) {
            return false;
        }
        Value first = items.get(0);
        boolean small = items.stream()
                .allMatch(item ->
                        item.isScalar() && Characters.consistsOf(item.token().text(), ".01234"));
        return !first.isPartOfGrid() || (first.token().length() == 16 && (small || Math.abs(items.size() - 16) > 1));
    }

    private void readMembers(Value object, String outerId, String outerTitle) {
        String id = words(named(object, Names.ID), outerId);
        String title = words(named(object, Names.TITLE), outerTitle);
        Value puzzle = wanted(object);
        boolean anyName = puzzle == null && reading.column == null;
        puzzle = anyName ? named(object, Names.PUZZLE) : puzzle;
        if (puzzle != null
                && (!anyName || mayHoldPuzzle(puzzle) || holders(object, true).isEmpty())) {
            warnOfOthers(object, puzzle);
            read(puzzle, id, title);
            return;
        }
        Map<String, Value> holders = holders(object, anyName);
        if (holders.isEmpty()) {
            String name = Characters.quoted(reading.column != null ? reading.column : "puzzle");
            Fault fault = new Fault(
                    object.token(), "expected an object with a puzzle in a member such as " + name + ", found none");
            found.add(reading.bad(context.source(object.token().line(), id, title), fault));
        } else if (holders.size() == 1) {
            Value only = holders.values().iterator().next();
            warnOfOthers(object, only);
            read(only, id, title);
        } else {
            holders.forEach((name, value) -> read(value, name, title));
        }
    }

    /** The members that have puzzles in them; with a name wanted, only those that could have such a member. */
    private Map<String, Value> holders(Value object, boolean anyName) {
        Map<String, Value> holders = new LinkedHashMap<>();
        object.members().forEach((name, value) -> {
            boolean nests = value.isObject() || value.items().stream().anyMatch(Value::isObject);
            if (!HARMLESS.contains(Names.key(name)) && mayHoldPuzzle(value) && (anyName || nests)) {
                holders.put(name, value);
            }
        });
        return holders;
    }

    private boolean mayHoldPuzzle(Value value) {
        if (value.isScalar()) {
            String word = value.token().text();
            return Looks.likeGrid(word, reading.symbols) || OneLine.isLink(word) || word.startsWith("{\"");
        }
        if (value.isObject()) {
            return isFpuzzles(value) || value.members().values().stream().anyMatch(this::mayHoldPuzzle);
        }
        List<Value> items = value.items();
        boolean isGrid = items.size() >= Sizes.SMALLEST
                && items.get(0).isPartOfGrid()
                && (items.size() >= 16
                        || Math.max(
                                        items.get(0).items().size(),
                                        items.get(0).token().length())
                                == items.size());
        return isGrid || items.stream().anyMatch(this::mayHoldPuzzle);
    }

    private void warnOfOthers(Value object, Value puzzle) {
        object.members().forEach((name, value) -> {
            boolean substantial = !value.items().isEmpty()
                    || !value.members().isEmpty()
                    || value.token().text().equals("true");
            boolean isOurs =
                    object.members().containsKey("record") && object.members().containsKey("status");
            if (substantial && !isOurs && !value.equals(puzzle) && !HARMLESS.contains(Names.key(name))) {
                reading.warn(
                        value.token().line(),
                        "the member " + Characters.quoted(name) + " is ignored; if it is a rule, use f-puzzles JSON");
            }
        });
    }

    private @Nullable Value wanted(Value object) {
        return reading.column == null ? null : named(object, List.of(Names.key(reading.column)));
    }

    private static @Nullable Value named(Value object, List<String> keys) {
        for (String key : keys) {
            for (Map.Entry<String, Value> member : object.members().entrySet()) {
                if (Names.key(member.getKey()).equals(key)) {
                    return member.getValue();
                }
            }
        }
        return null;
    }

    private static String words(@Nullable Value value, String otherwise) {
        return value != null && value.isScalar() ? value.token().text() : otherwise;
    }

    /** An array of cells, or of rows that are arrays or strings. */
    private Puzzle grid(Value array) throws Fault {
        List<Value> items = array.items();
        int size = items.size();
        List<Token> cells = new ArrayList<>();
        if (size > 0 && items.get(0).isScalar() && items.get(0).token().length() < Sizes.SMALLEST) {
            if (Sizes.side(size) == 0) {
                throw new Fault(
                        array.token(), "expected a square number of cells from 16 to 625, such as 81, found " + size);
            }
            return Cells.puzzle(cells(array), reading);
        }
        List<List<Token>> rows = new ArrayList<>();
        for (Value item : items) {
            rows.add(item.isScalar() ? cellsInString(item.token().plain()) : cells(item));
        }
        int width =
                rows.isEmpty() ? 9 : rows.stream().mapToInt(List::size).sorted().toArray()[size / 2];
        if (Sizes.side(size * width) != size || size == 0) {
            throw new Fault(
                    array.token(),
                    "expected 4 to 25 rows with as many cells in each, found " + size + " rows of " + width);
        }
        for (int row = 0; row < size; row++) {
            if (rows.get(row).size() != size) {
                throw new Fault(
                        items.get(row).token(),
                        "expected " + size + " cells in row " + (row + 1) + ", found "
                                + rows.get(row).size());
            }
            cells.addAll(rows.get(row));
        }
        return Cells.puzzle(cells, reading);
    }

    private static List<Token> cellsInString(Token row) {
        List<Token> words = row.words(",|");
        return words.size() >= Sizes.SMALLEST
                        && Characters.count(row.text(), " ,") >= words.size() - 1
                        && row.length() != 9
                ? words
                : row.pieces(1).stream().map(Token::stripped).toList();
    }

    private static List<Token> cells(Value array) throws Fault {
        List<Token> cells = new ArrayList<>();
        for (Value item : array.items()) {
            if (!item.isScalar()) {
                throw new Fault(item.token(), "expected a cell, found an " + (item.isArray() ? "array" : "object"));
            }
            cells.add(Spelling.shortest(item.token().stripped()));
        }
        return cells;
    }
}

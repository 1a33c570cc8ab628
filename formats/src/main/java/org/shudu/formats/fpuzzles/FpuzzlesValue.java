package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.JsonValue;
import org.shudu.formats.json.LiteralParser;
import org.shudu.formats.messages.FormatMessages;

/** A JSON value as f-puzzles means it, with the path to it, so that whatever is wrong with it can be reported there. */
public final class FpuzzlesValue {
    private static final Pattern CELL_NAME = Pattern.compile("[rR][0-9]{1,2}[cC][0-9]{1,2}");
    private static final Pattern AXIS = Pattern.compile("[rRcC]");

    /** The most characters of JSON for one puzzle. A 25x25 grid with every mark in every cell takes 200,000. */
    static final int LONGEST = 2_000_000;

    /** The most cells, digits and transitions that the short forms in one document may stand for. */
    private static final int MOST_EXPANDED = 3_000_000;

    private final @Nullable FpuzzlesValue parent;
    private final String step;
    private final JsonValue value;
    private long expanded;

    /** The root of a document. */
    public FpuzzlesValue(JsonValue root) {
        this(null, "", root);
    }

    private FpuzzlesValue(@Nullable FpuzzlesValue parent, String step, JsonValue value) {
        this.parent = parent;
        this.step = step;
        this.value = value;
    }

    /** Reads a text that holds one object. */
    public static FpuzzlesValue parse(String json) {
        if (json.length() > LONGEST) {
            throw new FpuzzlesException(FormatMessages.of("fpuzzles.too-long", LONGEST, json.length()));
        }
        if (!json.stripLeading().startsWith("{")) {
            throw new FpuzzlesException(FormatMessages.of("fpuzzles.not-object"));
        }
        try {
            return new FpuzzlesValue(LiteralParser.parse(json));
        } catch (RecordFault fault) {
            throw new FpuzzlesException(fault.problem, fault.line, fault.column);
        }
    }

    /** A field, which is null if it is absent. */
    public FpuzzlesValue get(String key) {
        JsonValue field = members().get(key);
        return new FpuzzlesValue(this, "." + key, field != null ? field : JsonValue.nullAt(value.place()));
    }

    /** The names of an object's fields. Null has none. */
    public Set<String> keys() {
        return members().keySet();
    }

    private Map<String, JsonValue> members() {
        expect(value.isObject() || value.kind() == JsonValue.Kind.NULL, "value.object");
        return value.members();
    }

    /** The items of a list. Null has none. */
    public List<FpuzzlesValue> items() {
        expect(isList() || isEmpty(), "value.list");
        List<FpuzzlesValue> items = new ArrayList<>();
        for (JsonValue item : value.items()) {
            items.add(new FpuzzlesValue(this, "[" + items.size() + "]", item));
        }
        return items;
    }

    /** Whether this is a text, a number, a truth value or null. */
    public boolean isText() {
        return value.isScalar();
    }

    /** Whether this is a list. */
    public boolean isList() {
        return value.isArray();
    }

    /** Whether this says nothing: null, false, or a blank text, list or object. */
    public boolean isEmpty() {
        return value.isEmpty();
    }

    /** A truth value, which is false if it is absent. */
    public boolean isTrue() {
        expect(isEmpty() || scalar().equals("true") || scalar().equals("false"), "value.boolean");
        return scalar().equals("true");
    }

    /** A text, or a number as it is spelled. */
    public String text() {
        expect(value.isScalar(), "value.text");
        return scalar();
    }

    /** The text, which a list and an object do not have. */
    private String scalar() {
        return value.place().text();
    }

    /** A whole number, in quotes or not, and perhaps with a point and zeros. */
    public int number() {
        String text = scalar();
        try {
            int point = text.indexOf('.');
            boolean onlyZeros = point > 0 && Characters.consistsOf(text.substring(point + 1), "0");
            return Integer.parseInt((onlyZeros ? text.substring(0, point) : text).strip());
        } catch (NumberFormatException notWhole) {
            throw unexpected("value.number");
        }
    }

    /** A whole number, or the usual one if this is empty. */
    public int numberOr(int usual) {
        return isEmpty() ? usual : number();
    }

    /** A list of whole numbers. */
    public List<Integer> numbers() {
        return items().stream().map(FpuzzlesValue::number).toList();
    }

    /** The row and column in a name such as R0C4, which may lie anywhere. */
    int[] place() {
        String name = scalar().strip();
        expect(CELL_NAME.matcher(name).matches(), "value.cell");
        String[] parts = AXIS.split(name, -1);
        return new int[] {Integer.parseInt(parts[1]), Integer.parseInt(parts[2])};
    }

    Cell cell(Layout layout) {
        int[] place = place();
        if (!layout.contains(place[0], place[1])) {
            throw error(FormatMessages.of("fpuzzles.outside", scalar().strip(), layout.description()));
        }
        return new Cell(place[0], place[1]);
    }

    /** A list of cells, or one text of them with spaces or commas between. */
    List<Cell> cells(Layout layout) {
        Stream<FpuzzlesValue> names = !isQuoted()
                ? items().stream()
                : token().words(",，、").stream()
                        .map(word -> new FpuzzlesValue(parent, step, JsonValue.scalar(JsonValue.Kind.WORD, word)));
        List<Cell> cells = names.map(name -> name.cell(layout)).toList();
        expandsTo(cells.size());
        return cells;
    }

    /** Counts what this value stands for, since a short text can stand for much. */
    void expandsTo(long parts) {
        FpuzzlesValue root = this;
        while (root.parent != null) {
            root = root.parent;
        }
        root.expanded += parts;
        if (root.expanded > MOST_EXPANDED) {
            throw error(FormatMessages.of("fpuzzles.too-much", MOST_EXPANDED));
        }
    }

    /** The text with its place. */
    Token token() {
        return value.token();
    }

    /** This value, which must be a text. */
    FpuzzlesValue asText() {
        expect(isText(), "value.text");
        return this;
    }

    boolean isObject() {
        return value.isObject();
    }

    boolean isQuoted() {
        return value.kind() == JsonValue.Kind.STRING;
    }

    boolean isAbsent() {
        return value.kind() == JsonValue.Kind.NULL;
    }

    /** This value, which must be there. */
    FpuzzlesValue required() {
        expect(!isAbsent(), "value.something");
        return this;
    }

    /** Whether this is false, and not just absent. */
    boolean isOff() {
        return scalar().equals("false");
    }

    /** Refuses any other member, which may be one of these misspelled. */
    void allowOnly(Collection<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw get(key).error(FormatMessages.of("fpuzzles.unknown-member", Message.anyOf(known)));
            }
        }
    }

    /** Makes something, and reports here if the library refuses it. */
    public <T> T attempt(Supplier<T> maker) {
        try {
            return maker.get();
        } catch (FpuzzlesException placed) {
            throw placed;
        } catch (IllegalArgumentException refusal) {
            throw error(Message.from(refusal));
        }
    }

    /** Refuses this value unless it is what the message with this key names. */
    public void expect(boolean found, String wanted, Object... arguments) {
        if (!found) {
            throw unexpected(wanted, arguments);
        }
    }

    /** An error that says what was found in place of what the message with this key names. */
    public FpuzzlesException unexpected(String wanted, Object... arguments) {
        Message found = switch (value.kind()) {
            case GROUP, LIST ->
                isList() ? FormatMessages.of("value.list-of", value.items().size()) : FormatMessages.of("value.object");
            case NULL -> FormatMessages.of("value.nothing");
            default -> Message.verbatim(Characters.quoted(scalar()));
        };
        return error(FormatMessages.of("fpuzzles.unexpected", FormatMessages.of(wanted, arguments), found));
    }

    /** An error here, whose message starts with the path. */
    public FpuzzlesException error(Message problem) {
        return refusal(parent == null ? problem : FormatMessages.of("fpuzzles.at-key", path().substring(1), problem));
    }

    /** An error here whose message does not start with the key. */
    public FpuzzlesException refusal(Message problem) {
        return new FpuzzlesException(
                problem, value.place().line(), value.place().column());
    }

    private String path() {
        return parent == null ? "" : parent.path() + step;
    }
}

package org.shudu.formats.literal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Source;
import org.shudu.formats.cells.OneLineParser;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ColumnNames;
import org.shudu.formats.input.ExtraColumns;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RuleWords;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.JsonValue;
import org.shudu.formats.json.JsonValue.Kind;

/**
 * The short cut for JSON lines that a program wrote: flat objects that differ only in their numbers and unescaped strings,
 * each with a plain 9x9. The first such line is the template of the others. {@link JsonRecords} is the twin.
 */
public final class PlainObjects {
    private static final int LONGEST_TEMPLATE = 2000;

    /** The first lines may be odd ones, such as a file's metadata. */
    private static final int MOST_TRIES = 16;

    private static final Pattern MEMBER = Pattern.compile("\\G([{,] ?\"(\\w+)\": ?)(\"[^\"\\\\]*+\"|[-0-9.]++)");

    /** A member, and the text between the previous value and its own. */
    private record Slot(String before, String name, boolean isAnswer) {}

    private final ReadSession session;
    private final List<Slot> slots = new ArrayList<>();
    private int puzzleSlot;
    private int idSlot;
    private int titleSlot;
    private int tries;

    /** Prepares for one text. */
    public PlainObjects(ReadSession session) {
        this.session = session;
    }

    /** The record of a line of ASCII, if it fits the template; or else null. */
    public ParsedRecord.@Nullable Good read(String text, long line) {
        if (slots.isEmpty() && tries < MOST_TRIES && text.length() < LONGEST_TEMPLATE) {
            learn(text, line);
        }
        List<JsonValue> values = slots.isEmpty() ? null : values(text, line);
        if (values == null || !isPuzzle(values.get(puzzleSlot))) {
            return null;
        }
        Puzzle puzzle = Puzzle.parse(values.get(puzzleSlot).text());
        UnusedMembers unused = new UnusedMembers(puzzle, session.column == null, session);
        Map<String, String> details = Map.of();
        for (int index = 0; index < slots.size(); index++) {
            JsonValue value = values.get(index);
            if (slots.get(index).isAnswer) {
                details = Map.of(ExtraColumns.ANSWER, value.text());
            } else if (index != puzzleSlot
                    && (index != idSlot || value.kind() == Kind.STRING)
                    && session.heedsWarnings()) {
                unused.check(slots.get(index).name, value);
            }
        }
        if (session.extras.areKept()) {
            JsonValue object = object(values);
            Map<String, JsonValue> holder = Map.of(slots.get(puzzleSlot).name, values.get(puzzleSlot));
            details = JsonColumns.details(JsonColumns.beside(Map.of(), object, holder, session.extras), session.extras);
        }
        String id = idSlot < 0 ? "" : values.get(idSlot).text();
        String title = titleSlot < 0 ? "" : values.get(titleSlot).text();
        return new ParsedRecord.Good(new Source(session.name, line, id, title, details), puzzle);
    }

    private static boolean isPuzzle(JsonValue value) {
        return value.kind() == Kind.STRING
                && OneLineParser.isPlainLine(value.text())
                && (value.text().indexOf('.') >= 0 || value.text().indexOf('0') >= 0);
    }

    /** Takes a line as the template, if it is flat and its puzzle is known by name. */
    private void learn(String text, long line) {
        for (Matcher member = MEMBER.matcher(text); member.find(); ) {
            slots.add(new Slot(member.group(1), member.group(2), session.extras.isAnswer(member.group(2))));
        }
        List<String> keys = slots.stream()
                .map(slot -> slot.isAnswer ? "" : ColumnNames.key(slot.name))
                .toList();
        puzzleSlot = ColumnNames.find(
                keys, session.column == null ? ColumnNames.PUZZLE : List.of(ColumnNames.key(session.column)));
        idSlot = ColumnNames.find(keys, ColumnNames.ID);
        titleSlot = ColumnNames.find(keys, ColumnNames.TITLE);
        List<JsonValue> values = puzzleSlot < 0 ? null : values(text, line);
        tries++;
        if (values == null
                || Set.copyOf(keys).size() < keys.size()
                || keys.contains("record")
                || RuleWords.find(slots.get(puzzleSlot).name, Puzzle.empty(Shape.ofSize(9))) != null
                || new PuzzleMembers(session, new HashSet<>()).isFpuzzles(object(values))) {
            slots.clear();
        }
    }

    private JsonValue object(List<JsonValue> values) {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        for (int index = 0; index < values.size(); index++) {
            members.put(slots.get(index).name, values.get(index));
        }
        return new JsonValue(Kind.GROUP, values.get(0).place(), List.of(), members);
    }

    private @Nullable List<JsonValue> values(String text, long line) {
        if (text.indexOf('\\') >= 0 || text.indexOf('\t') >= 0) {
            return null;
        }
        List<JsonValue> values = new ArrayList<>(slots.size());
        int end = 0;
        for (Slot slot : slots) {
            if (!text.startsWith(slot.before, end)) {
                return null;
            }
            int start = end + slot.before.length();
            int quotes = text.startsWith("\"", start) ? 1 : 0;
            end = quotes == 1 ? text.indexOf('"', start + 1) + 1 : endOfNumber(text, start);
            if (end <= start) {
                return null;
            }
            Token token = new Token(text.substring(start + quotes, end - quotes), line, start + 1, 1);
            values.add(JsonValue.scalar(quotes == 1 ? Kind.STRING : Kind.WORD, token));
        }
        return end == text.length() - 1 && text.endsWith("}") ? values : null;
    }

    /** Where a number ends that starts with a digit, or a minus and a digit; or else its start. */
    private static int endOfNumber(String text, int start) {
        int first = text.startsWith("-", start) ? start + 1 : start;
        int end = first;
        while (end < text.length() && Characters.isDigitOrDot(text.charAt(end))) {
            end++;
        }
        return end > first && text.charAt(first) != '.' ? end : start;
    }
}

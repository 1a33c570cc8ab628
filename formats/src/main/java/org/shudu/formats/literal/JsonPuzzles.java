package org.shudu.formats.literal;

import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.cells.CellParser;
import org.shudu.formats.cells.OneLineParser;
import org.shudu.formats.fpuzzles.FpuzzlesRecords;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ColumnNames;
import org.shudu.formats.input.ExtraColumns;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RuleWords;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.JsonValue;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.packed.PackedPuzzles;
import org.shudu.formats.packed.SetterDocuments;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.PromptGrids;
import org.shudu.formats.syntax.TextCursor;

/** Makes records of a value: a string, an array of rows or cells, f-puzzles, or a collection of any of these. */
final class JsonPuzzles {
    private final TextCursor cursor;
    private final ReadSession session;
    private final PuzzleMembers members;
    private final Deque<ParsedRecord> found;
    /** The collections that are read as they come, and the members that were read before one of them. */
    private final Set<JsonValue> streamed = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The containers that are still open, while the first part of a stream is read. */
    private List<JsonValue> unfinished = List.of();

    /** The members that stand beside what is being read, if the reader wants any. */
    private Map<String, JsonValue> beside = Map.of();

    private long count;
    private @Nullable Puzzle latest;

    JsonPuzzles(TextCursor cursor, Deque<ParsedRecord> found) {
        this.cursor = cursor;
        this.found = found;
        session = cursor.session;
        members = new PuzzleMembers(session, streamed);
    }

    /** Whether an array that starts with this item is a collection of records. */
    static boolean isRecord(JsonValue first) {
        return !JsonGrids.isPartOfGrid(first) && PuzzleMembers.role(first).isEmpty();
    }

    boolean holdsPuzzle(JsonValue value) {
        return members.content(value) != PuzzleMembers.Content.NONE;
    }

    /** Whether the puzzles of a container would be looked for in this child of it. */
    boolean looksInto(JsonValue container, JsonValue child) {
        return container.isArray()
                || (!members.isFpuzzles(container)
                        && members.holders(container).values().stream()
                                .anyMatch(holder -> MemberNames.isSame(holder, child)));
    }

    boolean isStreamed(JsonValue container) {
        return streamed.contains(container);
    }

    /** Reads what has come of a record so far. These containers are open in it, and the last is to be streamed. */
    void startStream(List<JsonValue> open) {
        unfinished = open;
        read(open.get(0));
        unfinished = List.of();
        JsonValue collection = open.get(open.size() - 1);
        streamed.removeIf(value -> value.place().line() > collection.place().line()
                || (value.place().line() == collection.place().line()
                        && value.place().column() > collection.place().column()));
        streamed.add(collection);
    }

    void readItems(JsonValue collection) {
        collection.items().forEach(this::read);
        collection.members().forEach((name, value) -> {
            if (members.content(name, value) != PuzzleMembers.Content.NONE) {
                read(value, name, "");
            } else if (latest != null) {
                new UnusedMembers(latest, false, session).check(name, value);
            }
        });
    }

    void forget() {
        // Clearing sweeps the whole table, which one large record may have grown.
        if (!streamed.isEmpty()) {
            streamed.clear();
        }
    }

    void read(JsonValue value) {
        read(value, "", "");
    }

    private void read(JsonValue value, String id, String title) {
        if (streamed.contains(value)) {
            return;
        } else if (!unfinished.isEmpty() && unfinished.stream().noneMatch(open -> MemberNames.isSame(open, value))) {
            streamed.add(value);
        }
        Map<String, JsonValue> outer = beside;
        readPart(value, JsonColumns.withoutAnswer(value, session.extras), id, title);
        beside = outer;
    }

    private void readPart(JsonValue whole, JsonValue value, String id, String title) {
        if (value.isObject() && !members.isFpuzzles(value)) {
            Map<String, JsonValue> holders = members.holders(value);
            beside = JsonColumns.beside(beside, whole, holders, session.extras);
            readMembers(value, holders, id, title);
        } else if (isConversation(value)) {
            readConversation(value, id, title);
        } else if (value.isArray() && isCollection(value)) {
            beside = Map.of();
            value.items().forEach(this::read);
        } else {
            beside = JsonColumns.withAnswer(beside, whole, session.extras);
            Source source = cursor.source(value.token().line(), id, title);
            add(session.entry(source, () -> single(value, source)));
        }
    }

    private void add(ParsedRecord record) {
        count++;
        latest = record instanceof ParsedRecord.Good good ? good.puzzle() : latest;
        found.add(beside.isEmpty() ? record : ExtraColumns.attach(record, JsonColumns.details(beside, session.extras)));
    }

    private ParsedRecord.Good single(JsonValue value, Source source) throws RecordFault {
        Token text = value.token().stripped();
        if (value.isObject()) {
            return SetterDocuments.isDocument(value)
                    ? SetterDocuments.read(value, source, session)
                    : FpuzzlesRecords.fromJson(value, source, session);
        } else if (value.isArray()) {
            return new ParsedRecord.Good(source, new JsonGrids(session).puzzle(value));
        } else if (PackedPuzzles.isPacked(text.text())) {
            return PackedPuzzles.read(text, source, session, OneLineParser::read);
        } else if (!PromptGrids.isProse(text.text())) {
            return OneLineParser.entry(text, source, session);
        }
        List<List<Token>> grids = PromptGrids.find(text, session);
        if (grids.size() != 1) {
            throw new RecordFault(text, FormatMessages.of("json.prompt-grids", text.quoted(), grids.size()));
        }
        Puzzle puzzle = CellParser.puzzle(grids.get(0), session);
        RuleWords.check(text, puzzle, session);
        return new ParsedRecord.Good(source, puzzle);
    }

    /** Sixteen strings of 16 may be one 16x16, but any other number of them are 4x4 puzzles. */
    private static boolean isCollection(JsonValue array) {
        List<JsonValue> items = array.items();
        if (items.isEmpty() || !JsonGrids.isPartOfGrid(items.get(0))) {
            return !items.isEmpty();
        }
        String first = items.get(0).text();
        boolean small =
                items.stream().allMatch(item -> item.isScalar() && Characters.consistsOf(item.text(), ".01234"));
        return first.length() == 16
                && GridHeuristics.likeGrid(first, null)
                && (small || Math.abs(items.size() - 16) > 1);
    }

    /** Whether an array is the turns of a chat, or a prompt and its answer. */
    private boolean isConversation(JsonValue array) {
        List<JsonValue> items = array.items();
        return items.stream().anyMatch(item -> !PuzzleMembers.role(item).isEmpty())
                || (items.size() == 2
                        && members.content(items.get(0)) == PuzzleMembers.Content.PROMPT
                        && items.get(1).isScalar()
                        && members.content(items.get(1)) != PuzzleMembers.Content.PROMPT);
    }

    /** Only the user's turns set a puzzle. The system's may give rules, and the others are answers. */
    private void readConversation(JsonValue chat, String id, String title) {
        List<JsonValue> turns = chat.items().stream()
                .filter(turn -> members.content(turn).compareTo(PuzzleMembers.Content.PROMPT) >= 0)
                .toList();
        if (turns.isEmpty()) {
            refuse(chat, id, title, FormatMessages.of("json.no-puzzle", Characters.quoted("content")));
        }
        turns.forEach(turn -> read(turn, id, title));
        Puzzle puzzle = latest;
        for (JsonValue turn : chat.items()) {
            if (puzzle != null && PuzzleMembers.role(turn).equals("system")) {
                turn.members().values().forEach(words -> RuleWords.check(words.token(), puzzle, session));
            }
        }
    }

    private void readMembers(JsonValue object, Map<String, JsonValue> holders, String outerId, String outerTitle) {
        String id = words(MemberNames.find(object, ColumnNames.ID), outerId);
        String title = words(MemberNames.find(object, ColumnNames.TITLE), outerTitle);
        if (holders.isEmpty()) {
            refuse(object, id, title, members.whyNone(object));
            return;
        }
        long before = count;
        holders.forEach((name, value) -> read(value, holders.size() > 1 ? name : id, title));
        // No new record means that they have all been streamed.
        boolean isRead = count == before || count > before + 1 || found.peekLast() instanceof ParsedRecord.Good;
        boolean isOurs =
                object.members().containsKey("record") && object.members().containsKey("status");
        Puzzle puzzle = latest;
        if (puzzle != null && isRead && session.heedsWarnings() && !isOurs) {
            boolean isOnly = count == before + 1 && unfinished.isEmpty() && session.column == null;
            UnusedMembers unused = new UnusedMembers(puzzle, isOnly, session);
            object.members().forEach((name, value) -> {
                if (!holders.containsKey(name)) {
                    unused.check(name, value);
                } else {
                    RuleWords.check(value.place().with(name), puzzle, session);
                }
            });
        }
    }

    private void refuse(JsonValue value, String id, String title, Message problem) {
        add(session.bad(cursor.source(value.token().line(), id, title), new RecordFault(value.token(), problem)));
    }

    private static String words(@Nullable JsonValue value, String otherwise) {
        return value != null && value.isScalar() ? value.text() : otherwise;
    }
}

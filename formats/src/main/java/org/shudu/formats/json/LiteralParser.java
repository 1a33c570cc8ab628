package org.shudu.formats.json;

import static org.shudu.formats.json.LiteralScanner.END;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.JsonValue.Kind;
import org.shudu.formats.messages.FormatMessages;

/**
 * One grammar for JSON, YAML, and the literals of Python, Java, C, MATLAB, Prolog and MiniZinc.
 *
 * <pre>
 * value = string | word | [type] "[" row {(";" | "|") row} "]" | [type] ("{" | "(") entry {"," entry} ("}" | ")")
 * row   = {value [","]}
 * entry = [(string | word) (":" | "=")] value
 * block = {"- " (block | value)} | {name ": " (block | value)}, each in one column
 * </pre>
 *
 * A row or parentheses around one value are just that value. The open containers are kept in a stack, so that a caller
 * can take a long one's values as they come.
 */
public final class LiteralParser {
    /** Rules may lie 16 deep in one another, and each takes three levels. */
    public static final int MOST_DEPTH = 64;

    private static final int MOST_VALUES = 500_000;
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";

    private final Text source;
    private final LiteralScanner text;
    private final List<Frame> open = new ArrayList<>();
    private final boolean hasBlocks;
    private int values;

    /** Where the characters come from. */
    public interface Text {
        /** The next line with its line feed, or a piece of a long one without; or null at the end of the literal. */
        @Nullable
        Token nextPiece() throws IOException;

        /** Is told of comments, and of other words that are no value. */
        default void passOver(Token words) {}
    }

    /** A container that is still being read. */
    private final class Frame {
        final JsonValue value;
        /** Its closing bracket, or 0 for a block. */
        final char closer;

        final int valuesBefore = values;
        final long charactersBefore = text.held;

        @Nullable
        String name;

        boolean awaitsValue;
        boolean awaitsComma;
        int rowStart;

        Frame(JsonValue value, char closer) {
            this.value = value;
            this.closer = closer;
        }
    }

    /** Starts at a first piece of text, which is a bracket's or else YAML's. */
    public LiteralParser(Token first, Text source) {
        this.source = source;
        text = new LiteralScanner(first, source);
        hasBlocks = OPENERS.indexOf(Characters.plain(first.text().charAt(0))) < 0;
    }

    /** Reads a text that is one value in brackets. */
    public static JsonValue parse(String literal) throws RecordFault {
        List<Token> lines = new ArrayList<>();
        literal.lines().forEach(line -> lines.add(new Token(line + "\n", lines.size() + 1, 1, 1)));
        var rest = lines.iterator();
        LiteralParser parser = new LiteralParser(new Token("[\n", 1, 1, 1), () -> rest.hasNext() ? rest.next() : null);
        try {
            // That bracket has only said that there are no blocks.
            parser.text.skip(1);
            JsonValue value = parser.next();
            while (parser.depth() > 0) {
                value = parser.next();
            }
            if (parser.text.skipSpace() != END) {
                throw new RecordFault(parser.text.place(), FormatMessages.of("json.trailing-text"));
            }
            return value;
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Reads to the end of one more value, at any depth, and returns it. It is in its container already. */
    public JsonValue next() throws IOException, RecordFault {
        JsonValue done = null;
        while (done == null) {
            char symbol = text.skipSpace();
            Frame top = open.isEmpty() ? null : top();
            done = (top == null ? hasBlocks : top.closer == 0) ? inBlock(symbol, top) : inBrackets(symbol, top);
        }
        return done;
    }

    /** How many containers are open. */
    public int depth() {
        return open.size();
    }

    /** An open container, from 0 for the outermost. */
    public JsonValue container(int level) {
        return open.get(level).value;
    }

    /** Whether the innermost container has taken a tenth of what one record may. */
    public boolean isLarge() {
        return values - top().valuesBefore > MOST_VALUES / 10 || text.held - top().charactersBefore > 2 << 20;
    }

    /** Empties the innermost container, whose values then count against no limit. */
    public void release() {
        Frame top = top();
        // A map's clear() would sweep all of its table, which stays as large as it has ever been.
        (top.value.isArray() ? top.value.items() : top.value.members().values()).removeIf(any -> true);
        top.rowStart = 0;
        values = top.valuesBefore;
        text.held = top.charactersBefore;
    }

    /** Whether the text so far ends where a value must or may follow. */
    public boolean awaitsValue() {
        return !open.isEmpty() && !top().awaitsComma;
    }

    /** After a whole literal, whether MATLAB's or NumPy's sign turns its rows into columns. */
    public boolean isTransposed() throws IOException, RecordFault {
        int sign = text.peek(0) == ')' ? 1 : 0;
        return text.peek(0) == '\'' || (text.peek(sign) == '.' && text.peek(sign + 1) == 'T');
    }

    /** After a whole literal, moves to another in the same line, and returns whether there is one. */
    public boolean startsAnother() throws IOException, RecordFault {
        values = 0;
        while (text.peek(0) != END) {
            text.held = 0;
            source.passOver(text.takeUntil("[{#%/"));
            if (OPENERS.indexOf(text.peek(0)) >= 0) {
                return true;
            }
            source.passOver(text.takeUntil(""));
        }
        return false;
    }

    /** After a fault, moves past the line that closes the open brackets, or else to the end of the text. */
    public void recover() throws IOException {
        int depth = hasBlocks ? Integer.MAX_VALUE / 2 : open.size();
        for (boolean ended = false; !ended; ) {
            text.held = 0;
            try {
                char symbol = depth > 0 ? text.skipSpace() : text.peek(0);
                ended = symbol == END;
                depth += depth == 0 ? 0 : OPENERS.indexOf(symbol) >= 0 ? 1 : CLOSERS.indexOf(symbol) >= 0 ? -1 : 0;
                if (symbol == '"' || symbol == '\'') {
                    text.string();
                } else if (!ended) {
                    text.skip(1);
                }
            } catch (RecordFault another) {
                // The first fault is the one to tell.
                ended = false;
            }
        }
    }

    private @Nullable JsonValue inBrackets(char symbol, @Nullable Frame top) throws IOException, RecordFault {
        if (symbol == END) {
            throw text.cutShort();
        } else if (top != null && symbol == top.closer && !top.awaitsValue) {
            text.skip(1);
            return close();
        } else if (top != null && (symbol == ',' ? top.awaitsComma : top.closer == ']' && ";|".indexOf(symbol) >= 0)) {
            text.skip(1);
            top.awaitsComma = false;
            top.rowStart = symbol == ',' ? top.rowStart : endRow(top);
            return null;
        } else if (top != null && top.awaitsComma && top.closer != ']') {
            throw unexpected("json.no-comma");
        } else if (OPENERS.indexOf(symbol) >= 0) {
            push(symbol == '[' ? Kind.LIST : Kind.GROUP, CLOSERS.charAt(OPENERS.indexOf(symbol)));
            text.skip(1);
            return null;
        }
        JsonValue scalar = symbol == '"' || symbol == '\'' ? JsonValue.scalar(Kind.STRING, text.string()) : word();
        if (scalar == null || top == null || top.closer == ']' || top.awaitsValue) {
            return scalar == null ? null : add(scalar);
        }
        char after = text.skipSpace();
        if (after == END) {
            throw text.cutShort();
        } else if ((after == ':' || after == '=') && (top.closer == ')' || top.value.isObject())) {
            text.skip(text.peek(1) == '>' ? 2 : 1);
            name(top, scalar.place());
            return null;
        }
        return add(scalar);
    }

    /** A word's value; or null if it is a type, a function's name or MATLAB's sign for a line that goes on. */
    private @Nullable JsonValue word() throws IOException, RecordFault {
        Token word = text.word();
        if (word.isEmpty()) {
            throw unexpected("json.no-value");
        }
        if (Characters.letter(word.text().charAt(0)) > 0 && OPENERS.indexOf(text.peek(0)) >= 0) {
            while (text.peek(0) == '[' && text.peek(1) == ']') {
                text.skip(2);
            }
            return null;
        }
        return word.text().equals("new") || word.text().equals("...") ? null : valueOf(word);
    }

    private static JsonValue valueOf(Token word) {
        return switch (word.text()) {
            case "null", "None", "nil", "undefined", "~", "<>" -> JsonValue.nullAt(word);
            case "True" -> JsonValue.scalar(Kind.WORD, word.with("true"));
            case "False" -> JsonValue.scalar(Kind.WORD, word.with("false"));
            default ->
                JsonValue.scalar(
                        Kind.WORD, word.length() == 1 ? word.with(word.text().intern()) : word);
        };
    }

    private @Nullable JsonValue inBlock(char symbol, @Nullable Frame top) throws IOException, RecordFault {
        int column = symbol == END ? 0 : text.place().column();
        boolean dash = symbol == '-' && text.peek(1) <= ' ';
        int indent = top == null ? -1 : top.value.place().column();
        boolean isList = top != null && top.value.kind() == Kind.LIST;
        // A list may stand in the same column as its name.
        boolean inside = column > indent || (column == indent && dash && !isList);
        if (top != null && !inside && top.awaitsValue) {
            return add(JsonValue.nullAt(text.place()));
        } else if (top != null && (column < indent || (!inside && isList && !dash))) {
            return close();
        } else if (top != null && inside && !top.awaitsValue) {
            throw unexpected("json.no-name");
        }
        int colon = dash ? 0 : colon();
        if (dash || colon > 0) {
            Frame block = top == null || inside ? push(dash ? Kind.LIST : Kind.GROUP, (char) 0) : top;
            block.awaitsValue = true;
            if (!dash) {
                Token name = text.take(colon).stripped();
                name(block, name.with(name.text().replace("\"", "").replace("'", "")));
            }
            text.skip(1);
            return null;
        } else if (!inside) {
            throw unexpected("json.no-name");
        } else if ("[{\"'".indexOf(symbol) >= 0) {
            return inBrackets(symbol, null);
        }
        Token line = text.takeUntil("#").stripped();
        return add(symbol == '|' || symbol == '>' ? linesBeyond(indent, line) : valueOf(line));
    }

    /** How far ahead the colon after a block's name stands, or 0. */
    private int colon() throws IOException, RecordFault {
        for (int ahead = 0; ahead < 80 && "\n[{#".indexOf(text.peek(ahead)) < 0; ahead++) {
            if (text.peek(ahead) == ':' && text.peek(ahead + 1) <= ' ') {
                boolean inString =
                        "\"'".indexOf(text.peek(0)) >= 0 && (ahead < 2 || text.peek(ahead - 1) != text.peek(0));
                return inString ? 0 : ahead;
            }
        }
        return 0;
    }

    /** YAML's string of several lines. */
    private JsonValue linesBeyond(int indent, Token place) throws IOException, RecordFault {
        StringBuilder lines = new StringBuilder();
        while (text.skipSpace() != END && text.place().column() > indent) {
            lines.append(text.takeUntil("").text()).append('\n');
        }
        return JsonValue.scalar(Kind.WORD, place.with(lines.toString()));
    }

    private Frame top() {
        return open.get(open.size() - 1);
    }

    private Frame push(Kind kind, char closer) throws RecordFault {
        if (open.size() == MOST_DEPTH) {
            throw new RecordFault(text.place(), FormatMessages.of("json.too-deep", MOST_DEPTH));
        }
        open.add(new Frame(add(JsonValue.container(kind, text.place())), closer));
        return top();
    }

    private void name(Frame frame, Token name) throws RecordFault {
        if (frame.value.members().containsKey(name.text())) {
            throw new RecordFault(name, FormatMessages.of("json.duplicate", name.quoted()));
        } else if (frame.closer == ')') {
            source.passOver(name);
        }
        frame.name = name.text();
        frame.awaitsValue = true;
    }

    private JsonValue add(JsonValue value) throws RecordFault {
        if (++values > MOST_VALUES) {
            throw new RecordFault(value.place(), FormatMessages.of("json.too-many-values"));
        } else if (!open.isEmpty()) {
            Frame top = top();
            top.name = top.awaitsValue ? top.name : null;
            if (top.name != null) {
                top.value.members().put(top.name, value);
            } else if (top.value.members().isEmpty()) {
                top.value.items().add(value);
            } else {
                throw new RecordFault(value.place(), FormatMessages.of("json.unnamed"));
            }
            top.awaitsValue = false;
            top.awaitsComma = true;
        }
        return value;
    }

    /** Makes one item of those since the last row, and returns where the next row starts. */
    private static int endRow(Frame frame) {
        List<JsonValue> items = frame.value.items();
        List<JsonValue> row = items.subList(frame.rowStart, items.size());
        if (row.size() > 1) {
            JsonValue joined = JsonValue.container(Kind.LIST, row.get(0).place().with(""));
            joined.items().addAll(row);
            row.clear();
            items.add(joined);
        }
        return items.size();
    }

    private JsonValue close() {
        Frame closed = open.remove(open.size() - 1);
        if (closed.rowStart > 0) {
            endRow(closed);
        }
        if (closed.closer != ')' || closed.value.items().size() != 1) {
            return closed.value;
        }
        JsonValue only = closed.value.items().get(0);
        if (!open.isEmpty() && top().name != null) {
            top().value.members().put(top().name, only);
        } else if (!open.isEmpty()) {
            top().value.items().set(top().value.items().size() - 1, only);
        }
        return only;
    }

    private RecordFault unexpected(String key) throws IOException, RecordFault {
        return new RecordFault(text.place(), FormatMessages.of(key, Characters.quoted(String.valueOf(text.peek(0)))));
    }
}

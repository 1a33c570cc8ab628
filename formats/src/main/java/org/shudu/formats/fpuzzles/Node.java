package org.shudu.formats.fpuzzles;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Json;

/** A JSON value that knows its place, so that whatever is wrong with it can be reported there. */
final class Node {
    /** The most characters of JSON for one puzzle. A 25x25 grid with every mark in every cell takes 200,000. */
    static final int LONGEST = 2_000_000;

    private static final int MOST_TOKENS = 300_000;
    static final JsonFactory JSON = Json.factory(StreamReadConstraints.builder().maxTokenCount(MOST_TOKENS));

    private final @Nullable Node parent;
    private final String step;
    private final JsonToken token;
    private final int line;
    private final int column;
    private String text = "";
    private Map<String, Node> fields = Map.of();
    private List<Node> items = List.of();

    private Node(@Nullable Node parent, String step, JsonToken token, int line, int column) {
        this.parent = parent;
        this.step = step;
        this.token = token;
        this.line = line;
        this.column = column;
    }

    /** Reads a text that holds one object. */
    static Node parse(String json) {
        if (json.length() > LONGEST) {
            throw new FpuzzlesException("a puzzle's JSON may have " + LONGEST + " characters, not " + json.length());
        }
        try (JsonParser parser = JSON.createParser(json)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new FpuzzlesException("expected a JSON object");
            }
            Node root = read(parser, null, "");
            if (parser.nextToken() != null) {
                throw at(parser.currentTokenLocation(), "unexpected text after the JSON object");
            }
            return root;
        } catch (JsonProcessingException failure) {
            throw at(failure.getLocation(), Json.problem(failure));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static FpuzzlesException at(@Nullable JsonLocation place, String problem) {
        return place == null
                ? new FpuzzlesException(problem)
                : new FpuzzlesException(problem, place.getLineNr(), place.getColumnNr());
    }

    private static Node read(JsonParser parser, @Nullable Node parent, String step) throws IOException {
        JsonLocation place = parser.currentTokenLocation();
        Node node = new Node(parent, step, parser.currentToken(), place.getLineNr(), place.getColumnNr());
        if (node.token == JsonToken.START_OBJECT) {
            node.fields = new LinkedHashMap<>();
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                node.fields.put(key, read(parser, node, "." + key));
            }
        } else if (node.token == JsonToken.START_ARRAY) {
            node.items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                node.items.add(read(parser, node, "[" + node.items.size() + "]"));
            }
        } else if (node.token != JsonToken.VALUE_NULL) {
            node.text = parser.getText();
        }
        return node;
    }

    /** A field, which is null if it is absent. */
    Node get(String key) {
        Node field = fields().get(key);
        return field != null ? field : new Node(this, "." + key, JsonToken.VALUE_NULL, line, column);
    }

    /** The fields of an object. Null has none. */
    Map<String, Node> fields() {
        expect(token == JsonToken.START_OBJECT || token == JsonToken.VALUE_NULL, "an object");
        return fields;
    }

    /** The items of a list. Null has none. */
    List<Node> items() {
        expect(isList() || isEmpty(), "a list");
        return items;
    }

    boolean isList() {
        return token == JsonToken.START_ARRAY;
    }

    /** Whether this says nothing: null, false, or a blank text, list or object. */
    boolean isEmpty() {
        return token == JsonToken.VALUE_FALSE || (text.isBlank() && items.isEmpty() && fields.isEmpty());
    }

    boolean isTrue() {
        expect(isEmpty() || text.equals("true") || text.equals("false"), "true or false");
        return text.equals("true");
    }

    String text() {
        expect(!token.isStructStart(), "a text");
        return text;
    }

    /** A whole number, in quotes or not, and perhaps with a point and zeros. */
    int number() {
        try {
            int point = text.indexOf('.');
            boolean onlyZeros = point > 0 && Characters.consistsOf(text.substring(point + 1), "0");
            return Integer.parseInt((onlyZeros ? text.substring(0, point) : text).strip());
        } catch (NumberFormatException notWhole) {
            throw unexpected("a whole number");
        }
    }

    int numberOr(int usual) {
        return isEmpty() ? usual : number();
    }

    List<Integer> numbers() {
        return items().stream().map(Node::number).toList();
    }

    /** The row and column in a name such as R0C4, which may lie anywhere. */
    int[] place() {
        String name = text.strip();
        expect(name.matches("[rR][0-9]{1,2}[cC][0-9]{1,2}"), "a cell such as R1C2");
        String[] parts = name.split("[rRcC]", -1);
        return new int[] {Integer.parseInt(parts[1]), Integer.parseInt(parts[2])};
    }

    Cell cell(int size) {
        int[] place = place();
        if (Math.min(place[0], place[1]) < 1 || Math.max(place[0], place[1]) > size) {
            throw error(text.strip() + " is outside a " + size + "x" + size + " grid");
        }
        return new Cell(place[0], place[1]);
    }

    List<Cell> cells(int size) {
        return items().stream().map(item -> item.cell(size)).toList();
    }

    /** Makes something, and reports here if the library refuses it. */
    <T> T attempt(Supplier<T> maker) {
        try {
            return maker.get();
        } catch (FpuzzlesException placed) {
            throw placed;
        } catch (IllegalArgumentException refusal) {
            throw error(String.valueOf(refusal.getMessage()));
        }
    }

    void expect(boolean found, String wanted) {
        if (!found) {
            throw unexpected(wanted);
        }
    }

    FpuzzlesException unexpected(String wanted) {
        String found = switch (token) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list of " + items.size();
            case VALUE_NULL -> "nothing";
            default -> Characters.quoted(text);
        };
        return error("expected " + wanted + ", found " + found);
    }

    FpuzzlesException error(String problem) {
        return refusal(parent == null ? problem : path().substring(1) + ": " + problem);
    }

    /** An error here whose message does not start with the key. */
    FpuzzlesException refusal(String problem) {
        return new FpuzzlesException(problem, line, column);
    }

    private String path() {
        return parent == null ? "" : parent.path() + step;
    }
}

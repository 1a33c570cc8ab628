package org.shudu.formats.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Json;
import org.shudu.formats.read.text.Token;

/** Parses a literal. An outermost array of puzzles is taken one element at a time, and so may be of any length. */
final class JsonRecords implements Records {
    private static final int MOST_VALUES = 500_000;
    private static final JsonFactory FACTORY = Json.factory(StreamReadConstraints.builder());

    private final Context context;
    private final LiteralText text;
    private final JsonParser parser;
    private final JsonPuzzles puzzles;
    private final Deque<Entry> found = new ArrayDeque<>();
    private boolean inCollection;
    private boolean ended;
    private int values;
    private long recordLine;

    JsonRecords(Context context, LiteralText text) throws IOException {
        this.context = context;
        this.text = text;
        parser = FACTORY.createParser(text);
        puzzles = new JsonPuzzles(context, text, found);
        recordLine = text.firstLine;
        context.reading.note("reading JSON or an array literal");
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (found.isEmpty() && !ended) {
            try {
                advance();
            } catch (JsonProcessingException malformed) {
                giveUp(fault(malformed));
            } catch (Fault fault) {
                giveUp(fault);
            }
        }
        return found.poll();
    }

    private void advance() throws IOException, Fault {
        values = 0;
        JsonToken token = parser.nextToken();
        if (token == null) {
            ended = true;
            parser.close();
        } else if (token == JsonToken.END_ARRAY) {
            inCollection = false;
        } else {
            Token place = place();
            recordLine = place.line();
            text.forget(parser.currentTokenLocation().getCharOffset());
            puzzles.read(token == JsonToken.START_ARRAY && !inCollection ? outermost(place) : value());
        }
    }

    /** The whole array if it is one grid, or else its first element. */
    private Value outermost(Token place) throws IOException, Fault {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
            if (!items.get(0).isPartOfGrid()) {
                inCollection = true;
                return items.get(0);
            }
        }
        return new Value(Value.Kind.ARRAY, place, items, Map.of(), 0, 0);
    }

    private Value value() throws IOException, Fault {
        Token place = place();
        long from = parser.currentTokenLocation().getCharOffset();
        if (++values > MOST_VALUES) {
            throw new Fault(
                    place,
                    "one JSON record has more than 500,000 values, which is the limit; put each puzzle on a line");
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Value> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value());
            }
            return new Value(Value.Kind.ARRAY, place, items, Map.of(), from, from);
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Value> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                members.put(name, value());
            }
            return new Value(
                    Value.Kind.OBJECT,
                    place,
                    List.of(),
                    members,
                    from,
                    parser.currentTokenLocation().getCharOffset() + 1);
        }
        int quote = parser.currentToken() == JsonToken.VALUE_STRING ? 1 : 0;
        String scalar = parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getText();
        return new Value(
                Value.Kind.SCALAR,
                new Token(scalar, place.line(), place.column() + quote, 1),
                List.of(),
                Map.of(),
                from,
                from);
    }

    private Token place() {
        JsonLocation location = parser.currentTokenLocation();
        return new Token("", text.firstLine + location.getLineNr() - 1, location.getColumnNr(), 1);
    }

    private Fault fault(JsonProcessingException malformed) {
        String cause = malformed.getOriginalMessage();
        if (malformed instanceof JsonEOFException
                || cause.contains("end-of-input")
                || cause.contains("CTRL-CHAR, code 10")) {
            return new Fault(
                    Math.max(recordLine, context.lines.lastTaken()),
                    1,
                    "the JSON is cut short: a bracket or a quote is never closed");
        }
        if (malformed instanceof StreamConstraintsException) {
            return new Fault(
                    place(),
                    "the JSON is nested more than " + Json.MOST_DEPTH
                            + " deep or has a huge value, which is past the limit");
        }
        JsonLocation location = malformed.getLocation() != null ? malformed.getLocation() : parser.currentLocation();
        return new Fault(
                text.firstLine + location.getLineNr() - 1,
                Math.max(1, location.getColumnNr()),
                Json.problem(malformed));
    }

    private void giveUp(Fault fault) throws IOException {
        ended = true;
        parser.close();
        String rest =
                !text.drain() ? "; the rest is not read" : inCollection ? "; the rest of this array is not read" : "";
        found.add(context.reading.bad(
                context.source(recordLine, "", ""), new Fault(fault.line, fault.column, fault.getMessage() + rest)));
    }
}

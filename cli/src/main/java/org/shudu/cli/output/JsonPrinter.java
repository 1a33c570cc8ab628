package org.shudu.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.shudu.formats.Entry;

/** One JSON object to a line. */
final class JsonPrinter extends Printer {
    private final JsonFactory factory = new JsonFactory();
    private final Destination destination;
    private final List<String> columns;

    JsonPrinter(Destination destination, List<String> columns) {
        this.destination = destination;
        this.columns = columns;
    }

    @Override
    void write(Entry entry, Reply reply, boolean first) {
        Map<String, Object> row = row(entry, reply);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(text)) {
            json.writeStartObject();
            for (String column : columns) {
                Object value = row.get(column);
                if (value != null) {
                    json.writeFieldName(column);
                    writeValue(json, value);
                }
            }
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        destination.write(escapeControls(text.getBuffer()) + "\n");
    }

    /** JSON allows the controls above ASCII as they are, but some terminals obey them. */
    private static String escapeControls(StringBuffer json) {
        String text = json.toString();
        for (int index = text.length() - 1; index >= 0; index--) {
            if (Character.isISOControl(text.charAt(index))) {
                json.replace(index, index + 1, String.format("\\u%04X", (int) text.charAt(index)));
            }
        }
        return json.length() == text.length() ? text : json.toString();
    }

    private static void writeValue(JsonGenerator json, Object value) throws IOException {
        if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                writeValue(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            // Sorted, since the order of Map.of changes from run to run.
            for (Map.Entry<?, ?> member : new TreeMap<>(members).entrySet()) {
                json.writeFieldName(member.getKey().toString());
                writeValue(json, member.getValue());
            }
            json.writeEndObject();
        } else {
            json.writeObject(value);
        }
    }
}

package org.shudu.cli.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleWriter;

/** Writes replies in one format, and keeps the exit status that they add up to. */
public abstract class Printer {
    /** The choices for {@code --format}. */
    public enum Format {
        LINE,
        GRID,
        JSON,
        CSV
    }

    /**
     * What a command's replies look like.
     *
     * @param fields the names of their fields, in the order of the CSV columns
     * @param severalLines whether a record may take several lines in the {@code line} format
     */
    public record Layout(List<String> fields, boolean severalLines) {
        List<String> columns() {
            List<String> columns =
                    new ArrayList<>(List.of("record", "source", "line", "id", "title", "puzzle", "status"));
            columns.addAll(fields);
            columns.addAll(List.of("clashes", "message"));
            return columns;
        }
    }

    private long record;
    private boolean startsRecord;
    private Exit exit = Exit.OK;

    Printer() {}

    /** A printer of this format. */
    public static Printer of(Format format, Layout layout, Destination destination) {
        return switch (format) {
            case LINE -> new LinePrinter(destination, layout.severalLines());
            case GRID -> new GridPrinter(destination);
            case JSON -> new JsonPrinter(destination, layout.columns());
            case CSV -> new CsvPrinter(destination, layout.columns());
        };
    }

    /** Moves on to the next input record. */
    public void startRecord() {
        record++;
        startsRecord = true;
    }

    /** Writes a reply to the current record. */
    public void print(Entry entry, Reply reply) {
        worsen(reply.exit());
        write(entry, reply, startsRecord);
        startsRecord = false;
    }

    /** The current record's number, from 1. */
    public long record() {
        return record;
    }

    /** The gravest status so far. */
    public Exit exit() {
        return exit;
    }

    /** Whether there is anything to keep. */
    public boolean hasOutput() {
        return record > 0;
    }

    /** Writes what ends the output. */
    public void finish() {}

    final void worsen(Exit status) {
        exit = exit.or(status);
    }

    abstract void write(Entry entry, Reply reply, boolean first);

    /** A reply's fields, after those that say which record it answers. */
    Map<String, Object> row(Entry entry, Reply reply) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("record", record);
        row.put("source", entry.source().name());
        row.put("line", entry.source().line());
        if (!entry.source().id().isEmpty()) {
            row.put("id", entry.source().id());
        }
        if (!entry.source().title().isEmpty()) {
            row.put("title", entry.source().title());
        }
        if (entry instanceof Entry.Good good) {
            row.put("puzzle", PuzzleWriter.toLine(good.puzzle()));
        }
        row.put("status", reply.status());
        row.putAll(reply.fields());
        return row;
    }
}

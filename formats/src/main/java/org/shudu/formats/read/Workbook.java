package org.shudu.formats.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.codec.Codec;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Refusal;

/** The visible sheets of an xlsx file, each read as a text whose lines are its rows. */
final class Workbook implements Records {
    private static final int MOST_BYTES = 32 << 20;

    private final Reading reading;
    private final Supplier<List<Codec>> codecs;
    private final List<Sheet> sheets = new ArrayList<>();
    private @Nullable Entry complaint;
    private @Nullable TextReader current;
    private int opened;
    private boolean anyRecord;

    Workbook(InputStream stream, Reading reading, Supplier<List<Codec>> codecs) throws IOException {
        this.reading = reading;
        this.codecs = codecs;
        byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new Refusal("the workbook is larger than 32 MiB, which is the limit; save it as CSV");
        }
        try {
            WorkbookCheck.check(bytes);
            // It is all in memory, so there is nothing to close.
            new ReadableWorkbook(new ByteArrayInputStream(bytes)).getSheets().forEach(sheet -> {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    sheets.add(sheet);
                } else {
                    reading.warn(1, "the hidden sheet '" + sheet.getName() + "' is not read");
                }
            });
        } catch (IOException | RuntimeException damage) {
            throw damaged(damage);
        }
        reading.note("reading an xlsx workbook; lines are its rows");
    }

    static Refusal damaged(Exception damage) {
        return damage instanceof Refusal refusal ? refusal : new Refusal("the workbook is damaged or cut short");
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (current != null || opened < sheets.size()) {
            current = current != null ? current : open(sheets.get(opened++));
            Entry entry = current.next();
            if (entry == null) {
                current = null;
            } else if (current.heldOnlyWords()) {
                // A sheet of notes is no fault, if another has puzzles.
                complaint = complaint != null ? complaint : entry;
            } else {
                anyRecord = true;
                return entry;
            }
        }
        Entry last = anyRecord ? null : complaint;
        complaint = null;
        return last;
    }

    private TextReader open(Sheet sheet) {
        String name = sheets.size() == 1 ? reading.name : reading.name + "[" + sheet.getName() + "]";
        return new TextReader(new SheetLines(sheet), reading.part(name), codecs);
    }
}

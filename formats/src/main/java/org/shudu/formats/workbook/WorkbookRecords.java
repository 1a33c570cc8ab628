package org.shudu.formats.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.UnreadableInputException;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.text.TextRecords;

/** The visible sheets of an xlsx file, each read as a text whose lines are its rows. */
public final class WorkbookRecords implements RecordStream {
    private static final int MOST_BYTES = 32 << 20;

    private final ReadSession session;
    private final List<FormatWriter> formats;

    private final WorkbookParts parts;
    private final List<WorkbookParts.Sheet> sheets = new ArrayList<>();
    private @Nullable ParsedRecord complaint;
    private @Nullable TextRecords current;
    private int opened;
    private boolean anyRecord;

    /** Takes in the whole file, and checks it. */
    public WorkbookRecords(InputStream stream, ReadSession session, List<FormatWriter> formats) throws IOException {
        this.session = session;
        this.formats = formats;

        byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new UnreadableInputException(FormatMessages.of("workbook.too-large"));
        }
        try {
            parts = new WorkbookParts(bytes);
        } catch (IOException | XMLStreamException | RuntimeException damage) {
            throw WorkbookParts.damaged(damage);
        }
        for (WorkbookParts.Sheet sheet : parts.sheets) {
            if (sheet.isVisible()) {
                sheets.add(sheet);
            } else {
                session.warn(1, FormatMessages.of("workbook.hidden-sheet", sheet.name()));
            }
        }
        session.note(FormatMessages.of("workbook.note"));
    }

    @Override
    public @Nullable ParsedRecord next() throws IOException {
        while (current != null || opened < sheets.size()) {
            current = current != null ? current : open(sheets.get(opened++));
            ParsedRecord entry = current.next();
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
        ParsedRecord last = anyRecord ? null : complaint;
        complaint = null;
        return last;
    }

    private TextRecords open(WorkbookParts.Sheet sheet) {
        String name = sheets.size() == 1 ? session.name : session.name + "[" + sheet.name() + "]";
        return new TextRecords(new SheetLines(parts, sheet.path()), session.part(name), formats);
    }
}

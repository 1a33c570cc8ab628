package org.shudu.formats.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;

/** The visible sheets of an xlsx file, each read as a text whose lines are its rows. */
final class Workbook implements Records {
    private static final int MOST_BYTES = 32 << 20;

    /** A sheet goes on past its last cell, so it gets room for the largest grid's empty columns and rows. */
    private static final int COLUMNS = 60;

    private static final int ROWS_BELOW = 30;
    private static final int MOST_COLUMNS = 1024;

    private final Reading reading;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<Entry> complaints = new ArrayList<>();
    private Records current = Records.of(List.of());
    private int opened;
    private boolean anyRecord;

    Workbook(InputStream stream, Reading reading) throws IOException {
        this.reading = reading;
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

    private static Refusal damaged(Exception damage) {
        return damage instanceof Refusal refusal ? refusal : new Refusal("the workbook is damaged or cut short");
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (true) {
            Entry entry = current.next();
            // A sheet of notes is no fault, if another has puzzles.
            if (entry instanceof Entry.Bad bad && bad.problem().contains(Context.ONLY_TEXT)) {
                complaints.add(bad);
            } else if (entry != null) {
                anyRecord = true;
                return entry;
            } else if (opened < sheets.size()) {
                Sheet sheet = sheets.get(opened++);
                String name = sheets.size() == 1 ? reading.name : reading.name + "[" + sheet.getName() + "]";
                current = new TextReader(new Rows(sheet), new Reading(name, reading.options));
            } else {
                return anyRecord || complaints.isEmpty() ? null : complaints.remove(0);
            }
        }
    }

    private static final class Rows extends Lines {
        private final Sheet sheet;
        private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;
        private org.dhatim.fastexcel.reader.@Nullable Row waiting;
        private long number;
        private int emptyRows;

        Rows(Sheet sheet) {
            this.sheet = sheet;
        }

        @Override
        @Nullable
        Line fetch() throws IOException {
            try {
                rows = rows != null ? rows : sheet.openStream().iterator();
                while (waiting == null && rows.hasNext()) {
                    // Formatting alone can make a million rows.
                    org.dhatim.fastexcel.reader.Row row = rows.next();
                    waiting = row.stream().anyMatch(cell -> !text(cell).isEmpty()) ? row : null;
                }
            } catch (IOException | RuntimeException damage) {
                throw damaged(damage);
            }
            boolean gap = waiting == null || waiting.getRowNum() > number + 1;
            if (gap && emptyRows++ < ROWS_BELOW) {
                return Line.ofCells(Collections.nCopies(COLUMNS, ""), ++number);
            } else if (waiting == null) {
                return null;
            }
            number = Math.max(number + 1, waiting.getRowNum());
            List<String> texts = texts(waiting);
            waiting = null;
            emptyRows = 0;
            return Line.ofCells(texts, number);
        }

        private static List<String> texts(org.dhatim.fastexcel.reader.Row row) {
            List<String> texts = new ArrayList<>();
            row.stream().limit(MOST_COLUMNS).forEach(cell -> texts.add(text(cell)));
            while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
                texts.remove(texts.size() - 1);
            }
            // A row that is too wide for a grid may be a whole 9x9.
            int width = texts.size() > COLUMNS ? 81 : COLUMNS;
            texts.addAll(Collections.nCopies(Math.max(0, width - texts.size()), ""));
            return texts;
        }

        /** A number too long to have been kept whole is spelled as a spreadsheet shows it. */
        private static String text(@Nullable Cell cell) {
            if (cell != null && cell.getValue() instanceof BigDecimal number) {
                BigDecimal shown = number.round(new MathContext(15)).stripTrailingZeros();
                return Math.abs((long) shown.precision() - shown.scale()) > 15
                        ? shown.toString()
                        : shown.toPlainString();
            }
            if (cell != null && cell.getValue() == null && cell.getFormula() != null) {
                return "=" + cell.getFormula();
            }
            return cell == null ? "" : cell.getText();
        }

        @Override
        boolean canFetch() {
            return true;
        }

        @Override
        long number() {
            return number;
        }
    }
}

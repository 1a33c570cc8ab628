package org.shudu.formats.read.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Parts a CSV record that has quotes. It is a class apart so that other input does not load the library. */
final class QuotedFields {
    private QuotedFields() {}

    /** The fields, or the whole record as one if the library refuses it. */
    static List<Token> split(Token record, char delimiter) {
        List<Token> fields = new ArrayList<>();
        // The library allows either leniency, but not both.
        boolean padded = delimiter != '\t' && record.text().contains(delimiter + " \"");
        try {
            Iterator<CsvRecord> parsed = CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .trimWhitespacesAroundQuotes(padded)
                    .allowExtraCharsAfterClosingQuote(!padded)
                    .ofCsvRecord(record.text())
                    .iterator();
            int position = 0;
            for (String field : parsed.hasNext() ? parsed.next().getFields() : List.<String>of()) {
                // Doubled quotes hide a field from the search; its place is then near enough.
                int found = field.contains("\"") ? -1 : record.text().indexOf(field, position);
                position = Math.min(Math.max(found, position), record.length());
                fields.add(record.part(position, position).with(field).stripped());
                position += field.length() + 1;
            }
        } catch (CsvParseException malformed) {
            return List.of(record);
        }
        return fields;
    }
}

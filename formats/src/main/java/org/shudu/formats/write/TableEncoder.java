package org.shudu.formats.write;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.formats.Source;

/** A header, then an id, a title and a puzzle in each row. Dots for blanks keep a spreadsheet from seeing a number. */
final class TableEncoder extends Encoder {
    static final List<String> HEADER = List.of("id", "title", "puzzle");

    private final StringWriter text = new StringWriter();
    private final CsvWriter csv;

    TableEncoder(OutputStream output, char delimiter) throws IOException {
        super(output);
        csv = CsvWriter.builder()
                .fieldSeparator(delimiter)
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text);
        printRow(HEADER);
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        printRow(List.of(asText(source.id()), asText(source.title()), LineEncoder.line(puzzle)));
    }

    /** An apostrophe keeps a spreadsheet from running text as a formula. */
    private static String asText(String value) {
        String tamed = tame(value);
        return !tamed.isEmpty() && "=+-@".indexOf(tamed.charAt(0)) >= 0 ? "'" + tamed : tamed;
    }

    private void printRow(List<String> cells) throws IOException {
        csv.writeRecord(cells);
        print(text.toString());
        text.getBuffer().setLength(0);
    }
}

package org.shudu.formats.syntax;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.Token;

/** Parts a line into fields. */
public final class DelimitedFields {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"?");

    /** In place of a delimiter: the fields are words. */
    public static final char WORDS = ' ';

    private DelimitedFields() {}

    /** The likeliest delimiter outside quotes. Semicolons win a tie, since they come with decimal commas. */
    public static char delimiter(InputLine line, ReadSession session) {
        if (line.cells != null || session.format == Format.TSV) {
            return '\t';
        }
        String text = Characters.plain(line.text());
        text = text.contains("\"") ? QUOTED.matcher(text).replaceAll("") : text;
        int tabs = Characters.count(text, "\t");
        int semicolons = Characters.count(text, ";");
        int commas = Characters.count(text, ",");

        boolean padding = tabs * 2 < Math.max(semicolons, commas) || (session.format == Format.CSV && commas > 0);
        if (tabs > 0 && !padding) {
            return '\t';
        }
        return semicolons > 0 && semicolons + 1 >= commas ? ';' : commas > 0 ? ',' : WORDS;
    }

    /** The fields without their quotes and padding. */
    public static List<Token> split(Token line, char delimiter) {
        if (delimiter == WORDS) {
            return line.words(GridHeuristics.SEPARATORS);
        }
        Token text = line.text().indexOf(delimiter) < 0 ? line.plain() : line;
        if (text.text().indexOf('"') >= 0) {
            return splitQuoted(text, delimiter);
        }
        // FastCSV takes 15 ms to load and 600 ns for a line, which lines without quotes are spared.
        List<Token> fields = text.split(delimiter);
        fields.replaceAll(Token::stripped);
        return fields;
    }

    /** The fields, with each run of them that is the rows or the bands of one grid made into one. */
    public static List<Token> rejoined(List<Token> fields) {
        List<Token> joined = new ArrayList<>();
        for (int start = 0, end = 1; start < fields.size(); start = end++) {
            while (end < fields.size()
                    && fields.get(end).length() == fields.get(start).length()) {
                end++;
            }
            List<Token> run = fields.subList(start, end);
            int parts = run.size() < 3 ? 1 : partsOfGrid(run);
            for (int first = 0; first < run.size(); first += parts) {
                joined.add(parts == 1 ? run.get(first) : concatenated(run.subList(first, first + parts)));
            }
        }
        return joined;
    }

    /** How many of these fields of one length make a grid of 9x9 or more; or 1 if they are no parts of grids. */
    private static int partsOfGrid(List<Token> run) {
        int length = run.get(0).length();
        String text = concatenated(run).text();
        // Fields of a square length are puzzles themselves, unless they are too short for their letters.
        boolean arePuzzles =
                GridSizes.side(length) >= (Characters.hasAny(text, "ABCDEFGabcdefg") ? 9 : GridSizes.SMALLEST);
        boolean arePencilMarks = run.stream().allMatch(field -> CellSpelling.isGroup(field.text(), 9));
        for (int parts = 3; !arePuzzles && !arePencilMarks && parts <= Math.min(run.size(), Shape.MAX_SIZE); parts++) {
            int size = GridSizes.side(parts * length);
            if (size >= 9
                    && length % size == 0
                    && run.size() % parts == 0
                    && GridHeuristics.cells(text, size, null) == text.length()) {
                return parts;
            }
        }
        return 1;
    }

    private static Token concatenated(List<Token> fields) {
        return fields.get(0).with(fields.stream().map(Token::text).collect(Collectors.joining()));
    }

    /** The fields, or the whole record as one if the library refuses it. Each record gets a reader of its own, since lines are tried with several delimiters, and a stray quote must not swallow the next one. */
    private static List<Token> splitQuoted(Token record, char delimiter) {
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

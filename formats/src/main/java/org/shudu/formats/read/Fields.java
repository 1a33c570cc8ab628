package org.shudu.formats.read;

import java.util.ArrayList;
import java.util.List;
import org.shudu.formats.Format;

/** Parts a line into fields. */
final class Fields {
    /** In place of a delimiter: the fields are words. */
    static final char WORDS = ' ';

    private Fields() {}

    /** The likeliest delimiter outside quotes. Semicolons win a tie, since they come with decimal commas. */
    static char delimiter(Line line, Reading reading) {
        if (line.cells != null || reading.format == Format.TSV) {
            return '\t';
        }
        int tabs = 0;
        int semicolons = 0;
        int commas = 0;
        boolean quoted = false;
        String text = line.text();
        for (int index = 0; index < text.length(); index++) {
            char symbol = Characters.plain(text.charAt(index));
            quoted ^= symbol == '"';
            if (!quoted) {
                tabs += symbol == '\t' ? 1 : 0;
                semicolons += symbol == ';' ? 1 : 0;
                commas += symbol == ',' ? 1 : 0;
            }
        }
        boolean padding = tabs * 2 < Math.max(semicolons, commas) || (reading.format == Format.CSV && commas > 0);
        if (tabs > 0 && !padding) {
            return '\t';
        }
        return semicolons > 0 && semicolons + 1 >= commas ? ';' : commas > 0 ? ',' : WORDS;
    }

    static List<Token> split(Line line, char delimiter) {
        return line.cells != null ? line.cells : split(line.whole, delimiter);
    }

    /** The fields without their quotes and padding. */
    static List<Token> split(Token line, char delimiter) {
        if (delimiter == WORDS) {
            return line.words(Looks.SEPARATORS);
        }
        Token text = line.text().indexOf(delimiter) < 0 ? line.plain() : line;
        if (text.text().indexOf('"') >= 0) {
            return QuotedFields.split(text, delimiter);
        }
        List<Token> fields = new ArrayList<>();
        for (int from = 0; from <= text.length(); ) {
            int found = text.text().indexOf(delimiter, from);
            int to = found < 0 ? text.length() : found;
            fields.add(text.part(from, to).stripped());
            from = to + 1;
        }
        return fields;
    }
}

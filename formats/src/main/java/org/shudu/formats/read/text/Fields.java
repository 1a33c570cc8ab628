package org.shudu.formats.read.text;

import java.util.List;
import org.shudu.formats.Format;

/** Parts a line into fields. */
public final class Fields {
    /** In place of a delimiter: the fields are words. */
    public static final char WORDS = ' ';

    private Fields() {}

    /** The likeliest delimiter outside quotes. Semicolons win a tie, since they come with decimal commas. */
    public static char delimiter(Line line, Reading reading) {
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

    /** A line's fields, which in a workbook are its cells. */
    public static List<Token> split(Line line, char delimiter) {
        return line.cells != null ? line.cells : split(line.whole, delimiter);
    }

    /** The fields without their quotes and padding. */
    public static List<Token> split(Token line, char delimiter) {
        if (delimiter == WORDS) {
            return line.words(Looks.SEPARATORS);
        }
        Token text = line.text().indexOf(delimiter) < 0 ? line.plain() : line;
        if (text.text().indexOf('"') >= 0) {
            return QuotedFields.split(text, delimiter);
        }
        List<Token> fields = text.split(delimiter);
        fields.replaceAll(Token::stripped);
        return fields;
    }
}

package org.shudu.formats.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** A line with a link to f-puzzles or SudokuPad, perhaps after its title. */
final class LinkLines implements Syntax {
    private final Context context;

    LinkLines(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Records read(Line line) {
        if (line.isEmptyRow() || line.isComment()) {
            return null;
        }
        Token whole = line.whole.stripped();
        Token link = context.reading.format == Format.LINK ? whole : null;
        for (Token word : whole.words("\"<>(),;")) {
            if (OneLine.isLink(word.text())) {
                // Mail turns a link's plus signs into spaces, so one that starts the line takes all of it.
                link = word.column() == whole.column() && isOneLink(whole) ? whole : word;
                break;
            }
        }
        if (link == null || PuzzleLines.holdsLongGrid(line, context.reading) && !line.plain.contains("N4I")) {
            return null;
        }
        context.lines.skip(1);
        Token before = whole.part(0, Math.max(0, (link.column() - whole.column()) * whole.stride()));
        String title = String.join(
                " ", before.words("\"<>()[],;").stream().map(Token::text).toList());
        Source source =
                context.source(line.number(), "", title.endsWith(":") ? title.substring(0, title.length() - 1) : title);
        try {
            return Records.of(List.of(Variants.fromLink(link, source, context.reading)));
        } catch (Fault fault) {
            return Records.of(List.of(context.reading.bad(source, fault)));
        }
    }

    private static boolean isOneLink(Token line) {
        return Characters.count(line.text(), "\t,;#") == 0 && !line.text().contains("+");
    }
}

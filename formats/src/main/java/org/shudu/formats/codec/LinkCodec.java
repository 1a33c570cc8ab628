package org.shudu.formats.codec;

import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Links;
import org.shudu.formats.read.cells.OneLine;
import org.shudu.formats.read.cells.Variants;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Token;

/** A line with a link to f-puzzles or SudokuPad, perhaps after its title. */
public final class LinkCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        return Links.write(FpuzzlesCodec.document(puzzle, source)) + "\n";
    }

    @Override
    public @Nullable Records read(Line line, Context context) {
        if (line.isEmptyRow() || line.isComment()) {
            return null;
        }
        Token whole = line.whole.stripped();
        Token link = link(whole, context.reading);
        if (link == null || line.holdsLongGrid(context.reading) && !line.plain.contains("N4I")) {
            return null;
        }
        context.lines.skip(1);
        Token before = whole.part(0, Math.max(0, (link.column() - whole.column()) * whole.stride()));
        String title = String.join(
                " ", before.words("\"<>()[],;").stream().map(Token::text).toList());
        Source source =
                context.source(line.number(), "", title.endsWith(":") ? title.substring(0, title.length() - 1) : title);
        return Records.of(context.reading.entry(source, () -> Variants.fromLink(link, source, context.reading)));
    }

    private static @Nullable Token link(Token line, Reading reading) {
        for (Token word : line.words("\"<>(),;")) {
            if (OneLine.isLink(word.text())) {
                // Mail turns a link's plus signs into spaces, so one that starts the line takes all of it.
                return word.column() == line.column() && Characters.count(line.text(), "\t,;#+") == 0 ? line : word;
            }
        }
        return reading.format == Format.LINK ? line : null;
    }
}

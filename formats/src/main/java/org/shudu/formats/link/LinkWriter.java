package org.shudu.formats.link;

import java.util.List;
import java.util.Locale;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.FpuzzlesLineWriter;
import org.shudu.formats.fpuzzles.FpuzzlesLinks;
import org.shudu.formats.output.FormatCapacity;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.output.TextFormatWriter;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** One f-puzzles link to a line. */
public final class LinkWriter extends TextFormatWriter {
    private final Locale language;

    /** Writes the rules in English. */
    public LinkWriter() {
        this(Locale.ROOT);
    }

    private LinkWriter(Locale language) {
        this.language = language;
    }

    @Override
    public FormatWriter in(Locale other) {
        return new LinkWriter(other);
    }

    @Override
    protected String text(Puzzle puzzle, Source source) {
        // Neither f-puzzles nor SudokuPad's importer knows any other layout.
        new FormatCapacity(puzzle).sizes(1, Shape.MAX_SIZE);
        return FpuzzlesLinks.write(FpuzzlesLineWriter.document(puzzle, source), language) + "\n";
    }

    @Override
    public List<TextSyntax> syntaxes(TextCursor cursor) {
        return List.of(new LinkSyntax(cursor));
    }
}

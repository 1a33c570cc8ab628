package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Document;
import org.shudu.formats.fpuzzles.FpuzzlesWriter;
import org.shudu.formats.fpuzzles.Links;

/** One f-puzzles object, or one link, to a line. */
final class FpuzzlesEncoder extends Encoder {
    private final Format format;

    FpuzzlesEncoder(OutputStream output, Format format) {
        super(output);
        this.format = format;
    }

    static String json(Puzzle puzzle) {
        return FpuzzlesWriter.write(Document.of(puzzle, ""));
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        String author = tame(source.details().getOrDefault("author", ""));
        List<String> ruleset = source.details()
                .getOrDefault("ruleset", "")
                .lines()
                .map(Encoder::tame)
                .toList();
        Document document = new Document(puzzle, tame(source.title()), author, String.join("\n", ruleset), List.of());
        print((format == Format.LINK ? Links.write(document) : FpuzzlesWriter.write(document)) + "\n");
    }
}

package org.shudu.formats.codec;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Document;
import org.shudu.formats.fpuzzles.FpuzzlesWriter;

/** One f-puzzles object to a line. */
public final class FpuzzlesCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        return FpuzzlesWriter.write(document(puzzle, source)) + "\n";
    }

    static Document document(Puzzle puzzle, Source source) {
        String author = Titles.tame(source.details().getOrDefault("author", ""));
        List<String> ruleset = source.details()
                .getOrDefault("ruleset", "")
                .lines()
                .map(Titles::tame)
                .toList();
        return new Document(puzzle, Titles.tame(source.title()), author, String.join("\n", ruleset), List.of());
    }
}

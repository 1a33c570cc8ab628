package org.shudu.formats.codec;

import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Document;
import org.shudu.formats.fpuzzles.FpuzzlesWriter;
import org.shudu.formats.read.text.Sizes;

/** One puzzle to a line. */
public final class LineCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        return line(puzzle) + "\n";
    }

    /** The symbols if they say all, or else f-puzzles JSON. */
    public static String line(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        return puzzle.isClassic() && shape.size() >= Sizes.SMALLEST && shape.equals(Shape.ofSize(shape.size()))
                ? puzzle.givens().toString()
                : FpuzzlesWriter.write(Document.of(puzzle));
    }
}

package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** One puzzle to a line. */
public final class LineEncoder extends Encoder {
    private final Format format;

    LineEncoder(OutputStream output, Format format) {
        super(output);
        this.format = format;
    }

    /** The symbols if they say all, or else f-puzzles JSON. */
    public static String line(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        return puzzle.isClassic() && shape.size() >= 4 && shape.equals(Shape.ofSize(shape.size()))
                ? puzzle.givens().toString()
                : FpuzzlesEncoder.json(puzzle);
    }

    /** The 81 digits of a plain 9x9, with zeros for blanks. */
    static String digits(Puzzle puzzle, Format format) {
        new Capacity(format, puzzle).givensOnly().nineByNine();
        return puzzle.givens().toString().replace('.', '0');
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        print((format == Format.SDM ? digits(puzzle, format) : line(puzzle)) + "\n");
    }
}

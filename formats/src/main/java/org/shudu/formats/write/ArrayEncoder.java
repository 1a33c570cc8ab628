package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** An array of rows to a line, with zeros for blanks. It is JSON and Python alike. */
final class ArrayEncoder extends Encoder {
    ArrayEncoder(OutputStream output) {
        super(output);
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        new Capacity(Format.JSON, puzzle).givensOnly().usualBoxes();
        int size = puzzle.shape().size();
        int[] digits = puzzle.givens().toArray();
        int[][] rows = new int[size][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(digits, row * size, (row + 1) * size));
        print(Arrays.deepToString(rows).replace(" ", "") + "\n");
    }
}

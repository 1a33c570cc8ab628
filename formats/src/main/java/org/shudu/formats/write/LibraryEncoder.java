package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.StringJoiner;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** HoDoKu's library line for a bare position: the givens, and the candidates that are gone. */
final class LibraryEncoder extends Encoder {
    LibraryEncoder(OutputStream output) {
        super(output);
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        new Capacity(Format.HODOKU, puzzle).noRules().nineByNine();
        StringJoiner removed = new StringJoiner(" ");
        for (Cell cell : Candidates.cells(puzzle)) {
            for (int digit = 1; digit <= 9; digit++) {
                if (!puzzle.allowed(cell).contains(digit)) {
                    removed.add(Integer.toString(100 * digit + 10 * cell.row() + cell.column()));
                }
            }
        }
        print(":0000:x:" + puzzle.givens() + ":" + removed + "::\n");
    }
}

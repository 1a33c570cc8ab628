package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** OpenSudoku's first version, which every release of it imports. It holds only digits, so nothing needs escaping. */
final class OpenSudokuEncoder extends Encoder {
    OpenSudokuEncoder(OutputStream output) throws IOException {
        super(output);
        print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Puzzles</name>\n");
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        print("  <game data=\"" + LineEncoder.digits(puzzle, Format.OPENSUDOKU) + "\"/>\n");
    }

    @Override
    public void finish() throws IOException {
        print("</opensudoku>\n");
    }
}

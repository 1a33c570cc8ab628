package org.shudu.formats.codec;

import org.shudu.Puzzle;
import org.shudu.formats.Source;

/** OpenSudoku's first version, which every release of it imports. It holds only digits, so nothing needs escaping. */
public final class OpenSudokuCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        return "  <game data=\"" + SdmCodec.digits(puzzle) + "\"/>\n";
    }

    @Override
    String opening() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Puzzles</name>\n";
    }

    @Override
    String closing() {
        return "</opensudoku>\n";
    }
}

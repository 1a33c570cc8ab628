package org.shudu.formats.codec;

import org.shudu.Puzzle;
import org.shudu.formats.Source;

/** One 9x9 to a line, with zeros for blanks. */
public final class SdmCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        return digits(puzzle) + "\n";
    }

    static String digits(Puzzle puzzle) {
        new Capacity(puzzle).givensOnly().nineByNine();
        return puzzle.givens().toString().replace('.', '0');
    }
}

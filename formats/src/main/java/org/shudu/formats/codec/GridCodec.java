package org.shudu.formats.codec;

import org.shudu.Puzzle;
import org.shudu.formats.Source;

/** Rows of numbers. */
public final class GridCodec extends TextCodec {
    @Override
    String text(Puzzle puzzle, Source source) {
        new Capacity(puzzle).givensOnly().usualBoxes();
        int size = puzzle.shape().size();
        StringBuilder text = new StringBuilder();
        int column = 0;
        for (int digit : puzzle.givens().toArray()) {
            text.append(size > 9 && digit < 10 ? " " : "").append(digit).append(++column % size == 0 ? '\n' : ' ');
        }
        return text.toString();
    }

    @Override
    String separator() {
        return "\n";
    }
}

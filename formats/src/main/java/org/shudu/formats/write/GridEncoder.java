package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** A line for each row: numbers, SudoCue's .sdk, or Simple Sudoku's .ss. */
final class GridEncoder extends Encoder {
    private final Format format;

    GridEncoder(OutputStream output, Format format) {
        super(output);
        this.format = format;
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        Capacity capacity = new Capacity(format, puzzle).givensOnly().usualBoxes();
        if (format == Format.GRID) {
            printParagraph(numbers(puzzle.givens()));
            return;
        }
        capacity.nineByNine();
        String title = tame(source.title());
        StringBuilder text = new StringBuilder(format == Format.SDK && !title.isEmpty() ? "#D " + title + "\n" : "");
        String cells = puzzle.givens().toString();
        for (int end = 3; end <= cells.length(); end += 3) {
            text.append(cells, end - 3, end).append(end % 9 == 0 ? "\n" : format == Format.SS ? "|" : "");
            text.append(format == Format.SS && (end == 27 || end == 54) ? "-----------\n" : "");
        }
        printParagraph(text);
    }

    private static StringBuilder numbers(Grid grid) {
        int size = grid.shape().size();
        StringBuilder text = new StringBuilder();
        int column = 0;
        for (int digit : grid.toArray()) {
            text.append(size > 9 && digit < 10 ? " " : "").append(digit).append(++column % size == 0 ? '\n' : ' ');
        }
        return text;
    }
}

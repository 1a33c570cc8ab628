package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/**
 * Each cell's candidates, bare (.sdx) or in a frame. Digits that a peer's given rules out are left out, since other
 * programs tell a given by that; the solutions are the same.
 */
final class MarksEncoder extends Encoder {
    private static final int SIZE = 9;

    private final Format format;

    MarksEncoder(OutputStream output, Format format) {
        super(output);
        this.format = format;
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        Capacity capacity = new Capacity(format, puzzle).noRules().nineByNine();
        List<Cell> cells = Candidates.cells(puzzle);
        List<String> groups =
                cells.stream().map(cell -> group(puzzle, cell, cells)).toList();
        capacity.unless(groups.contains(""), "a cell with no candidate");
        printParagraph(format == Format.SDX ? bare(groups) : framed(groups));
    }

    private static String group(Puzzle puzzle, Cell cell, List<Cell> cells) {
        List<Integer> stated = Candidates.stated(puzzle, cell);
        List<Integer> left = new ArrayList<>(stated);
        for (Cell other : cells) {
            if (!other.equals(cell) && Candidates.arePeers(puzzle, cell, other)) {
                left.remove(Integer.valueOf(puzzle.givens().get(other)));
            }
        }
        // A group cannot be empty, so a contradiction is left for the reader to find.
        return (left.isEmpty() ? stated : left).stream().map(String::valueOf).collect(Collectors.joining());
    }

    private static StringBuilder bare(List<String> groups) {
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < groups.size(); start += SIZE) {
            text.append(String.join(" ", groups.subList(start, start + SIZE))).append('\n');
        }
        return text;
    }

    private static StringBuilder framed(List<String> groups) {
        int width = groups.stream().mapToInt(String::length).max().orElse(1) + 1;
        String border = ("+" + "-".repeat(3 * width + 1)).repeat(3) + "+\n";
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < groups.size(); index++) {
            String group = groups.get(index);
            text.append(index % (3 * SIZE) == 0 ? border : "").append(index % 3 == 0 ? "| " : "");
            text.append(group).append(" ".repeat(width - group.length())).append(index % SIZE == SIZE - 1 ? "|\n" : "");
        }
        return text.append(border);
    }
}

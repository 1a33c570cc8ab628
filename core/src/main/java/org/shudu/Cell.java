package org.shudu;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a grid, counted from 1 at the top left. Cells sort in reading order.
 *
 * @param row the row, from 1
 * @param column the column, from 1
 */
public record Cell(int row, int column) implements Comparable<Cell> {
    /** Held apart, since compiling it would slow the start of every run. */
    private static final class Name {
        static final Pattern PATTERN = Pattern.compile("[rR]([0-9]{1,2})[cC]([0-9]{1,2})");
    }

    /**
     * Checks the place.
     *
     * @throws IllegalArgumentException unless the row and column are 1 to 99
     */
    public Cell {
        if (row < 1 || column < 1 || row > Layout.MAX_SIDE || column > Layout.MAX_SIDE) {
            throw new InvalidArgumentException(Message.of("cell.out-of-range", Layout.MAX_SIDE, row, column));
        }
    }

    /**
     * Reads a name such as {@code r1c2}, in either case.
     *
     * @throws IllegalArgumentException if the text is not such a name
     */
    public static Cell parse(String name) {
        Matcher matcher = Name.PATTERN.matcher(name);
        if (!matcher.matches()) {
            throw new InvalidArgumentException(Message.of("cell.bad-name", name));
        }
        return new Cell(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
    }

    @Override
    public int compareTo(Cell other) {
        return row == other.row ? column - other.column : row - other.row;
    }

    /** Returns the cell's name, such as {@code r1c2}. */
    @Override
    public String toString() {
        return "r" + row + "c" + column;
    }
}

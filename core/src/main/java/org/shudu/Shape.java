package org.shudu;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a grid, given by its boxes: classic sudoku is 3 by 3. Boxes of one row add nothing to the rows, and so
 * make a Latin square.
 *
 * @param boxRows the height of a box
 * @param boxColumns the width of a box
 */
public record Shape(int boxRows, int boxColumns) {
    /** The most rows that a grid may have. */
    public static final int MAX_SIZE = 25;

    private static final Shape[] DEFAULTS = new Shape[MAX_SIZE + 1];

    static {
        for (int rows = 1; rows * rows <= MAX_SIZE; rows++) {
            for (int columns = rows; rows * columns <= MAX_SIZE; columns++) {
                DEFAULTS[rows * columns] = new Shape(rows, columns);
            }
        }
    }

    /**
     * Checks the shape.
     *
     * @throws IllegalArgumentException unless a box has 1 to 25 cells
     */
    public Shape {
        if (boxRows < 1 || boxColumns < 1 || (long) boxRows * boxColumns > MAX_SIZE) {
            throw new InvalidArgumentException(Message.of("shape.box-size", MAX_SIZE, boxRows, boxColumns));
        }
    }

    /**
     * Returns the usual shape for a number of rows: the squarest boxes, wider than tall.
     *
     * @throws IllegalArgumentException unless the size is 1 to 25
     */
    public static Shape ofSize(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new InvalidArgumentException(Message.of("shape.size", MAX_SIZE, size));
        }
        return DEFAULTS[size];
    }

    /**
     * Reads a box's rows and columns, such as {@code 2x3}.
     *
     * @throws IllegalArgumentException if the text is anything else, or a box would not have 1 to 25 cells
     */
    public static Shape parse(String text) {
        if (!text.matches("[0-9]{1,2}[xX×*][0-9]{1,2}")) {
            throw new InvalidArgumentException(Message.of("shape.bad-text", text));
        }
        String[] sides = text.split("[^0-9]", -1);
        return new Shape(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    /** Returns the number of rows, which is also the number of columns, boxes and digits. */
    public int size() {
        return boxRows * boxColumns;
    }

    /** Returns the number of cells. */
    public int cellCount() {
        return size() * size();
    }

    /** Returns every cell, in reading order. */
    public List<Cell> cells() {
        return IntStream.range(0, cellCount()).mapToObj(this::cellAt).toList();
    }

    /** Returns the shape as rows by columns, such as {@code 2x3}. */
    @Override
    public String toString() {
        return boxRows + "x" + boxColumns;
    }

    Cell cellAt(int index) {
        return new Cell(index / size() + 1, index % size() + 1);
    }
}

package org.shudu.formats;

import org.shudu.Grid;
import org.shudu.Shape;

/** Draws grids in plain text, for people. */
public final class Pictures {
    private Pictures() {}

    /** Returns the grid as framed rows of numbers, with dots for blanks and no line break at the end. */
    public static String of(Grid grid) {
        Shape shape = grid.shape();
        int width = shape.size() > 9 ? 3 : 2;
        String border = ("+" + "-".repeat(width * shape.boxColumns() + 1)).repeat(shape.boxRows()) + "+";
        StringBuilder picture = new StringBuilder(border);
        for (int row = 1; row <= shape.size(); row++) {
            picture.append("\n|");
            for (int column = 1; column <= shape.size(); column++) {
                int digit = grid.get(row, column);
                String text = digit == 0 ? "." : Integer.toString(digit);
                picture.append(" ".repeat(width - text.length())).append(text);
                picture.append(column % shape.boxColumns() == 0 ? " |" : "");
            }
            if (row == shape.size() || (row % shape.boxRows() == 0 && shape.boxRows() > 1)) {
                picture.append('\n').append(border);
            }
        }
        return picture.toString();
    }
}

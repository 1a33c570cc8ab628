package org.shudu.engine.making;

/** The four sides of a cell. */
final class Sides {
    private Sides() {}

    /** The cell beside this one in a direction from 0 to 3, or -1 at the edge. */
    static int beside(int cell, int direction, int size) {
        int row = cell / size + (direction == 0 ? -1 : direction == 1 ? 1 : 0);
        int column = cell % size + (direction == 2 ? -1 : direction == 3 ? 1 : 0);
        return row < 0 || column < 0 || row == size || column == size ? -1 : row * size + column;
    }
}

package org.shudu.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The rows, columns and boxes of one shape, as lists of cells. The arrays are shared: never write to them. */
public final class Houses {
    private static final Map<Integer, Houses> BY_SHAPE = new ConcurrentHashMap<>();

    private final int size;
    private final int[][] cells;
    private final int[][] housesOf;
    private final int[][] peers;

    private Houses(int boxRows, int boxColumns) {
        size = boxRows * boxColumns;
        cells = new int[3 * size][size];
        housesOf = new int[size * size][];
        for (int cell = 0; cell < housesOf.length; cell++) {
            int row = cell / size;
            int column = cell % size;
            int box = row / boxRows * boxRows + column / boxColumns;
            cells[row][column] = cell;
            cells[size + column][row] = cell;
            cells[2 * size + box][row % boxRows * boxColumns + column % boxColumns] = cell;
            housesOf[cell] = new int[] {row, size + column, 2 * size + box};
        }
        peers = new int[housesOf.length][];
        for (int cell = 0; cell < peers.length; cell++) {
            peers[cell] = findPeers(cell);
        }
    }

    /** The houses of grids whose boxes have this shape. */
    public static Houses of(int boxRows, int boxColumns) {
        return BY_SHAPE.computeIfAbsent(boxRows * 32 + boxColumns, key -> new Houses(boxRows, boxColumns));
    }

    private int[] findPeers(int cell) {
        boolean[] seen = new boolean[housesOf.length];
        seen[cell] = true;
        int[] found = new int[3 * size];
        int count = 0;
        for (int house : housesOf[cell]) {
            for (int peer : cells[house]) {
                if (!seen[peer]) {
                    seen[peer] = true;
                    found[count++] = peer;
                }
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }

    /** The number of rows, and of digits. */
    public int size() {
        return size;
    }

    /** The number of houses: rows come first, then columns, then boxes. */
    public int count() {
        return cells.length;
    }

    /** A house's cells, in reading order. */
    public int[] cells(int house) {
        return cells[house];
    }

    /** A cell's row, column and box. */
    public int[] housesOf(int cell) {
        return housesOf[cell];
    }

    /** The other cells that share a house with this one, in reading order. */
    public int[] peers(int cell) {
        return peers[cell];
    }
}

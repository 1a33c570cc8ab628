package org.shudu.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The houses of a grid, which each hold every digit once, as lists of cells; and the peers of each cell, which differ
 * from it. The arrays are shared: never write to them.
 */
public final class Houses {
    private static final Map<Integer, Houses> BY_SHAPE = new ConcurrentHashMap<>();

    private final int size;
    private final int[][] cells;
    private final int[][] housesOf;
    private final int[][] peers;

    private Houses(int size, int[][] cells, int[][] housesOf, int[][] peers) {
        this.size = size;
        this.cells = cells;
        this.housesOf = housesOf;
        this.peers = peers;
    }

    /** The rows, columns and boxes of grids whose boxes have this shape. */
    public static Houses of(int boxRows, int boxColumns) {
        return BY_SHAPE.computeIfAbsent(boxRows * 32 + boxColumns, key -> classic(boxRows, boxColumns));
    }

    /** Any houses, and each cell's peers, which must include the other cells of its houses. */
    public static Houses of(int size, int[][] cells, BitSet[] peers) {
        int[][] housesOf = new int[size * size][0];
        for (int house = 0; house < cells.length; house++) {
            for (int cell : cells[house]) {
                housesOf[cell] = Arrays.copyOf(housesOf[cell], housesOf[cell].length + 1);
                housesOf[cell][housesOf[cell].length - 1] = house;
            }
        }
        int[][] peerLists = new int[peers.length][];
        for (int cell = 0; cell < peers.length; cell++) {
            peerLists[cell] = new int[peers[cell].cardinality()];
            for (int index = 0, peer = -1; index < peerLists[cell].length; index++) {
                peer = peers[cell].nextSetBit(peer + 1);
                peerLists[cell][index] = peer;
            }
        }
        return new Houses(size, cells, housesOf, peerLists);
    }

    private static Houses classic(int boxRows, int boxColumns) {
        int size = boxRows * boxColumns;
        int[][] cells = new int[3 * size][size];
        BitSet[] peers = new BitSet[size * size];
        for (int cell = 0; cell < peers.length; cell++) {
            int row = cell / size;
            int column = cell % size;
            int box = row / boxRows * boxRows + column / boxColumns;
            cells[row][column] = cell;
            cells[size + column][row] = cell;
            cells[2 * size + box][row % boxRows * boxColumns + column % boxColumns] = cell;
            peers[cell] = new BitSet();
        }
        for (int[] house : cells) {
            for (int cell : house) {
                for (int peer : house) {
                    peers[cell].set(peer, peer != cell);
                }
            }
        }
        return of(size, cells, peers);
    }

    /** The number of rows, and of digits. */
    public int size() {
        return size;
    }

    /** The number of houses: rows come first, then columns, then boxes or whatever else there is. */
    public int count() {
        return cells.length;
    }

    /** A house's cells, in reading order. */
    public int[] cells(int house) {
        return cells[house];
    }

    /** A cell's houses: its row, its column, and its box or others. */
    public int[] housesOf(int cell) {
        return housesOf[cell];
    }

    /** The cells that must differ from this one, in reading order. */
    public int[] peers(int cell) {
        return peers[cell];
    }
}

package org.shudu;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** A symmetry of the pattern of a puzzle's givens. */
public enum Symmetry {
    /** No symmetry. */
    NONE(0b0000_0001),
    /** The same upside down, as in most newspapers. */
    ROTATE180(0b0000_1001),
    /** The same after a quarter turn. */
    ROTATE90(0b0110_1001),
    /** The left half mirrors the right. */
    MIRROR(0b0000_0011),
    /** The top half mirrors the bottom. */
    FLIP(0b0000_0101),
    /** Both of those. */
    MIRROR_FLIP(0b0000_1111),
    /** Mirrored in the diagonal from the top left. */
    DIAGONAL(0b0001_0001),
    /** Mirrored in the diagonal from the top right. */
    ANTI_DIAGONAL(0b1000_0001),
    /** Every turn and mirror of a square. */
    DIHEDRAL(0b1111_1111);

    /** A bit for each move that keeps the pattern. In a move's number, 1 mirrors, 2 flips and 4 transposes. */
    private final int moves;

    Symmetry(int moves) {
        this.moves = moves;
    }

    /** The groups of cells that are given or blank together. */
    int[][] groups(int size) {
        return IntStream.range(0, size * size)
                .mapToObj(cell -> images(cell, size))
                .filter(group -> group.length > 0)
                .toArray(int[][]::new);
    }

    /** The cells that this one is moved to; or none, unless it is the first of them. */
    private int[] images(int cell, int size) {
        int[] images = new int[8];
        for (int move = 0; move < images.length; move++) {
            int column = (move & 1) == 0 ? cell % size : size - 1 - cell % size;
            int row = (move & 2) == 0 ? cell / size : size - 1 - cell / size;
            images[move] =
                    (moves >> move & 1) == 0 ? cell : (move & 4) == 0 ? row * size + column : column * size + row;
        }
        int[] group = Arrays.stream(images).distinct().sorted().toArray();
        return group[0] == cell ? group : new int[0];
    }

    /** Returns the name in lower case with hyphens, such as {@code anti-diagonal}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.blend;
import static org.shudu.search.kernel.TriadPlanes.DEAD;
import static org.shudu.search.kernel.TriadPlanes.GUESSED;
import static org.shudu.search.kernel.TriadPlanes.OPEN;
import static org.shudu.search.kernel.TriadPlanes.RECEIVE;
import static org.shudu.search.kernel.TriadPlanes.SEVERAL;
import static org.shudu.search.kernel.TriadPlanes.THREE;
import static org.shudu.search.kernel.TriadPlanes.UNTRIED;

/** Moves grids into and out of some {@link TriadPlanes}, and branches from lane to lane. Each costs the same for one lane as for all. */
abstract class Transfer {
    final TriadPlanes planes;
    final long[] words;

    Transfer(TriadPlanes planes) {
        this.planes = planes;
        words = planes.words;
    }

    /** Starts the lanes that are to load on the grids that were packed for them. */
    final void load() {
        transpose();
        startCells();
        for (int digit = 0; digit < 9; digit++) {
            findGivens(digit);
            placeGivens(digit);
        }
    }

    /** Packs each solved lane's grid. */
    final void unload() {
        encode();
        transpose();
    }

    /**
     * Gives each lane that is to receive the earliest guess of the lane so far below it in its long, wrapping round. The giver
     * forgets that guess. The receiver becomes a dead copy with no other guess, and so goes back to it in this very round.
     */
    final void handOver(int distance) {
        copyLanes(0, GUESSED, distance);
        copyLanes(OPEN, THREE, distance);
        splitDepths(distance);
        for (int word = 0; word < planes.width; word++) {
            long receiving = planes.get(RECEIVE, word);
            copyEarliestDigits(word, receiving, distance);
            planes.rise(word, Long.rotateRight(receiving, distance));
            planes.deepen(word, receiving);
            planes.set(DEAD, word, planes.get(DEAD, word) | receiving);
        }
    }

    private void copyEarliestDigits(int word, long receiving, int distance) {
        long giving = Long.rotateRight(receiving, distance);
        for (int level = 0; giving != 0; level++) {
            long earliest = giving & planes.atDepth(word, level + 1);
            long lanes = Long.rotateLeft(earliest, distance);
            giving ^= earliest;
            for (int plane = UNTRIED; plane < UNTRIED + 9; plane++) {
                long untried = Long.rotateLeft(planes.get(plane + 9 * level, word), distance);
                planes.set(plane, word, blend(planes.get(plane, word), untried, lanes));
            }
        }
        long one = 0;
        long several = 0;
        for (int plane = UNTRIED; plane < UNTRIED + 9; plane++) {
            several |= one & planes.get(plane, word);
            one |= planes.get(plane, word);
        }
        planes.set(SEVERAL, word, several);
    }

    /** Turns each square of grids, so that a long holds part of one grid and not one bit of 64, or back. */
    private void transpose() {
        swapBlocks(16, 0x00000000FFFFFFFFL, 0x0000FFFF0000FFFFL);
        swapBlocks(4, 0x00FF00FF00FF00FFL, 0x0F0F0F0F0F0F0F0FL);
        swapBlocks(1, 0x3333333333333333L, 0x5555555555555555L);
    }

    /** Writes each cell's digit in binary. */
    abstract void encode();

    /** Frees the blank cells, and puts every cell at depth 0. */
    abstract void startCells();

    /** Finds the cells where a digit is given. */
    abstract void findGivens(int digit);

    /** Starts the digit's triads from those. Two in one box leave it none. */
    abstract void placeGivens(int digit);

    /** Copies a range of planes from the givers to the receivers. */
    abstract void copyLanes(int from, int to, int distance);

    /** Takes one from each depth of the giver's cells. In the receiver, all that came after the guess are at depth 1. */
    abstract void splitDepths(int distance);

    /**
     * In each pair of planes that are twice the distance apart, swaps the first's bits outside the wide mask with the second's
     * inside it. Then does the same at the distance itself, with the narrow mask.
     */
    abstract void swapBlocks(int distance, long wide, long narrow);
}

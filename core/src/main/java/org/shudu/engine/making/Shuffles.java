package org.shudu.engine.making;

import java.util.SplittableRandom;

/** Random orders. */
public final class Shuffles {
    private Shuffles() {}

    /** The numbers below a count, in a random order. */
    public static int[] below(int count, SplittableRandom random) {
        int[] order = new int[count];
        for (int index = 1; index < count; index++) {
            int other = random.nextInt(index + 1);
            order[index] = order[other];
            order[other] = index;
        }
        return order;
    }

    /** One of a mask's bits. */
    static int anyBit(int mask, SplittableRandom random) {
        int rest = mask;
        for (int skipped = random.nextInt(Integer.bitCount(mask)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Integer.lowestOneBit(rest);
    }

    /** The cell beside this one in a direction from 0 to 3, or -1 at the edge. */
    static int beside(int cell, int direction, int size) {
        int row = cell / size + (direction == 0 ? -1 : direction == 1 ? 1 : 0);
        int column = cell % size + (direction == 2 ? -1 : direction == 3 ? 1 : 0);
        return row < 0 || column < 0 || row == size || column == size ? -1 : row * size + column;
    }
}

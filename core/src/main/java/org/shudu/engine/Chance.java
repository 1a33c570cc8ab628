package org.shudu.engine;

import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Random choices. They use whole numbers throughout, so that they are exactly fair. */
public final class Chance {
    private Chance() {}

    /** The generator of one task among many, which depends on neither the threads nor the order that they run in. */
    public static SplittableRandom forTask(long seed, long task) {
        return new SplittableRandom(new SplittableRandom(new SplittableRandom(seed).nextLong() + task).nextLong());
    }

    /** An index below {@code count}, in proportion to its weight. */
    public static int pick(int count, IntToLongFunction weight, SplittableRandom random) {
        long total = 0;
        for (int index = 0; index < count; index++) {
            total += weight.applyAsLong(index);
        }
        int index = -1;
        for (long rest = random.nextLong(total); rest >= 0; ) {
            rest -= weight.applyAsLong(++index);
        }
        return index;
    }

    /** A permutation of 0 to {@code size - 1} that shuffles these members and leaves the rest in place. */
    public static int[] shuffling(int size, int[] members, SplittableRandom random) {
        int[] order = IntStream.range(0, size).toArray();
        for (int last = members.length - 1; last > 0; last--) {
            int other = members[random.nextInt(last + 1)];
            int moved = order[members[last]];
            order[members[last]] = order[other];
            order[other] = moved;
        }
        return order;
    }
}

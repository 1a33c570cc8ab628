package org.shudu.engine.kernel;

import static org.shudu.engine.kernel.Planes.BACKTRACK;
import static org.shudu.engine.kernel.Planes.DEAD;
import static org.shudu.engine.kernel.Planes.DEPTH;
import static org.shudu.engine.kernel.Planes.DEPTH_BITS;
import static org.shudu.engine.kernel.Planes.GUESS;
import static org.shudu.engine.kernel.Planes.LOAD;
import static org.shudu.engine.kernel.Planes.MOVING;
import static org.shudu.engine.kernel.Planes.RETRIED;
import static org.shudu.engine.kernel.Planes.UNSOLVED;

import java.util.Arrays;
import org.shudu.engine.Meter;

/**
 * Runs a depth-first search in each lane of some {@link Planes}. In each round, the lanes that are stuck guess, and those
 * that are dead or solved backtrack. Moving grids in and out costs the same for one lane as for all, so lanes wait for
 * that until their waiting has cost as much.
 */
final class LaneKernel {
    /** With no more grids than this to work on, a round costs more than the scalar kernel's steps for them all. */
    static final int FEW = 12;

    private static final int ROUNDS_PER_CHECK = 256;

    /** Several times what the hardest known puzzles need. */
    private static final int MOST_ROUNDS = 16_384;

    private final Planes planes;
    private final int[] gridOf;
    private final int[] startedAt;

    /** A bit for each lane: searching; solved, and waiting for its solution to be read; read, and due to backtrack. */
    private final long[] searching;

    private final long[] unread;
    private final long[] read;

    private int nextGrid;
    private int round;

    LaneKernel(Planes planes) {
        this.planes = planes;
        gridOf = new int[planes.width * Long.SIZE];
        startedAt = new int[gridOf.length];
        searching = new long[planes.width];
        unread = new long[planes.width];
        read = new long[planes.width];
    }

    /** Answers the grids of the batch, but for the last few and any that goes too deep: it puts those back. */
    void run(Batch batch, Meter meter) {
        Arrays.fill(searching, 0);
        Arrays.fill(unread, 0);
        Arrays.fill(read, 0);
        nextGrid = 0;
        int waited = 0;
        for (round = 0; nextGrid < batch.size() || count(searching) + count(unread) > FEW; round++) {
            if (round % ROUNDS_PER_CHECK == 0) {
                meter.check();
                planes.align();
                dropOverdue(batch);
            }
            waited += nextGrid < batch.size() ? gridOf.length - count(searching) : count(unread);
            if (waited >= gridOf.length || count(searching) <= FEW) {
                unload(batch);
                load(batch);
                waited = 0;
            }
            advance(batch);
        }
        unload(batch);
        for (int word = 0; word < planes.width; word++) {
            putBack(batch, word, searching[word]);
        }
    }

    private void advance(Batch batch) {
        planes.infer();
        for (int word = 0; word < planes.width; word++) {
            order(batch, word);
        }
        planes.branch();
        for (int word = 0; word < planes.width; word++) {
            putBack(batch, word, deepen(word, planes.get(GUESS, word) | planes.get(RETRIED, word)));
        }
    }

    /** Tells 64 lanes what to do next. */
    private void order(Batch batch, int word) {
        long dead = planes.get(DEAD, word) & searching[word];
        long alive = searching[word] & ~dead;
        long solved = alive & ~planes.get(UNSOLVED, word);
        planes.set(GUESS, word, alive & ~solved & ~planes.get(MOVING, word));
        long back = dead | read[word];
        for (long lanes = solved & ~read[word]; lanes != 0; lanes &= lanes - 1) {
            int grid = gridOf[lane(word, lanes)];
            long lane = lanes & -lanes;
            if (batch.keepsNext(grid)) {
                unread[word] |= lane;
                searching[word] &= ~lane;
            } else if (batch.add(grid)) {
                back |= lane;
            } else {
                searching[word] &= ~lane;
            }
        }
        read[word] = 0;
        long guessed = guessed(word);
        searching[word] &= ~back | guessed;
        planes.set(BACKTRACK, word, back & guessed);
        long borrow = back & guessed;
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            planes.set(bit, word, planes.get(bit, word) ^ borrow);
            borrow &= planes.get(bit, word);
        }
    }

    /** The lanes with a guess to go back to. */
    private long guessed(int word) {
        long lanes = 0;
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            lanes |= planes.get(bit, word);
        }
        return lanes;
    }

    /** Adds one to the depth of these lanes, and returns those whose depth overflows. */
    private long deepen(int word, long lanes) {
        long carry = lanes;
        for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
            planes.set(bit, word, planes.get(bit, word) ^ carry);
            carry &= ~planes.get(bit, word);
        }
        return carry;
    }

    private void dropOverdue(Batch batch) {
        for (int word = 0; word < planes.width; word++) {
            for (long lanes = searching[word]; lanes != 0; lanes &= lanes - 1) {
                if (round - startedAt[lane(word, lanes)] > MOST_ROUNDS) {
                    searching[word] ^= lanes & -lanes;
                    batch.giveUp(gridOf[lane(word, lanes)]);
                }
            }
            read[word] &= searching[word];
        }
    }

    private void putBack(Batch batch, int word, long lanes) {
        searching[word] &= ~lanes;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            batch.putBack(gridOf[lane(word, rest)]);
        }
    }

    private void unload(Batch batch) {
        if (count(unread) == 0) {
            return;
        }
        planes.encode();
        planes.transpose();
        for (int word = 0; word < planes.width; word++) {
            long guessed = guessed(word);
            for (long lanes = unread[word]; lanes != 0; lanes &= lanes - 1) {
                int lane = lane(word, lanes);
                if (batch.add(gridOf[lane], PackedGrids.read(planes, lane))) {
                    read[word] |= lanes & -lanes & guessed;
                }
            }
            searching[word] |= read[word];
            unread[word] = 0;
        }
    }

    private void load(Batch batch) {
        if (nextGrid == batch.size()) {
            return;
        }
        for (int word = 0; word < planes.width; word++) {
            long idle = ~searching[word];
            for (long lanes = idle; lanes != 0 && nextGrid < batch.size(); lanes &= lanes - 1) {
                int lane = lane(word, lanes);
                PackedGrids.write(planes, lane, batch.take(nextGrid));
                gridOf[lane] = nextGrid++;
                startedAt[lane] = round;
                searching[word] |= lanes & -lanes;
            }
            planes.set(LOAD, word, idle);
            for (int bit = DEPTH; bit < DEPTH + DEPTH_BITS; bit++) {
                planes.set(bit, word, planes.get(bit, word) & ~idle);
            }
        }
        planes.transpose();
        planes.decode();
    }

    /** The first of some lanes. */
    private static int lane(int word, long lanes) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(lanes);
    }

    private static int count(long[] lanes) {
        int count = 0;
        for (long word : lanes) {
            count += Long.bitCount(word);
        }
        return count;
    }
}

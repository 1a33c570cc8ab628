package org.shudu.search.kernel;

import static org.shudu.search.kernel.TriadPlanes.BACKTRACK;
import static org.shudu.search.kernel.TriadPlanes.DEAD;
import static org.shudu.search.kernel.TriadPlanes.GUESS;
import static org.shudu.search.kernel.TriadPlanes.LOAD;
import static org.shudu.search.kernel.TriadPlanes.MOVING;
import static org.shudu.search.kernel.TriadPlanes.RECEIVE;
import static org.shudu.search.kernel.TriadPlanes.SEVERAL;
import static org.shudu.search.kernel.TriadPlanes.UNSOLVED;

import java.util.Arrays;
import org.shudu.runtime.Meter;

/**
 * Runs a depth-first search in each lane of some {@link TriadPlanes}. In each round, the lanes that are stuck guess, and those
 * that are dead or solved backtrack. Moving grids in or out costs the same for one lane as for all, so lanes wait for that
 * until their waiting has cost as much: about half a round to load, and a third to unload. When no grid is left to load, busy lanes hand branches to idle
 * ones, so that the hardest grids do not finish alone.
 */
final class LaneKernel {
    /** With no more grids than this to work on, a round costs more than the scalar kernel's steps for them all. */
    static final int FEW = 12;

    private static final int ROUNDS_PER_CHECK = 256;

    /** For one grid, in all its lanes: several times what the hardest known puzzles need. */
    private static final int MOST_ROUNDS = 16_384;

    /** Each hand-over pairs the lanes at another distance, this much further than the last. */
    private static final int DISTANCE_STEP = 23;

    private final LaneSteps steps;
    private final TriadPlanes planes;
    private final int[] gridOf;

    /** A bit for each lane that holds a grid. */
    private final long[] busy;

    /** A bit for each lane whose solution is yet to be kept. Until then, rounds leave it as it is. */
    private final long[] unread;

    private int nextGrid;
    private int handOvers;

    /** The rounds that lanes have waited, in all, for a grid and to have their solution read. */
    private int waitedToLoad;

    private int waitedToUnload;

    LaneKernel(LaneSteps steps) {
        this.steps = steps;
        planes = steps.planes();
        gridOf = new int[planes.width * Long.SIZE];
        busy = new long[planes.width];
        unread = new long[planes.width];
    }

    /** Answers the grids of the batch, but for any that goes too deep and perhaps the last few: it puts those back.
     * Returns the rounds that it took. */
    int run(Batch batch, Meter meter) {
        Arrays.fill(busy, 0);
        nextGrid = 0;
        handOvers = 0;
        int[] roundsSpent = new int[batch.size()];
        int round = 0;
        for (; nextGrid < batch.size() || count(busy) > (handOvers > 0 ? 0 : FEW); round++) {
            if (round % ROUNDS_PER_CHECK == 0) {
                meter.check();
                steps.inference().align();
                dropOverdue(batch, roundsSpent);
            }
            advance(batch);
        }
        for (int word = 0; word < planes.width; word++) {
            putBack(batch, word, busy[word]);
        }
        return round;
    }

    private void advance(Batch batch) {
        for (int word = 0; word < planes.width; word++) {
            busy[word] &= handOvers > 0 ? stillSought(batch, word) : -1;
            planes.clearDepth(word, ~busy[word]);
        }
        waitedToLoad += gridOf.length - count(busy);
        if (nextGrid < batch.size() && 2 * waitedToLoad >= gridOf.length) {
            load(batch);
        }
        steps.inference().infer();
        // Smallest first is an order that only one lane can keep.
        if (nextGrid == batch.size() && !batch.isOrdered() && 2 * count(busy) <= gridOf.length) {
            handOver();
        }
        for (int word = 0; word < planes.width; word++) {
            unread[word] = wanted(batch, word);
        }
        waitedToUnload += count(unread);
        if (3 * waitedToUnload >= count(busy) && count(unread) > 0) {
            unload(batch);
        }
        for (int word = 0; word < planes.width; word++) {
            order(batch, word);
        }
        steps.branching().branch(batch.isOrdered());
    }

    /** The busy lanes whose grid has not been ended by another lane. */
    private long stillSought(Batch batch, int word) {
        long sought = 0;
        for (long lanes = busy[word]; lanes != 0; lanes &= lanes - 1) {
            sought |= batch.seeksMore(gridOf[lane(word, lanes)]) ? lanes & -lanes : 0;
        }
        return sought;
    }

    private long solved(int word) {
        return busy[word] & ~planes.get(DEAD, word) & ~planes.get(UNSOLVED, word);
    }

    private long open(int word) {
        return busy[word] & ~planes.get(DEAD, word) & planes.get(UNSOLVED, word);
    }

    /** The solved lanes whose solution must be kept. */
    private long wanted(Batch batch, int word) {
        long wanted = 0;
        for (long lanes = solved(word); lanes != 0; lanes &= lanes - 1) {
            wanted |= batch.keepsNext(gridOf[lane(word, lanes)]) ? lanes & -lanes : 0;
        }
        return wanted;
    }

    /** Tells 64 lanes what to do next. */
    private void order(Batch batch, int word) {
        long guessing = open(word) & ~planes.get(MOVING, word);
        long solved = solved(word) & ~unread[word];
        for (long lanes = solved; lanes != 0; lanes &= lanes - 1) {
            int grid = gridOf[lane(word, lanes)];
            busy[word] ^= batch.seeksMore(grid) && batch.add(grid) ? 0 : lanes & -lanes;
        }
        long ended = planes.get(DEAD, word) | solved;
        busy[word] &= ~(ended & planes.atDepth(word, 0));
        planes.set(GUESS, word, guessing);
        planes.set(BACKTRACK, word, busy[word] & ended);
        planes.rise(word, busy[word] & ended & ~planes.get(SEVERAL, word));
        putBack(batch, word, planes.deepen(word, guessing));
    }

    private void handOver() {
        int distance = 1 + handOvers * DISTANCE_STEP % (Long.SIZE - 1);
        long anyGiver = 0;
        for (int word = 0; word < planes.width; word++) {
            long giving = open(word) & ~planes.atDepth(word, 0) & ~Long.rotateRight(busy[word], distance);
            for (long lanes = giving; lanes != 0; lanes &= lanes - 1) {
                gridOf[lane(word, Long.rotateLeft(lanes & -lanes, distance))] = gridOf[lane(word, lanes)];
            }
            planes.set(RECEIVE, word, Long.rotateLeft(giving, distance));
            busy[word] |= planes.get(RECEIVE, word);
            anyGiver |= giving;
        }
        if (anyGiver != 0) {
            handOvers++;
            steps.transfer().handOver(distance);
        }
    }

    /** Charges each lane's grid with all the rounds since the last check. */
    private void dropOverdue(Batch batch, int[] roundsSpent) {
        for (int word = 0; word < planes.width; word++) {
            for (long lanes = busy[word]; lanes != 0; lanes &= lanes - 1) {
                int grid = gridOf[lane(word, lanes)];
                roundsSpent[grid] += ROUNDS_PER_CHECK;
                if (roundsSpent[grid] > MOST_ROUNDS) {
                    busy[word] ^= lanes & -lanes;
                    batch.giveUp(grid);
                }
            }
        }
    }

    private void putBack(Batch batch, int word, long lanes) {
        busy[word] &= ~lanes;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            batch.putBack(gridOf[lane(word, rest)]);
        }
    }

    private void load(Batch batch) {
        waitedToLoad = 0;
        for (int word = 0; word < planes.width; word++) {
            long idle = ~busy[word];
            for (long lanes = idle; lanes != 0 && nextGrid < batch.size(); lanes &= lanes - 1) {
                load(batch, lane(word, lanes));
            }
            planes.set(LOAD, word, idle);
        }
        steps.transfer().load();
    }

    private void load(Batch batch, int lane) {
        PackedGrids.pack(batch.take(nextGrid), planes.words, planes.gridOf(lane), gridOf.length);
        gridOf[lane] = nextGrid++;
        busy[lane / Long.SIZE] |= 1L << lane;
    }

    private void unload(Batch batch) {
        waitedToUnload = 0;
        steps.transfer().unload();
        for (int word = 0; word < planes.width; word++) {
            for (; unread[word] != 0; unread[word] &= unread[word] - 1) {
                int lane = lane(word, unread[word]);
                batch.keep(gridOf[lane], planes.words, planes.gridOf(lane), gridOf.length);
            }
        }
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

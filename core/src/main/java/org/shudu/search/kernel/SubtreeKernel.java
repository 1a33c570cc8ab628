package org.shudu.search.kernel;

import java.util.Arrays;
import org.shudu.runtime.Meter;
import org.shudu.search.kernel.Kernels.Lanes;

/**
 * Searches one puzzle in all the lanes. A step takes the top nodes of a {@link TreePart}, splits them, infers in the children,
 * and packs those that live back on the stack: a depth-first search 512 nodes wide, in which no lane has to backtrack.
 *
 * <p>Narrower planes take the same nodes in several parts, so the search is the same at any width.
 */
final class SubtreeKernel {
    static final int NODES = 512;

    /** Inference stops when no more than one child in so many is still moving. The others go on after their next split. */
    private static final int CALM = 5;

    /** A turn ends early once so many sheets of solutions are waiting. */
    private static final int MOST_SOLVED = 32;

    final Lanes lanes;
    private final NodeSplitter[] parts;

    /** By part and long, the lanes that hold a living child. */
    private final long[][] lefts;

    private final long[][] rights;
    private final int[] counts;

    /** The parts that hold any node in this step. */
    private int used;

    SubtreeKernel(Lanes lanes) {
        this.lanes = lanes;
        NodeSplitter first = newForks(lanes);
        int width = first.left.width;
        parts = new NodeSplitter[NODES / Long.SIZE / width];
        Arrays.setAll(parts, part -> part == 0 ? first : newForks(lanes));
        lefts = new long[parts.length][width];
        rights = new long[parts.length][width];
        counts = new int[width];
    }

    private static NodeSplitter newForks(Lanes lanes) {
        return lanes == Lanes.VECTOR ? new VectorSplitter() : new ScalarSplitter();
    }

    /** Takes a turn of so many steps at most, and learns from one step in so many, since that doubles its cost. */
    void advance(TreePart share, int steps, int stepsPerLesson, Meter meter) {
        for (NodeSplitter forks : parts) {
            forks.left.align();
            forks.right.align();
        }
        for (int step = 1; step <= steps && share.open.size() > 0 && share.solved.size() < MOST_SOLVED; step++) {
            meter.check();
            boolean learning = step % stepsPerLesson == 0;
            split(share);
            grow(share, rights, learning);
            grow(share, lefts, learning);
            if (learning) {
                share.ranking.sort();
            }
        }
    }

    private void split(TreePart share) {
        for (used = 0; used < parts.length && share.open.size() > 0; used++) {
            NodeSplitter forks = parts[used];
            share.open.pop(forks.left, lefts[used]);
            forks.count();
            forks.choose(share.ranking.choices, share.ranking.tooLarge);
            forks.split();
            for (int word = 0; word < counts.length; word++) {
                rights[used][word] = lefts[used][word] & ~forks.get(NodeSplitter.FULL, word);
            }
        }
    }

    /** Infers in the children on one side, and keeps those that live. */
    private void grow(TreePart share, long[][] alive, boolean learning) {
        int born = 0;
        for (int part = 0; part < used; part++) {
            for (long lanes : alive[part]) {
                born += Long.bitCount(lanes);
            }
        }
        while (CALM * infer(share, alive, learning) > born) {
            for (int part = 0; part < used; part++) {
                NodeSplitter.fix(children(part, alive));
            }
        }
        for (int part = 0; part < used; part++) {
            keep(share, parts[part], children(part, alive), alive[part]);
        }
    }

    private CandidatePlanes children(int part, long[][] side) {
        return side == lefts ? parts[part].left : parts[part].right;
    }

    /** Takes a round, drops the children that die, and returns how many are still moving. */
    private int infer(TreePart share, long[][] alive, boolean learning) {
        int moving = 0;
        for (int part = 0; part < used; part++) {
            CandidatePlanes children = children(part, alive);
            children.infer();
            if (learning) {
                parts[part].review(children);
            }
            for (int word = 0; word < children.width; word++) {
                long dead = alive[part][word] & children.get(CandidatePlanes.DEAD, word);
                if (learning) {
                    share.ranking.learn(parts[part], word, dead);
                }
                alive[part][word] ^= dead;
                moving += Long.bitCount(alive[part][word] & children.get(CandidatePlanes.MOVING, word));
            }
        }
        return moving;
    }

    private void keep(TreePart share, NodeSplitter forks, CandidatePlanes children, long[] alive) {
        for (int word = 0; word < children.width; word++) {
            long open = alive[word] & children.get(CandidatePlanes.UNSOLVED, word);
            if (open != alive[word]) {
                share.solved.add(new TreePart.Solved(children, word, alive[word] ^ open));
            }
            forks.planMoves(word, open);
            counts[word] = Long.bitCount(open);
        }
        forks.pack(children);
        share.open.push(children, counts);
    }
}

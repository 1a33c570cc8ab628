package org.shudu.search.kernel;

import static jdk.incubator.vector.LongVector.broadcast;
import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.shudu.search.kernel.CandidatePlanes.LOOSE;
import static org.shudu.search.kernel.CandidatePlanes.UNCLAIMED;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.VectorPlanes.SPECIES;
import static org.shudu.search.kernel.VectorPlanes.WIDTH;
import static org.shudu.search.kernel.VectorPlanes.at;

import jdk.incubator.vector.LongVector;

/** {@link ScalarSplitter} with a vector for each long. */
final class VectorSplitter extends NodeSplitter {
    VectorSplitter() {
        super(new VectorCandidates(), new VectorCandidates());
    }

    @Override
    void count() {
        long[] parents = left.words;
        int base = left.base;
        for (int choice = 0; choice < CHOICES; choice++) {
            LongVector none = broadcast(SPECIES, 0L);
            LongVector one = none;
            LongVector two = none;
            LongVector three = none;
            LongVector four = none;
            LongVector five = none;
            for (int member = 0; member < 9; member++) {
                LongVector candidate = fromArray(SPECIES, parents, base + MEMBERS[9 * choice + member] * WIDTH);
                five = five.or(four.and(candidate));
                four = four.or(three.and(candidate));
                three = three.or(two.and(candidate));
                two = two.or(one.and(candidate));
                one = one.or(candidate);
            }
            two.intoArray(words, (TWO + choice) * WIDTH);
            three.intoArray(words, (THREE + choice) * WIDTH);
            four.intoArray(words, (FOUR + choice) * WIDTH);
            five.intoArray(words, (FIVE + choice) * WIDTH);
            none.intoArray(words, (CHOSEN + choice) * WIDTH);
        }
    }

    @Override
    void choose(int[] choices, int[] tooLarge) {
        LongVector waiting = broadcast(SPECIES, -1L);
        for (int rank = 0; rank < choices.length; rank++) {
            int chosen = (CHOSEN + choices[rank]) * WIDTH;
            LongVector taken = waiting.and(fromArray(SPECIES, words, (TWO + choices[rank]) * WIDTH))
                    .and(fromArray(SPECIES, words, tooLarge[rank] * WIDTH).not());
            fromArray(SPECIES, words, chosen).or(taken).intoArray(words, chosen);
            waiting = waiting.lanewise(XOR, taken);
        }
        waiting.intoArray(words, FULL * WIDTH);
    }

    @Override
    void review(CandidatePlanes children) {
        long[] planes = children.words;
        int base = children.base;
        for (int choice = 0; choice < CHOICES; choice++) {
            LongVector one = broadcast(SPECIES, 0L);
            LongVector two = one;
            for (int member = 0; member < 9; member++) {
                LongVector candidate = fromArray(SPECIES, planes, base + MEMBERS[9 * choice + member] * WIDTH);
                two = two.or(one.and(candidate));
                one = one.or(candidate);
            }
            two.intoArray(words, (STILL_OPEN + choice) * WIDTH);
        }
    }

    @Override
    void split() {
        long[] lefts = left.words;
        long[] rights = right.words;
        LongVector waiting = broadcast(SPECIES, -1L);
        for (int cell = 0; cell < CELLS; cell++) {
            int leftCell = at(left, cell);
            int rightCell = at(right, cell);
            int row = (CHOSEN + HOUSES[3 * cell]) * WIDTH;
            int column = (CHOSEN + HOUSES[3 * cell + 1]) * WIDTH;
            int box = (CHOSEN + HOUSES[3 * cell + 2]) * WIDTH;
            LongVector own = fromArray(SPECIES, words, (CHOSEN + cell) * WIDTH);
            LongVector before = waiting;
            for (int digit = 0; digit < 9; digit++) {
                LongVector candidate = fromArray(SPECIES, lefts, leftCell + digit * CELLS * WIDTH);
                LongVector taken = own.or(fromArray(SPECIES, words, row + digit * WIDTH))
                        .or(fromArray(SPECIES, words, column + digit * WIDTH))
                        .or(fromArray(SPECIES, words, box + digit * WIDTH))
                        .and(candidate)
                        .and(waiting);
                candidate.lanewise(XOR, taken).intoArray(rights, rightCell + digit * CELLS * WIDTH);
                waiting = waiting.lanewise(XOR, taken);
            }
            LongVector here = before.lanewise(XOR, waiting);
            for (int digit = 0; digit < 9; digit++) {
                fromArray(SPECIES, lefts, leftCell + digit * CELLS * WIDTH)
                        .lanewise(XOR, here.and(fromArray(SPECIES, rights, rightCell + digit * CELLS * WIDTH)))
                        .intoArray(lefts, leftCell + digit * CELLS * WIDTH);
            }
            LongVector open = fromArray(SPECIES, words, (TWO + cell) * WIDTH);
            open.and(here.not()).intoArray(lefts, leftCell + LOOSE * WIDTH);
            open.and(here.not().or(fromArray(SPECIES, words, (THREE + cell) * WIDTH)))
                    .intoArray(rights, rightCell + LOOSE * WIDTH);
            broadcast(SPECIES, -1L).intoArray(lefts, leftCell + UNCLAIMED * WIDTH);
            broadcast(SPECIES, -1L).intoArray(rights, rightCell + UNCLAIMED * WIDTH);
        }
    }

    @Override
    void pack(CandidatePlanes children) {
        long[] planes = children.words;
        int base = children.base;
        LongVector by1 = fromArray(SPECIES, words, MOVES * WIDTH);
        LongVector by2 = fromArray(SPECIES, words, (MOVES + 1) * WIDTH);
        LongVector by4 = fromArray(SPECIES, words, (MOVES + 2) * WIDTH);
        LongVector by8 = fromArray(SPECIES, words, (MOVES + 3) * WIDTH);
        LongVector by16 = fromArray(SPECIES, words, (MOVES + 4) * WIDTH);
        LongVector by32 = fromArray(SPECIES, words, (MOVES + 5) * WIDTH);
        for (int plane = 0; plane < CANDIDATES; plane++) {
            LongVector lanes = fromArray(SPECIES, planes, base + plane * WIDTH);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 1), by1);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 2), by2);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 4), by4);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 8), by8);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 16), by16);
            lanes = lanes.bitwiseBlend(lanes.lanewise(LSHR, 32), by32);
            lanes.intoArray(planes, base + plane * WIDTH);
        }
    }
}

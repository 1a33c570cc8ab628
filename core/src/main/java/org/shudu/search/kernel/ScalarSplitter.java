package org.shudu.search.kernel;

import static org.shudu.search.kernel.CandidatePlanes.LOOSE;
import static org.shudu.search.kernel.CandidatePlanes.UNCLAIMED;
import static org.shudu.search.kernel.Planes.CELLS;

/** The steps of {@link NodeSplitter} on 64 lanes, in plain longs. */
final class ScalarSplitter extends NodeSplitter {
    ScalarSplitter() {
        super(new ScalarCandidates(), new ScalarCandidates());
    }

    @Override
    void count() {
        for (int choice = 0; choice < CHOICES; choice++) {
            long one = 0;
            long two = 0;
            long three = 0;
            long four = 0;
            long five = 0;
            for (int member = 0; member < 9; member++) {
                long candidate = left.words[MEMBERS[9 * choice + member]];
                five |= four & candidate;
                four |= three & candidate;
                three |= two & candidate;
                two |= one & candidate;
                one |= candidate;
            }
            words[TWO + choice] = two;
            words[THREE + choice] = three;
            words[FOUR + choice] = four;
            words[FIVE + choice] = five;
            words[CHOSEN + choice] = 0;
        }
    }

    @Override
    void choose(int[] choices, int[] tooLarge) {
        long waiting = -1;
        for (int rank = 0; rank < choices.length; rank++) {
            long taken = waiting & words[TWO + choices[rank]] & ~words[tooLarge[rank]];
            words[CHOSEN + choices[rank]] |= taken;
            waiting ^= taken;
        }
        words[FULL] = waiting;
    }

    @Override
    void review(CandidatePlanes children) {
        for (int choice = 0; choice < CHOICES; choice++) {
            long one = 0;
            long two = 0;
            for (int member = 0; member < 9; member++) {
                long candidate = children.words[MEMBERS[9 * choice + member]];
                two |= one & candidate;
                one |= candidate;
            }
            words[STILL_OPEN + choice] = two;
        }
    }

    @Override
    void split() {
        long waiting = -1;
        for (int cell = 0; cell < CELLS; cell++) {
            int row = CHOSEN + HOUSES[3 * cell];
            int column = CHOSEN + HOUSES[3 * cell + 1];
            int box = CHOSEN + HOUSES[3 * cell + 2];
            long own = words[CHOSEN + cell];
            long before = waiting;
            for (int digit = 0; digit < 9; digit++) {
                long candidate = left.words[digit * CELLS + cell];
                long taken =
                        candidate & waiting & (own | words[row + digit] | words[column + digit] | words[box + digit]);
                right.words[digit * CELLS + cell] = candidate ^ taken;
                waiting ^= taken;
            }
            long here = before ^ waiting;
            for (int digit = 0; digit < 9; digit++) {
                left.words[digit * CELLS + cell] ^= here & right.words[digit * CELLS + cell];
            }
            left.words[LOOSE + cell] = words[TWO + cell] & ~here;
            right.words[LOOSE + cell] = words[TWO + cell] & (~here | words[THREE + cell]);
            left.words[UNCLAIMED + cell] = -1;
            right.words[UNCLAIMED + cell] = -1;
        }
    }

    @Override
    void pack(CandidatePlanes children) {
        for (int plane = 0; plane < CANDIDATES; plane++) {
            long lanes = children.words[plane];
            for (int bit = 0; bit < MOVE_BITS; bit++) {
                lanes ^= words[MOVES + bit] & (lanes ^ lanes >>> (1 << bit));
            }
            children.words[plane] = lanes;
        }
    }
}

package org.shudu.search.kernel;

/** The steps of {@link CandidatePlanes} on 64 lanes, in plain longs. */
final class ScalarCandidates extends CandidatePlanes {
    ScalarCandidates() {
        super(1);
    }

    @Override
    void findPlaces(int digit) {
        for (int box = 0; box < 9; box++) {
            long unplaced = -1;
            for (int row = 0; row < 3; row++) {
                for (int column = 0; column < 3; column++) {
                    int cell = box + row * DOWN + column * ACROSS;
                    long place = words[digit + cell] & words[UNCLAIMED + cell];
                    words[PLACES + cell] = place;
                    unplaced &= ~place | words[LOOSE + cell];
                }
            }
            for (int row = 0; row < 3; row++) {
                long triad = 0;
                for (int column = 0; column < 3; column++) {
                    int cell = box + row * DOWN + column * ACROSS;
                    words[PLACES + cell] &= unplaced | ~words[LOOSE + cell];
                    triad |= words[PLACES + cell];
                }
                words[ROW_TRIADS + box + row * NEXT] = triad;
            }
        }
    }

    @Override
    void findRowTriads() {
        for (int box = 0; box < 9; box++) {
            long left = words[COLUMN_TRIADS + box];
            long centre = words[COLUMN_TRIADS + box + NEXT];
            long right = words[COLUMN_TRIADS + box + 2 * NEXT];
            for (int row = 0; row < 3; row++) {
                int at = PLACES + box + row * DOWN;
                words[ROW_TRIADS + box + row * NEXT] =
                        (words[at] & left) | (words[at + ACROSS] & centre) | (words[at + 2 * ACROSS] & right);
            }
        }
    }

    @Override
    void findColumnTriads() {
        for (int box = 0; box < 9; box++) {
            long top = words[ROW_TRIADS + box];
            long middle = words[ROW_TRIADS + box + NEXT];
            long bottom = words[ROW_TRIADS + box + 2 * NEXT];
            for (int column = 0; column < 3; column++) {
                int at = PLACES + box + column * ACROSS;
                words[COLUMN_TRIADS + box + column * NEXT] =
                        (words[at] & top) | (words[at + DOWN] & middle) | (words[at + 2 * DOWN] & bottom);
            }
        }
    }

    @Override
    void match(int triads, int nextGroup, int nextBox) {
        for (int group = 0; group < 3; group++) {
            int first = triads + group * nextGroup;
            int second = first + nextBox;
            int third = second + nextBox;
            long first0 = words[first];
            long first1 = words[first + NEXT];
            long first2 = words[first + 2 * NEXT];
            long second0 = words[second];
            long second1 = words[second + NEXT];
            long second2 = words[second + 2 * NEXT];
            long third0 = words[third];
            long third1 = words[third + NEXT];
            long third2 = words[third + 2 * NEXT];
            words[first] = first0 & ((second1 & third2) | (second2 & third1));
            words[first + NEXT] = first1 & ((second0 & third2) | (second2 & third0));
            words[first + 2 * NEXT] = first2 & ((second0 & third1) | (second1 & third0));
            words[second] = second0 & ((first1 & third2) | (first2 & third1));
            words[second + NEXT] = second1 & ((first0 & third2) | (first2 & third0));
            words[second + 2 * NEXT] = second2 & ((first0 & third1) | (first1 & third0));
            words[third] = third0 & ((first1 & second2) | (first2 & second1));
            words[third + NEXT] = third1 & ((first0 & second2) | (first2 & second0));
            words[third + 2 * NEXT] = third2 & ((first0 & second1) | (first1 & second0));
        }
    }

    @Override
    void claim(int digit) {
        long alive = -1;
        for (int box = 0; box < 9; box++) {
            int rows = ROW_TRIADS + box;
            int columns = COLUMN_TRIADS + box;
            alive &= words[columns] | words[columns + NEXT] | words[columns + 2 * NEXT];
            long several = majority(words[rows], words[rows + NEXT], words[rows + 2 * NEXT])
                    | majority(words[columns], words[columns + NEXT], words[columns + 2 * NEXT]);
            for (int row = 0; row < 3; row++) {
                long triad = words[rows + row * NEXT];
                for (int column = 0; column < 3; column++) {
                    int cell = box + row * DOWN + column * ACROSS;
                    long place = words[PLACES + cell] & triad & words[columns + column * NEXT];
                    words[UNCLAIMED + cell] &= several | ~place;
                    words[digit + cell] &= place | ~words[LOOSE + cell];
                }
            }
        }
        words[DEAD] |= ~alive;
    }

    @Override
    void tally() {
        long dead = words[DEAD];
        long unsolved = 0;
        long moving = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            long loose = words[LOOSE + cell];
            long unclaimed = words[UNCLAIMED + cell];
            long shared = unclaimed | ~loose;
            long one = 0;
            long two = 0;
            // The digits after a claim dropped the cell, so the highest that is left made it.
            for (int digit = 8; digit >= 0; digit--) {
                long candidate = words[digit * CELLS + cell] & (shared | ~one);
                words[digit * CELLS + cell] = candidate;
                two |= one & candidate;
                one |= candidate;
            }
            words[OPEN + cell] = loose & two;
            dead |= ~one | (unclaimed & ~loose);
            unsolved |= loose;
            moving |= loose & ~two;
        }
        words[DEAD] = dead;
        words[UNSOLVED] = unsolved;
        words[MOVING] = moving;
    }
}

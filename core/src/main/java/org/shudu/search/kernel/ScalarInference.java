package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
import static org.shudu.search.kernel.Planes.majority;
import static org.shudu.search.kernel.TriadPlanes.COLUMNS;
import static org.shudu.search.kernel.TriadPlanes.COLUMN_TRIAD;
import static org.shudu.search.kernel.TriadPlanes.DEAD;
import static org.shudu.search.kernel.TriadPlanes.FOUR;
import static org.shudu.search.kernel.TriadPlanes.FREE;
import static org.shudu.search.kernel.TriadPlanes.MOVING;
import static org.shudu.search.kernel.TriadPlanes.NEWS;
import static org.shudu.search.kernel.TriadPlanes.OPEN;
import static org.shudu.search.kernel.TriadPlanes.PER_DIGIT;
import static org.shudu.search.kernel.TriadPlanes.PLACED;
import static org.shudu.search.kernel.TriadPlanes.ROWS;
import static org.shudu.search.kernel.TriadPlanes.ROW_TRIAD;
import static org.shudu.search.kernel.TriadPlanes.THREE;
import static org.shudu.search.kernel.TriadPlanes.UNSOLVED;

/** The steps of {@link Inference} on 64 lanes, in plain longs. */
final class ScalarInference extends Inference {
    ScalarInference(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void narrowRows(int digit) {
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long placed = words[own + PLACED];
            long left = words[own + COLUMNS];
            long centre = words[own + COLUMNS + NEXT];
            long right = words[own + COLUMNS + 2 * NEXT];
            words[own + ROWS] &= placed
                    | (left & words[box + FREE])
                    | (centre & words[box + FREE + ACROSS])
                    | (right & words[box + FREE + 2 * ACROSS]);
            words[own + ROWS + NEXT] &= placed
                    | (left & words[box + FREE + DOWN])
                    | (centre & words[box + FREE + DOWN + ACROSS])
                    | (right & words[box + FREE + DOWN + 2 * ACROSS]);
            words[own + ROWS + 2 * NEXT] &= placed
                    | (left & words[box + FREE + 2 * DOWN])
                    | (centre & words[box + FREE + 2 * DOWN + ACROSS])
                    | (right & words[box + FREE + 2 * DOWN + 2 * ACROSS]);
        }
    }

    @Override
    void narrowColumns(int digit) {
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long placed = words[own + PLACED];
            long top = words[own + ROWS];
            long middle = words[own + ROWS + NEXT];
            long bottom = words[own + ROWS + 2 * NEXT];
            words[own + COLUMNS] &= placed
                    | (top & words[box + FREE])
                    | (middle & words[box + FREE + DOWN])
                    | (bottom & words[box + FREE + 2 * DOWN]);
            words[own + COLUMNS + NEXT] &= placed
                    | (top & words[box + FREE + ACROSS])
                    | (middle & words[box + FREE + DOWN + ACROSS])
                    | (bottom & words[box + FREE + 2 * DOWN + ACROSS]);
            words[own + COLUMNS + 2 * NEXT] &= placed
                    | (top & words[box + FREE + 2 * ACROSS])
                    | (middle & words[box + FREE + DOWN + 2 * ACROSS])
                    | (bottom & words[box + FREE + 2 * DOWN + 2 * ACROSS]);
        }
    }

    @Override
    void match(int triads, int nextGroup, int nextBox) {
        long dead = words[DEAD];
        for (int group = 0; group < 3; group++) {
            int first = triads + group * nextGroup;
            int second = triads + group * nextGroup + nextBox;
            int third = triads + group * nextGroup + 2 * nextBox;
            long first0 = words[first];
            long first1 = words[first + NEXT];
            long first2 = words[first + 2 * NEXT];
            long second0 = words[second];
            long second1 = words[second + NEXT];
            long second2 = words[second + 2 * NEXT];
            long third0 = words[third];
            long third1 = words[third + NEXT];
            long third2 = words[third + 2 * NEXT];
            long beside0 = (second1 & third2) | (second2 & third1);
            long beside1 = (second0 & third2) | (second2 & third0);
            long beside2 = (second0 & third1) | (second1 & third0);
            long failed = ~((first0 & beside0) | (first1 & beside1) | (first2 & beside2));
            // A lane that fails keeps its triads, since they say where the digit is placed.
            dead |= failed;
            words[first] = first0 & (failed | beside0);
            words[first + NEXT] = first1 & (failed | beside1);
            words[first + 2 * NEXT] = first2 & (failed | beside2);
            words[second] = second0 & (failed | (first1 & third2) | (first2 & third1));
            words[second + NEXT] = second1 & (failed | (first0 & third2) | (first2 & third0));
            words[second + 2 * NEXT] = second2 & (failed | (first0 & third1) | (first1 & third0));
            words[third] = third0 & (failed | (first1 & second2) | (first2 & second1));
            words[third + NEXT] = third1 & (failed | (first0 & second2) | (first2 & second0));
            words[third + 2 * NEXT] = third2 & (failed | (first0 & second1) | (first1 & second0));
        }
        words[DEAD] = dead;
    }

    @Override
    void claim(int digit) {
        long fresh = 0;
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long left = words[own + COLUMNS];
            long centre = words[own + COLUMNS + NEXT];
            long right = words[own + COLUMNS + 2 * NEXT];
            long top = words[own + ROWS];
            long middle = words[own + ROWS + NEXT];
            long bottom = words[own + ROWS + 2 * NEXT];
            long alone = ~(majority(top, middle, bottom) | majority(left, centre, right));
            fresh |= alone & ~words[own + PLACED];
            words[own + PLACED] = alone;
            words[box + FREE] &= ~(alone & top & left);
            words[box + FREE + ACROSS] &= ~(alone & top & centre);
            words[box + FREE + 2 * ACROSS] &= ~(alone & top & right);
            words[box + FREE + DOWN] &= ~(alone & middle & left);
            words[box + FREE + DOWN + ACROSS] &= ~(alone & middle & centre);
            words[box + FREE + DOWN + 2 * ACROSS] &= ~(alone & middle & right);
            words[box + FREE + 2 * DOWN] &= ~(alone & bottom & left);
            words[box + FREE + 2 * DOWN + ACROSS] &= ~(alone & bottom & centre);
            words[box + FREE + 2 * DOWN + 2 * ACROSS] &= ~(alone & bottom & right);
        }
        words[digit + NEWS] = fresh;
    }

    @Override
    void countCandidates() {
        long dead = words[DEAD];
        for (int cell = 0; cell < CELLS; cell++) {
            int row = ROW_TRIAD[cell];
            int column = COLUMN_TRIAD[cell];
            long one = words[row] & words[column];
            long two = words[row + PER_DIGIT] & words[column + PER_DIGIT];
            long three = words[row + 2 * PER_DIGIT] & words[column + 2 * PER_DIGIT];
            long four = words[row + 3 * PER_DIGIT] & words[column + 3 * PER_DIGIT];
            long five = words[row + 4 * PER_DIGIT] & words[column + 4 * PER_DIGIT];
            long six = words[row + 5 * PER_DIGIT] & words[column + 5 * PER_DIGIT];
            long seven = words[row + 6 * PER_DIGIT] & words[column + 6 * PER_DIGIT];
            long eight = words[row + 7 * PER_DIGIT] & words[column + 7 * PER_DIGIT];
            long nine = words[row + 8 * PER_DIGIT] & words[column + 8 * PER_DIGIT];
            // Adders, each of three bits: the count is an odd one and some pairs.
            long lowOdd = one ^ two ^ three;
            long middleOdd = four ^ five ^ six;
            long highOdd = seven ^ eight ^ nine;
            long lowPair = majority(one, two, three);
            long middlePair = majority(four, five, six);
            long highPair = majority(seven, eight, nine);
            long odd = lowOdd ^ middleOdd ^ highOdd;
            long oddPair = majority(lowOdd, middleOdd, highOdd);
            long anyPair = lowPair | middlePair | highPair;
            long twoPairs = majority(lowPair, middlePair, highPair) | (anyPair & oddPair);
            long several = anyPair | oddPair;
            words[cell + OPEN] = several & words[cell + FREE];
            words[cell + THREE] = twoPairs | (several & odd);
            words[cell + FOUR] = twoPairs;
            dead |= words[cell + FREE] & ~(several | odd);
        }
        words[DEAD] = dead;
    }

    @Override
    void tally() {
        long anyOpen = 0;
        long anyFree = 0;
        long one = 0;
        long two = 0;
        long three = 0;
        for (int digit = 0; digit < 9; digit++) {
            long news = words[digit + NEWS];
            three |= two & news;
            two |= one & news;
            one |= news;
        }
        for (int cell = 0; cell < CELLS; cell++) {
            long news = words[cell + FREE] ^ words[cell + OPEN];
            anyFree |= words[cell + FREE];
            anyOpen |= words[cell + OPEN];
            three |= two & news;
            two |= one & news;
            one |= news;
        }
        words[UNSOLVED] = anyFree;
        words[MOVING] = three | ~anyOpen;
    }
}

package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
import static org.shudu.search.kernel.Planes.READING_ORDER;
import static org.shudu.search.kernel.Planes.blend;
import static org.shudu.search.kernel.Planes.majority;
import static org.shudu.search.kernel.TriadPlanes.BACKTRACK;
import static org.shudu.search.kernel.TriadPlanes.BETTER;
import static org.shudu.search.kernel.TriadPlanes.COLUMNS;
import static org.shudu.search.kernel.TriadPlanes.DEPTH;
import static org.shudu.search.kernel.TriadPlanes.DEPTH_BITS;
import static org.shudu.search.kernel.TriadPlanes.FIXED_AT;
import static org.shudu.search.kernel.TriadPlanes.FOUR;
import static org.shudu.search.kernel.TriadPlanes.FREE;
import static org.shudu.search.kernel.TriadPlanes.GUESS;
import static org.shudu.search.kernel.TriadPlanes.GUESSED;
import static org.shudu.search.kernel.TriadPlanes.OPEN;
import static org.shudu.search.kernel.TriadPlanes.PER_DIGIT;
import static org.shudu.search.kernel.TriadPlanes.PLACED;
import static org.shudu.search.kernel.TriadPlanes.ROWS;
import static org.shudu.search.kernel.TriadPlanes.SETTLED;
import static org.shudu.search.kernel.TriadPlanes.SEVERAL;
import static org.shudu.search.kernel.TriadPlanes.TARGET;
import static org.shudu.search.kernel.TriadPlanes.TARGET_BOX;
import static org.shudu.search.kernel.TriadPlanes.TARGET_COLUMN;
import static org.shudu.search.kernel.TriadPlanes.TARGET_ROW;
import static org.shudu.search.kernel.TriadPlanes.THREE;
import static org.shudu.search.kernel.TriadPlanes.TRIED;
import static org.shudu.search.kernel.TriadPlanes.UNTRIED;

/** The steps of {@link Branching} on 64 lanes, in plain longs. */
final class ScalarBranching extends Branching {
    ScalarBranching(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void rankCells() {
        // The best rank so far, in binary: a pair, three at most, then the count of open cells.
        long bestPair = 0;
        long bestFew = 0;
        long bestFours = 0;
        long bestTwos = 0;
        long bestOnes = 0;
        for (int position = 0; position < 9; position++) {
            int firstAt = apart(position, 1, 1);
            int secondAt = apart(position, 1, 2);
            int thirdAt = apart(position, 2, 1);
            int fourthAt = apart(position, 2, 2);
            for (int box = 0; box < 9; box++) {
                int cell = position * 9 + box;
                long first = words[firstAt + box + OPEN];
                long second = words[secondAt + box + OPEN];
                long third = words[thirdAt + box + OPEN];
                long fourth = words[fourthAt + box + OPEN];
                long odd = first ^ second ^ third;
                long most = majority(first, second, third);
                long ones = odd ^ fourth;
                long twos = most ^ (odd & fourth);
                long fours = most & odd & fourth;
                long few = ~words[cell + FOUR];
                long pair = ~words[cell + THREE];
                long better = ones | ~bestOnes;
                better = blend(better, twos, twos ^ bestTwos);
                better = blend(better, fours, fours ^ bestFours);
                better = blend(better, few, few ^ bestFew);
                better = blend(better, pair, pair ^ bestPair) & words[cell + OPEN];
                words[cell + BETTER] = better;
                bestOnes = blend(bestOnes, ones, better);
                bestTwos = blend(bestTwos, twos, better);
                bestFours = blend(bestFours, fours, better);
                bestFew |= better & few;
                bestPair |= better & pair;
            }
        }
    }

    @Override
    void findFirstOpen() {
        long none = -1;
        for (int cell : READING_ORDER) {
            long first = none & words[cell + OPEN];
            words[cell + BETTER] = first;
            none ^= first;
        }
    }

    @Override
    void settle() {
        long guessing = words[GUESS];
        long back = words[BACKTRACK];
        long again = words[SEVERAL];
        for (int cell = CELLS - 1; cell >= 0; cell--) {
            // Fixed at a greater depth; or at this one, if the guess keeps its depth for a further digit.
            long later = again;
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                long fixedAt = words[cell + FIXED_AT + bit * CELLS];
                later = blend(later, fixedAt, fixedAt ^ words[DEPTH + bit]);
            }
            long undone = back & later;
            long loose = undone | words[cell + FREE];
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                words[cell + FIXED_AT + bit * CELLS] =
                        blend(words[cell + FIXED_AT + bit * CELLS], words[DEPTH + bit], loose);
            }
            long chosen = guessing & words[cell + BETTER];
            guessing ^= chosen;
            long guessed = words[cell + GUESSED];
            long target = chosen | (guessed & undone);
            long open = undone | words[cell + OPEN];
            words[cell + GUESSED] = chosen | (guessed & (again | ~undone));
            words[cell + TARGET] = target;
            words[cell + FREE] = open ^ target;
            words[cell + SETTLED] = (back | loose) & ~open;
        }
    }

    @Override
    void aim() {
        for (int plane = TARGET_ROW; plane < TRIED; plane++) {
            words[plane] = 0;
        }
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int first = row * DOWN + column * ACROSS;
                long here = 0;
                for (int box = 0; box < 9; box++) {
                    long target = words[first + TARGET + box];
                    words[TARGET_BOX + box] |= target;
                    here |= target;
                }
                words[TARGET_ROW + row] |= here;
                words[TARGET_COLUMN + column] |= here;
            }
        }
    }

    @Override
    void listCandidates() {
        long top = words[TARGET_ROW];
        long middle = words[TARGET_ROW + 1];
        long left = words[TARGET_COLUMN];
        long centre = words[TARGET_COLUMN + 1];
        for (int digit = 0; digit < 9; digit++) {
            long candidate = 0;
            for (int box = 0; box < 9; box++) {
                int own = digit * PER_DIGIT + box;
                long row = blend(
                        blend(words[own + ROWS + 2 * NEXT], words[own + ROWS + NEXT], middle), words[own + ROWS], top);
                long column = blend(
                        blend(words[own + COLUMNS + 2 * NEXT], words[own + COLUMNS + NEXT], centre),
                        words[own + COLUMNS],
                        left);
                candidate |= row & column & words[box + TARGET_BOX];
            }
            words[digit + TRIED] = candidate;
        }
    }

    @Override
    void takeDigit(int levels) {
        long push = words[GUESS];
        long pop = words[BACKTRACK] & ~words[SEVERAL];
        long waiting = push | words[BACKTRACK];
        long one = 0;
        long several = 0;
        for (int digit = 0; digit < 9; digit++) {
            long above = words[digit + UNTRIED];
            long level = words[digit + UNTRIED + 9];
            long rest = blend(above, words[digit + TRIED], push);
            long tried = rest & waiting;
            waiting ^= tried;
            rest = blend(rest ^ tried, level, pop);
            several |= one & rest;
            one |= rest;
            words[digit + TRIED] = tried;
            words[digit + UNTRIED] = rest;
            for (int depth = 1; depth < levels; depth++) {
                int here = digit + 9 * depth;
                long below = words[here + UNTRIED + 9];
                words[here + UNTRIED] = blend(blend(level, above, push), below, pop);
                above = level;
                level = below;
            }
        }
        words[SEVERAL] = several;
    }

    @Override
    void placeSettled(int digit) {
        long back = words[BACKTRACK];
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long top = words[own + ROWS];
            long middle = words[own + ROWS + NEXT];
            long bottom = words[own + ROWS + 2 * NEXT];
            long left = words[own + COLUMNS];
            long centre = words[own + COLUMNS + NEXT];
            long right = words[own + COLUMNS + 2 * NEXT];
            long topLeft = words[box + SETTLED];
            long topCentre = words[box + SETTLED + ACROSS];
            long topRight = words[box + SETTLED + 2 * ACROSS];
            long middleLeft = words[box + SETTLED + DOWN];
            long middleCentre = words[box + SETTLED + DOWN + ACROSS];
            long middleRight = words[box + SETTLED + DOWN + 2 * ACROSS];
            long bottomLeft = words[box + SETTLED + 2 * DOWN];
            long bottomCentre = words[box + SETTLED + 2 * DOWN + ACROSS];
            long bottomRight = words[box + SETTLED + 2 * DOWN + 2 * ACROSS];
            long inTop = top & ((left & topLeft) | (centre & topCentre) | (right & topRight));
            long inMiddle = middle & ((left & middleLeft) | (centre & middleCentre) | (right & middleRight));
            long inBottom = bottom & ((left & bottomLeft) | (centre & bottomCentre) | (right & bottomRight));
            long inLeft = left & ((top & topLeft) | (middle & middleLeft) | (bottom & bottomLeft));
            long inCentre = centre & ((top & topCentre) | (middle & middleCentre) | (bottom & bottomCentre));
            long inRight = right & ((top & topRight) | (middle & middleRight) | (bottom & bottomRight));
            long settled = inTop | inMiddle | inBottom;
            long placed = words[own + PLACED];
            long reopened = back & ~(placed & settled);
            words[own + ROWS] = reopened | (top & ~(inMiddle | inBottom));
            words[own + ROWS + NEXT] = reopened | (middle & ~(inTop | inBottom));
            words[own + ROWS + 2 * NEXT] = reopened | (bottom & ~(inTop | inMiddle));
            words[own + COLUMNS] = reopened | (left & ~(inCentre | inRight));
            words[own + COLUMNS + NEXT] = reopened | (centre & ~(inLeft | inRight));
            words[own + COLUMNS + 2 * NEXT] = reopened | (right & ~(inLeft | inCentre));
            words[own + PLACED] = (placed | settled) & ~reopened;
        }
    }

    @Override
    void placeTarget(int digit) {
        long tried = words[digit + TRIED];
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long here = tried & words[box + TARGET_BOX];
            words[own + PLACED] |= here;
            words[own + ROWS] &= ~here | words[TARGET_ROW];
            words[own + ROWS + NEXT] &= ~here | words[TARGET_ROW + 1];
            words[own + ROWS + 2 * NEXT] &= ~here | words[TARGET_ROW + 2];
            words[own + COLUMNS] &= ~here | words[TARGET_COLUMN];
            words[own + COLUMNS + NEXT] &= ~here | words[TARGET_COLUMN + 1];
            words[own + COLUMNS + 2 * NEXT] &= ~here | words[TARGET_COLUMN + 2];
        }
    }
}

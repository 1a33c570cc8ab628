package org.shudu.search.kernel;

import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
import static org.shudu.search.kernel.Planes.blend;
import static org.shudu.search.kernel.Planes.spread;
import static org.shudu.search.kernel.TriadPlanes.BINARY;
import static org.shudu.search.kernel.TriadPlanes.COLUMNS;
import static org.shudu.search.kernel.TriadPlanes.COLUMN_TRIAD;
import static org.shudu.search.kernel.TriadPlanes.DEPTH_BITS;
import static org.shudu.search.kernel.TriadPlanes.FIXED_AT;
import static org.shudu.search.kernel.TriadPlanes.FREE;
import static org.shudu.search.kernel.TriadPlanes.GIVEN;
import static org.shudu.search.kernel.TriadPlanes.GRIDS;
import static org.shudu.search.kernel.TriadPlanes.GRID_PLANES;
import static org.shudu.search.kernel.TriadPlanes.GUESSED;
import static org.shudu.search.kernel.TriadPlanes.LOAD;
import static org.shudu.search.kernel.TriadPlanes.PER_DIGIT;
import static org.shudu.search.kernel.TriadPlanes.PLACED;
import static org.shudu.search.kernel.TriadPlanes.RECEIVE;
import static org.shudu.search.kernel.TriadPlanes.ROWS;
import static org.shudu.search.kernel.TriadPlanes.ROW_TRIAD;

/** The steps of {@link Transfer} on 64 lanes, in plain longs. */
final class ScalarTransfer extends Transfer {
    ScalarTransfer(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void encode() {
        for (int index = 0; index < CELLS; index++) {
            int row = ROW_TRIAD[index];
            int column = COLUMN_TRIAD[index];
            long one = words[row] & words[column];
            long two = words[row + PER_DIGIT] & words[column + PER_DIGIT];
            long three = words[row + 2 * PER_DIGIT] & words[column + 2 * PER_DIGIT];
            long four = words[row + 3 * PER_DIGIT] & words[column + 3 * PER_DIGIT];
            long five = words[row + 4 * PER_DIGIT] & words[column + 4 * PER_DIGIT];
            long six = words[row + 5 * PER_DIGIT] & words[column + 5 * PER_DIGIT];
            long seven = words[row + 6 * PER_DIGIT] & words[column + 6 * PER_DIGIT];
            long eight = words[row + 7 * PER_DIGIT] & words[column + 7 * PER_DIGIT];
            long nine = words[row + 8 * PER_DIGIT] & words[column + 8 * PER_DIGIT];
            int bits = BINARY[index];
            words[bits] = one | three | five | seven | nine;
            words[bits + 1] = two | three | six | seven;
            words[bits + 2] = four | five | six | seven;
            words[bits + 3] = eight | nine;
        }
    }

    @Override
    void startCells() {
        long load = words[LOAD];
        for (int cell = 0; cell < CELLS; cell++) {
            int bits = BINARY[cell];
            long given = words[bits] | words[bits + 1] | words[bits + 2] | words[bits + 3];
            words[cell + FREE] = blend(words[cell + FREE], ~given, load);
            words[cell + GUESSED] &= ~load;
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                words[cell + FIXED_AT + bit * CELLS] &= ~load;
            }
        }
    }

    @Override
    void findGivens(int digit) {
        long ones = spread(digit + 1, 0);
        long twos = spread(digit + 1, 1);
        long fours = spread(digit + 1, 2);
        long eights = spread(digit + 1, 3);
        for (int index = 0; index < CELLS; index++) {
            int bits = BINARY[index];
            long other = (ones ^ words[bits])
                    | (twos ^ words[bits + 1])
                    | (fours ^ words[bits + 2])
                    | (eights ^ words[bits + 3]);
            words[index + GIVEN] = ~other;
        }
    }

    @Override
    void placeGivens(int digit) {
        long load = words[LOAD];
        for (int box = 0; box < 9; box++) {
            int own = digit * PER_DIGIT + box;
            long topLeft = words[box + GIVEN];
            long topCentre = words[box + GIVEN + ACROSS];
            long topRight = words[box + GIVEN + 2 * ACROSS];
            long middleLeft = words[box + GIVEN + DOWN];
            long middleCentre = words[box + GIVEN + DOWN + ACROSS];
            long middleRight = words[box + GIVEN + DOWN + 2 * ACROSS];
            long bottomLeft = words[box + GIVEN + 2 * DOWN];
            long bottomCentre = words[box + GIVEN + 2 * DOWN + ACROSS];
            long bottomRight = words[box + GIVEN + 2 * DOWN + 2 * ACROSS];
            long top = topLeft | topCentre | topRight;
            long middle = middleLeft | middleCentre | middleRight;
            long bottom = bottomLeft | bottomCentre | bottomRight;
            long left = topLeft | middleLeft | bottomLeft;
            long centre = topCentre | middleCentre | bottomCentre;
            long right = topRight | middleRight | bottomRight;
            words[own + ROWS] = blend(words[own + ROWS], ~(middle | bottom), load);
            words[own + ROWS + NEXT] = blend(words[own + ROWS + NEXT], ~(top | bottom), load);
            words[own + ROWS + 2 * NEXT] = blend(words[own + ROWS + 2 * NEXT], ~(top | middle), load);
            words[own + COLUMNS] = blend(words[own + COLUMNS], ~(centre | right), load);
            words[own + COLUMNS + NEXT] = blend(words[own + COLUMNS + NEXT], ~(left | right), load);
            words[own + COLUMNS + 2 * NEXT] = blend(words[own + COLUMNS + 2 * NEXT], ~(left | centre), load);
            words[own + PLACED] = blend(words[own + PLACED], top | middle | bottom, load);
        }
    }

    @Override
    void copyLanes(int from, int to, int distance) {
        long receiving = words[RECEIVE];
        for (int plane = from; plane < to; plane++) {
            long lanes = words[plane];
            words[plane] = blend(lanes, Long.rotateLeft(lanes, distance), receiving);
        }
    }

    @Override
    void splitDepths(int distance) {
        long receiving = words[RECEIVE];
        long giving = Long.rotateLeft(receiving, Long.SIZE - distance);
        for (int cell = 0; cell < CELLS; cell++) {
            long deeper = 0;
            for (int bit = 1; bit < DEPTH_BITS; bit++) {
                deeper |= words[cell + FIXED_AT + bit * CELLS];
            }
            long afterGuess = deeper | words[cell + FIXED_AT];
            long borrow = giving & afterGuess;
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                long fixedAt = words[cell + FIXED_AT + bit * CELLS];
                words[cell + FIXED_AT + bit * CELLS] = (fixedAt ^ borrow) & ~receiving;
                borrow &= ~fixedAt;
            }
            words[cell + FIXED_AT] |= receiving & Long.rotateLeft(afterGuess, distance);
            long guessed = words[cell + GUESSED];
            long first = giving & guessed & ~deeper;
            words[cell + GUESSED] = blend(guessed ^ first, Long.rotateLeft(first, distance), receiving);
        }
    }

    @Override
    void swapBlocks(int distance, long wide, long narrow) {
        for (int group = 0; group < GRID_PLANES / 4; group++) {
            int at = GRIDS + group + 3 * (group & -distance);
            long first = words[at];
            long second = words[at + distance];
            long third = words[at + 2 * distance];
            long fourth = words[at + 3 * distance];
            long one = ((first >>> 2 * distance) ^ third) & wide;
            long other = ((second >>> 2 * distance) ^ fourth) & wide;
            first ^= one << 2 * distance;
            second ^= other << 2 * distance;
            third ^= one;
            fourth ^= other;
            one = ((first >>> distance) ^ second) & narrow;
            other = ((third >>> distance) ^ fourth) & narrow;
            words[at] = first ^ (one << distance);
            words[at + distance] = second ^ one;
            words[at + 2 * distance] = third ^ (other << distance);
            words[at + 3 * distance] = fourth ^ other;
        }
    }
}

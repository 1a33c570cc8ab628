package org.shudu.search.kernel;

import static jdk.incubator.vector.LongVector.broadcast;
import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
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
import static org.shudu.search.kernel.VectorPlanes.SPECIES;
import static org.shudu.search.kernel.VectorPlanes.WIDTH;
import static org.shudu.search.kernel.VectorPlanes.at;

import jdk.incubator.vector.LongVector;

/** {@link ScalarTransfer} with a vector for each long. */
final class VectorTransfer extends Transfer {
    VectorTransfer(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void encode() {
        for (int index = 0; index < CELLS; index++) {
            int row = at(planes, ROW_TRIAD[index]);
            int column = at(planes, COLUMN_TRIAD[index]);
            LongVector one = fromArray(SPECIES, words, row).and(fromArray(SPECIES, words, column));
            LongVector two = fromArray(SPECIES, words, row + PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + PER_DIGIT * WIDTH));
            LongVector three = fromArray(SPECIES, words, row + 2 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 2 * PER_DIGIT * WIDTH));
            LongVector four = fromArray(SPECIES, words, row + 3 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 3 * PER_DIGIT * WIDTH));
            LongVector five = fromArray(SPECIES, words, row + 4 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 4 * PER_DIGIT * WIDTH));
            LongVector six = fromArray(SPECIES, words, row + 5 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 5 * PER_DIGIT * WIDTH));
            LongVector seven = fromArray(SPECIES, words, row + 6 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 6 * PER_DIGIT * WIDTH));
            LongVector eight = fromArray(SPECIES, words, row + 7 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 7 * PER_DIGIT * WIDTH));
            LongVector nine = fromArray(SPECIES, words, row + 8 * PER_DIGIT * WIDTH)
                    .and(fromArray(SPECIES, words, column + 8 * PER_DIGIT * WIDTH));
            int bits = at(planes, BINARY[index]);
            one.or(three).or(five).or(seven).or(nine).intoArray(words, bits);
            two.or(three).or(six).or(seven).intoArray(words, bits + WIDTH);
            four.or(five).or(six).or(seven).intoArray(words, bits + 2 * WIDTH);
            eight.or(nine).intoArray(words, bits + 3 * WIDTH);
        }
    }

    @Override
    void startCells() {
        LongVector load = fromArray(SPECIES, words, at(planes, LOAD));
        for (int index = 0; index < CELLS; index++) {
            int cell = at(planes, index);
            int bits = at(planes, BINARY[index]);
            LongVector given = fromArray(SPECIES, words, bits)
                    .or(fromArray(SPECIES, words, bits + WIDTH))
                    .or(fromArray(SPECIES, words, bits + 2 * WIDTH))
                    .or(fromArray(SPECIES, words, bits + 3 * WIDTH));
            fromArray(SPECIES, words, cell + FREE * WIDTH)
                    .bitwiseBlend(given.not(), load)
                    .intoArray(words, cell + FREE * WIDTH);
            fromArray(SPECIES, words, cell + GUESSED * WIDTH).and(load.not()).intoArray(words, cell + GUESSED * WIDTH);
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                fromArray(SPECIES, words, cell + (FIXED_AT + bit * CELLS) * WIDTH)
                        .and(load.not())
                        .intoArray(words, cell + (FIXED_AT + bit * CELLS) * WIDTH);
            }
        }
    }

    @Override
    void findGivens(int digit) {
        LongVector ones = broadcast(SPECIES, spread(digit + 1, 0));
        LongVector twos = broadcast(SPECIES, spread(digit + 1, 1));
        LongVector fours = broadcast(SPECIES, spread(digit + 1, 2));
        LongVector eights = broadcast(SPECIES, spread(digit + 1, 3));
        for (int index = 0; index < CELLS; index++) {
            int bits = at(planes, BINARY[index]);
            LongVector other = ones.lanewise(XOR, fromArray(SPECIES, words, bits))
                    .or(twos.lanewise(XOR, fromArray(SPECIES, words, bits + WIDTH)))
                    .or(fours.lanewise(XOR, fromArray(SPECIES, words, bits + 2 * WIDTH)))
                    .or(eights.lanewise(XOR, fromArray(SPECIES, words, bits + 3 * WIDTH)));
            other.not().intoArray(words, at(planes, index) + GIVEN * WIDTH);
        }
    }

    @Override
    void placeGivens(int digit) {
        LongVector load = fromArray(SPECIES, words, at(planes, LOAD));
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            int corner = at(planes, box);
            LongVector topLeft = fromArray(SPECIES, words, corner + GIVEN * WIDTH);
            LongVector topCentre = fromArray(SPECIES, words, corner + (GIVEN + ACROSS) * WIDTH);
            LongVector topRight = fromArray(SPECIES, words, corner + (GIVEN + 2 * ACROSS) * WIDTH);
            LongVector middleLeft = fromArray(SPECIES, words, corner + (GIVEN + DOWN) * WIDTH);
            LongVector middleCentre = fromArray(SPECIES, words, corner + (GIVEN + DOWN + ACROSS) * WIDTH);
            LongVector middleRight = fromArray(SPECIES, words, corner + (GIVEN + DOWN + 2 * ACROSS) * WIDTH);
            LongVector bottomLeft = fromArray(SPECIES, words, corner + (GIVEN + 2 * DOWN) * WIDTH);
            LongVector bottomCentre = fromArray(SPECIES, words, corner + (GIVEN + 2 * DOWN + ACROSS) * WIDTH);
            LongVector bottomRight = fromArray(SPECIES, words, corner + (GIVEN + 2 * DOWN + 2 * ACROSS) * WIDTH);
            LongVector top = topLeft.or(topCentre).or(topRight);
            LongVector middle = middleLeft.or(middleCentre).or(middleRight);
            LongVector bottom = bottomLeft.or(bottomCentre).or(bottomRight);
            LongVector left = topLeft.or(middleLeft).or(bottomLeft);
            LongVector centre = topCentre.or(middleCentre).or(bottomCentre);
            LongVector right = topRight.or(middleRight).or(bottomRight);
            fromArray(SPECIES, words, own + ROWS * WIDTH)
                    .bitwiseBlend(middle.or(bottom).not(), load)
                    .intoArray(words, own + ROWS * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH)
                    .bitwiseBlend(top.or(bottom).not(), load)
                    .intoArray(words, own + (ROWS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH)
                    .bitwiseBlend(top.or(middle).not(), load)
                    .intoArray(words, own + (ROWS + 2 * NEXT) * WIDTH);
            fromArray(SPECIES, words, own + COLUMNS * WIDTH)
                    .bitwiseBlend(centre.or(right).not(), load)
                    .intoArray(words, own + COLUMNS * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH)
                    .bitwiseBlend(left.or(right).not(), load)
                    .intoArray(words, own + (COLUMNS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH)
                    .bitwiseBlend(left.or(centre).not(), load)
                    .intoArray(words, own + (COLUMNS + 2 * NEXT) * WIDTH);
            fromArray(SPECIES, words, own + PLACED * WIDTH)
                    .bitwiseBlend(top.or(middle).or(bottom), load)
                    .intoArray(words, own + PLACED * WIDTH);
        }
    }

    @Override
    void copyLanes(int from, int to, int distance) {
        LongVector receiving = fromArray(SPECIES, words, at(planes, RECEIVE));
        for (int plane = from; plane < to; plane++) {
            LongVector lanes = fromArray(SPECIES, words, at(planes, plane));
            lanes.bitwiseBlend(lanes.lanewise(ROL, distance), receiving).intoArray(words, at(planes, plane));
        }
    }

    @Override
    void splitDepths(int distance) {
        LongVector receiving = fromArray(SPECIES, words, at(planes, RECEIVE));
        LongVector giving = receiving.lanewise(ROL, Long.SIZE - distance);
        for (int index = 0; index < CELLS; index++) {
            int cell = at(planes, index);
            LongVector deeper = broadcast(SPECIES, 0L);
            for (int bit = 1; bit < DEPTH_BITS; bit++) {
                deeper = deeper.or(fromArray(SPECIES, words, cell + (FIXED_AT + bit * CELLS) * WIDTH));
            }
            LongVector afterGuess = deeper.or(fromArray(SPECIES, words, cell + FIXED_AT * WIDTH));
            LongVector borrow = giving.and(afterGuess);
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                LongVector fixedAt = fromArray(SPECIES, words, cell + (FIXED_AT + bit * CELLS) * WIDTH);
                fixedAt.lanewise(XOR, borrow)
                        .and(receiving.not())
                        .intoArray(words, cell + (FIXED_AT + bit * CELLS) * WIDTH);
                borrow = borrow.and(fixedAt.not());
            }
            fromArray(SPECIES, words, cell + FIXED_AT * WIDTH)
                    .or(receiving.and(afterGuess.lanewise(ROL, distance)))
                    .intoArray(words, cell + FIXED_AT * WIDTH);
            LongVector guessed = fromArray(SPECIES, words, cell + GUESSED * WIDTH);
            LongVector first = giving.and(guessed).and(deeper.not());
            guessed.lanewise(XOR, first)
                    .bitwiseBlend(first.lanewise(ROL, distance), receiving)
                    .intoArray(words, cell + GUESSED * WIDTH);
        }
    }

    @Override
    void swapBlocks(int distance, long wide, long narrow) {
        int step = distance * WIDTH;
        for (int group = 0; group < GRID_PLANES / 4; group++) {
            int at = at(planes, GRIDS + group + 3 * (group & -distance));
            LongVector first = fromArray(SPECIES, words, at);
            LongVector second = fromArray(SPECIES, words, at + step);
            LongVector third = fromArray(SPECIES, words, at + 2 * step);
            LongVector fourth = fromArray(SPECIES, words, at + 3 * step);
            LongVector one =
                    first.lanewise(LSHR, 2L * distance).lanewise(XOR, third).and(wide);
            LongVector other =
                    second.lanewise(LSHR, 2L * distance).lanewise(XOR, fourth).and(wide);
            first = first.lanewise(XOR, one.lanewise(LSHL, 2L * distance));
            second = second.lanewise(XOR, other.lanewise(LSHL, 2L * distance));
            third = third.lanewise(XOR, one);
            fourth = fourth.lanewise(XOR, other);
            one = first.lanewise(LSHR, distance).lanewise(XOR, second).and(narrow);
            other = third.lanewise(LSHR, distance).lanewise(XOR, fourth).and(narrow);
            first.lanewise(XOR, one.lanewise(LSHL, distance)).intoArray(words, at);
            second.lanewise(XOR, one).intoArray(words, at + step);
            third.lanewise(XOR, other.lanewise(LSHL, distance)).intoArray(words, at + 2 * step);
            fourth.lanewise(XOR, other).intoArray(words, at + 3 * step);
        }
    }
}

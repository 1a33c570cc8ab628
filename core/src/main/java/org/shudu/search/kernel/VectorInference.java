package org.shudu.search.kernel;

import static jdk.incubator.vector.LongVector.broadcast;
import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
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
import static org.shudu.search.kernel.VectorPlanes.SPECIES;
import static org.shudu.search.kernel.VectorPlanes.WIDTH;
import static org.shudu.search.kernel.VectorPlanes.at;

import jdk.incubator.vector.LongVector;

/** {@link ScalarInference} with a vector for each long. */
final class VectorInference extends Inference {
    VectorInference(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void align() {
        VectorPlanes.align(planes);
    }

    @Override
    void narrowRows(int digit) {
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            int corner = at(planes, box);
            LongVector placed = fromArray(SPECIES, words, own + PLACED * WIDTH);
            LongVector left = fromArray(SPECIES, words, own + COLUMNS * WIDTH);
            LongVector centre = fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH);
            LongVector right = fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH);
            fromArray(SPECIES, words, own + ROWS * WIDTH)
                    .and(placed.or(left.and(fromArray(SPECIES, words, corner + FREE * WIDTH)))
                            .or(centre.and(fromArray(SPECIES, words, corner + (FREE + ACROSS) * WIDTH)))
                            .or(right.and(fromArray(SPECIES, words, corner + (FREE + 2 * ACROSS) * WIDTH))))
                    .intoArray(words, own + ROWS * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH)
                    .and(placed.or(left.and(fromArray(SPECIES, words, corner + (FREE + DOWN) * WIDTH)))
                            .or(centre.and(fromArray(SPECIES, words, corner + (FREE + DOWN + ACROSS) * WIDTH)))
                            .or(right.and(fromArray(SPECIES, words, corner + (FREE + DOWN + 2 * ACROSS) * WIDTH))))
                    .intoArray(words, own + (ROWS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH)
                    .and(placed.or(left.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN) * WIDTH)))
                            .or(centre.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + ACROSS) * WIDTH)))
                            .or(right.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + 2 * ACROSS) * WIDTH))))
                    .intoArray(words, own + (ROWS + 2 * NEXT) * WIDTH);
        }
    }

    @Override
    void narrowColumns(int digit) {
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            int corner = at(planes, box);
            LongVector placed = fromArray(SPECIES, words, own + PLACED * WIDTH);
            LongVector top = fromArray(SPECIES, words, own + ROWS * WIDTH);
            LongVector middle = fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH);
            LongVector bottom = fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH);
            fromArray(SPECIES, words, own + COLUMNS * WIDTH)
                    .and(placed.or(top.and(fromArray(SPECIES, words, corner + FREE * WIDTH)))
                            .or(middle.and(fromArray(SPECIES, words, corner + (FREE + DOWN) * WIDTH)))
                            .or(bottom.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN) * WIDTH))))
                    .intoArray(words, own + COLUMNS * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH)
                    .and(placed.or(top.and(fromArray(SPECIES, words, corner + (FREE + ACROSS) * WIDTH)))
                            .or(middle.and(fromArray(SPECIES, words, corner + (FREE + DOWN + ACROSS) * WIDTH)))
                            .or(bottom.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + ACROSS) * WIDTH))))
                    .intoArray(words, own + (COLUMNS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH)
                    .and(placed.or(top.and(fromArray(SPECIES, words, corner + (FREE + 2 * ACROSS) * WIDTH)))
                            .or(middle.and(fromArray(SPECIES, words, corner + (FREE + DOWN + 2 * ACROSS) * WIDTH)))
                            .or(bottom.and(fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + 2 * ACROSS) * WIDTH))))
                    .intoArray(words, own + (COLUMNS + 2 * NEXT) * WIDTH);
        }
    }

    @Override
    void match(int triads, int nextGroup, int nextBox) {
        LongVector dead = fromArray(SPECIES, words, at(planes, DEAD));
        for (int group = 0; group < 3; group++) {
            int first = at(planes, triads + group * nextGroup);
            int second = at(planes, triads + group * nextGroup + nextBox);
            int third = at(planes, triads + group * nextGroup + 2 * nextBox);
            LongVector first0 = fromArray(SPECIES, words, first);
            LongVector first1 = fromArray(SPECIES, words, first + NEXT * WIDTH);
            LongVector first2 = fromArray(SPECIES, words, first + 2 * NEXT * WIDTH);
            LongVector second0 = fromArray(SPECIES, words, second);
            LongVector second1 = fromArray(SPECIES, words, second + NEXT * WIDTH);
            LongVector second2 = fromArray(SPECIES, words, second + 2 * NEXT * WIDTH);
            LongVector third0 = fromArray(SPECIES, words, third);
            LongVector third1 = fromArray(SPECIES, words, third + NEXT * WIDTH);
            LongVector third2 = fromArray(SPECIES, words, third + 2 * NEXT * WIDTH);
            LongVector beside0 = second1.and(third2).or(second2.and(third1));
            LongVector beside1 = second0.and(third2).or(second2.and(third0));
            LongVector beside2 = second0.and(third1).or(second1.and(third0));
            LongVector failed = first0.and(beside0)
                    .or(first1.and(beside1))
                    .or(first2.and(beside2))
                    .not();
            dead = dead.or(failed);
            first0.and(failed.or(beside0)).intoArray(words, first);
            first1.and(failed.or(beside1)).intoArray(words, first + NEXT * WIDTH);
            first2.and(failed.or(beside2)).intoArray(words, first + 2 * NEXT * WIDTH);
            second0.and(failed.or(first1.and(third2)).or(first2.and(third1))).intoArray(words, second);
            second1.and(failed.or(first0.and(third2)).or(first2.and(third0))).intoArray(words, second + NEXT * WIDTH);
            second2.and(failed.or(first0.and(third1)).or(first1.and(third0)))
                    .intoArray(words, second + 2 * NEXT * WIDTH);
            third0.and(failed.or(first1.and(second2)).or(first2.and(second1))).intoArray(words, third);
            third1.and(failed.or(first0.and(second2)).or(first2.and(second0))).intoArray(words, third + NEXT * WIDTH);
            third2.and(failed.or(first0.and(second1)).or(first1.and(second0)))
                    .intoArray(words, third + 2 * NEXT * WIDTH);
        }
        dead.intoArray(words, at(planes, DEAD));
    }

    @Override
    void claim(int digit) {
        LongVector fresh = broadcast(SPECIES, 0L);
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            int corner = at(planes, box);
            LongVector left = fromArray(SPECIES, words, own + COLUMNS * WIDTH);
            LongVector centre = fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH);
            LongVector right = fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH);
            LongVector top = fromArray(SPECIES, words, own + ROWS * WIDTH);
            LongVector middle = fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH);
            LongVector bottom = fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH);
            LongVector alone = top.and(middle)
                    .or(bottom.and(top.or(middle)))
                    .or(left.and(centre).or(right.and(left.or(centre))))
                    .not();
            fresh = fresh.or(
                    alone.and(fromArray(SPECIES, words, own + PLACED * WIDTH).not()));
            alone.intoArray(words, own + PLACED * WIDTH);
            fromArray(SPECIES, words, corner + FREE * WIDTH)
                    .and(alone.and(top).and(left).not())
                    .intoArray(words, corner + FREE * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + ACROSS) * WIDTH)
                    .and(alone.and(top).and(centre).not())
                    .intoArray(words, corner + (FREE + ACROSS) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + 2 * ACROSS) * WIDTH)
                    .and(alone.and(top).and(right).not())
                    .intoArray(words, corner + (FREE + 2 * ACROSS) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + DOWN) * WIDTH)
                    .and(alone.and(middle).and(left).not())
                    .intoArray(words, corner + (FREE + DOWN) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + DOWN + ACROSS) * WIDTH)
                    .and(alone.and(middle).and(centre).not())
                    .intoArray(words, corner + (FREE + DOWN + ACROSS) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + DOWN + 2 * ACROSS) * WIDTH)
                    .and(alone.and(middle).and(right).not())
                    .intoArray(words, corner + (FREE + DOWN + 2 * ACROSS) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + 2 * DOWN) * WIDTH)
                    .and(alone.and(bottom).and(left).not())
                    .intoArray(words, corner + (FREE + 2 * DOWN) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + ACROSS) * WIDTH)
                    .and(alone.and(bottom).and(centre).not())
                    .intoArray(words, corner + (FREE + 2 * DOWN + ACROSS) * WIDTH);
            fromArray(SPECIES, words, corner + (FREE + 2 * DOWN + 2 * ACROSS) * WIDTH)
                    .and(alone.and(bottom).and(right).not())
                    .intoArray(words, corner + (FREE + 2 * DOWN + 2 * ACROSS) * WIDTH);
        }
        fresh.intoArray(words, at(planes, digit) + NEWS * WIDTH);
    }

    @Override
    void countCandidates() {
        LongVector dead = fromArray(SPECIES, words, at(planes, DEAD));
        for (int index = 0; index < CELLS; index++) {
            int row = at(planes, ROW_TRIAD[index]);
            int column = at(planes, COLUMN_TRIAD[index]);
            int cell = at(planes, index);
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
            LongVector lowOdd = one.lanewise(XOR, two).lanewise(XOR, three);
            LongVector middleOdd = four.lanewise(XOR, five).lanewise(XOR, six);
            LongVector highOdd = seven.lanewise(XOR, eight).lanewise(XOR, nine);
            LongVector lowPair = one.and(two).or(three.and(one.or(two)));
            LongVector middlePair = four.and(five).or(six.and(four.or(five)));
            LongVector highPair = seven.and(eight).or(nine.and(seven.or(eight)));
            LongVector odd = lowOdd.lanewise(XOR, middleOdd).lanewise(XOR, highOdd);
            LongVector oddPair = lowOdd.and(middleOdd).or(highOdd.and(lowOdd.or(middleOdd)));
            LongVector anyPair = lowPair.or(middlePair).or(highPair);
            LongVector twoPairs = lowPair.and(middlePair)
                    .or(highPair.and(lowPair.or(middlePair)))
                    .or(anyPair.and(oddPair));
            LongVector several = anyPair.or(oddPair);
            several.and(fromArray(SPECIES, words, cell + FREE * WIDTH)).intoArray(words, cell + OPEN * WIDTH);
            twoPairs.or(several.and(odd)).intoArray(words, cell + THREE * WIDTH);
            twoPairs.intoArray(words, cell + FOUR * WIDTH);
            dead = dead.or(fromArray(SPECIES, words, cell + FREE * WIDTH)
                    .and(several.or(odd).not()));
        }
        dead.intoArray(words, at(planes, DEAD));
    }

    @Override
    void tally() {
        LongVector anyOpen = broadcast(SPECIES, 0L);
        LongVector anyFree = broadcast(SPECIES, 0L);
        LongVector one = broadcast(SPECIES, 0L);
        LongVector two = broadcast(SPECIES, 0L);
        LongVector three = broadcast(SPECIES, 0L);
        for (int digit = 0; digit < 9; digit++) {
            LongVector news = fromArray(SPECIES, words, at(planes, digit) + NEWS * WIDTH);
            three = three.or(two.and(news));
            two = two.or(one.and(news));
            one = one.or(news);
        }
        for (int index = 0; index < CELLS; index++) {
            int cell = at(planes, index);
            LongVector news = fromArray(SPECIES, words, cell + FREE * WIDTH)
                    .lanewise(XOR, fromArray(SPECIES, words, cell + OPEN * WIDTH));
            anyFree = anyFree.or(fromArray(SPECIES, words, cell + FREE * WIDTH));
            anyOpen = anyOpen.or(fromArray(SPECIES, words, cell + OPEN * WIDTH));
            three = three.or(two.and(news));
            two = two.or(one.and(news));
            one = one.or(news);
        }
        anyFree.intoArray(words, at(planes, UNSOLVED));
        three.or(anyOpen.not()).intoArray(words, at(planes, MOVING));
    }
}

package org.shudu.search.kernel;

import static jdk.incubator.vector.LongVector.broadcast;
import static jdk.incubator.vector.LongVector.fromArray;
import static org.shudu.search.kernel.VectorPlanes.SPECIES;
import static org.shudu.search.kernel.VectorPlanes.WIDTH;
import static org.shudu.search.kernel.VectorPlanes.at;

import jdk.incubator.vector.LongVector;

/** {@link ScalarCandidates} with a vector for each long. */
final class VectorCandidates extends CandidatePlanes {
    VectorCandidates() {
        super(WIDTH);
    }

    @Override
    void align() {
        VectorPlanes.align(this);
    }

    @Override
    void findPlaces(int digit) {
        for (int box = 0; box < 9; box++) {
            int corner = at(this, box);
            int own = at(this, digit + box);
            LongVector unplaced = broadcast(SPECIES, -1L);
            for (int row = 0; row < 3; row++) {
                for (int column = 0; column < 3; column++) {
                    int cell = corner + (row * DOWN + column * ACROSS) * WIDTH;
                    LongVector place = fromArray(SPECIES, words, own + (row * DOWN + column * ACROSS) * WIDTH)
                            .and(fromArray(SPECIES, words, cell + UNCLAIMED * WIDTH));
                    place.intoArray(words, cell + PLACES * WIDTH);
                    unplaced = unplaced.and(place.not().or(fromArray(SPECIES, words, cell + LOOSE * WIDTH)));
                }
            }
            for (int row = 0; row < 3; row++) {
                LongVector triad = broadcast(SPECIES, 0L);
                for (int column = 0; column < 3; column++) {
                    int cell = corner + (row * DOWN + column * ACROSS) * WIDTH;
                    LongVector place = fromArray(SPECIES, words, cell + PLACES * WIDTH)
                            .and(unplaced.or(fromArray(SPECIES, words, cell + LOOSE * WIDTH)
                                    .not()));
                    place.intoArray(words, cell + PLACES * WIDTH);
                    triad = triad.or(place);
                }
                triad.intoArray(words, corner + (ROW_TRIADS + row * NEXT) * WIDTH);
            }
        }
    }

    @Override
    void findRowTriads() {
        for (int box = 0; box < 9; box++) {
            int corner = at(this, box);
            LongVector left = fromArray(SPECIES, words, corner + COLUMN_TRIADS * WIDTH);
            LongVector centre = fromArray(SPECIES, words, corner + (COLUMN_TRIADS + NEXT) * WIDTH);
            LongVector right = fromArray(SPECIES, words, corner + (COLUMN_TRIADS + 2 * NEXT) * WIDTH);
            for (int row = 0; row < 3; row++) {
                int at = corner + (PLACES + row * DOWN) * WIDTH;
                fromArray(SPECIES, words, at)
                        .and(left)
                        .or(fromArray(SPECIES, words, at + ACROSS * WIDTH).and(centre))
                        .or(fromArray(SPECIES, words, at + 2 * ACROSS * WIDTH).and(right))
                        .intoArray(words, corner + (ROW_TRIADS + row * NEXT) * WIDTH);
            }
        }
    }

    @Override
    void findColumnTriads() {
        for (int box = 0; box < 9; box++) {
            int corner = at(this, box);
            LongVector top = fromArray(SPECIES, words, corner + ROW_TRIADS * WIDTH);
            LongVector middle = fromArray(SPECIES, words, corner + (ROW_TRIADS + NEXT) * WIDTH);
            LongVector bottom = fromArray(SPECIES, words, corner + (ROW_TRIADS + 2 * NEXT) * WIDTH);
            for (int column = 0; column < 3; column++) {
                int at = corner + (PLACES + column * ACROSS) * WIDTH;
                fromArray(SPECIES, words, at)
                        .and(top)
                        .or(fromArray(SPECIES, words, at + DOWN * WIDTH).and(middle))
                        .or(fromArray(SPECIES, words, at + 2 * DOWN * WIDTH).and(bottom))
                        .intoArray(words, corner + (COLUMN_TRIADS + column * NEXT) * WIDTH);
            }
        }
    }

    @Override
    void match(int triads, int nextGroup, int nextBox) {
        for (int group = 0; group < 3; group++) {
            int first = at(this, triads + group * nextGroup);
            int second = at(this, triads + group * nextGroup + nextBox);
            int third = at(this, triads + group * nextGroup + 2 * nextBox);
            LongVector first0 = fromArray(SPECIES, words, first);
            LongVector first1 = fromArray(SPECIES, words, first + NEXT * WIDTH);
            LongVector first2 = fromArray(SPECIES, words, first + 2 * NEXT * WIDTH);
            LongVector second0 = fromArray(SPECIES, words, second);
            LongVector second1 = fromArray(SPECIES, words, second + NEXT * WIDTH);
            LongVector second2 = fromArray(SPECIES, words, second + 2 * NEXT * WIDTH);
            LongVector third0 = fromArray(SPECIES, words, third);
            LongVector third1 = fromArray(SPECIES, words, third + NEXT * WIDTH);
            LongVector third2 = fromArray(SPECIES, words, third + 2 * NEXT * WIDTH);
            first0.and(second1.and(third2).or(second2.and(third1))).intoArray(words, first);
            first1.and(second0.and(third2).or(second2.and(third0))).intoArray(words, first + NEXT * WIDTH);
            first2.and(second0.and(third1).or(second1.and(third0))).intoArray(words, first + 2 * NEXT * WIDTH);
            second0.and(first1.and(third2).or(first2.and(third1))).intoArray(words, second);
            second1.and(first0.and(third2).or(first2.and(third0))).intoArray(words, second + NEXT * WIDTH);
            second2.and(first0.and(third1).or(first1.and(third0))).intoArray(words, second + 2 * NEXT * WIDTH);
            third0.and(first1.and(second2).or(first2.and(second1))).intoArray(words, third);
            third1.and(first0.and(second2).or(first2.and(second0))).intoArray(words, third + NEXT * WIDTH);
            third2.and(first0.and(second1).or(first1.and(second0))).intoArray(words, third + 2 * NEXT * WIDTH);
        }
    }

    @Override
    void claim(int digit) {
        LongVector alive = broadcast(SPECIES, -1L);
        for (int box = 0; box < 9; box++) {
            int corner = at(this, box);
            int own = at(this, digit + box);
            int rows = corner + ROW_TRIADS * WIDTH;
            int columns = corner + COLUMN_TRIADS * WIDTH;
            LongVector top = fromArray(SPECIES, words, rows);
            LongVector middle = fromArray(SPECIES, words, rows + NEXT * WIDTH);
            LongVector bottom = fromArray(SPECIES, words, rows + 2 * NEXT * WIDTH);
            LongVector left = fromArray(SPECIES, words, columns);
            LongVector centre = fromArray(SPECIES, words, columns + NEXT * WIDTH);
            LongVector right = fromArray(SPECIES, words, columns + 2 * NEXT * WIDTH);
            alive = alive.and(left.or(centre).or(right));
            LongVector several = top.and(middle)
                    .or(bottom.and(top.or(middle)))
                    .or(left.and(centre).or(right.and(left.or(centre))));
            for (int row = 0; row < 3; row++) {
                LongVector triad = fromArray(SPECIES, words, rows + row * NEXT * WIDTH);
                for (int column = 0; column < 3; column++) {
                    int cell = corner + (row * DOWN + column * ACROSS) * WIDTH;
                    LongVector place = fromArray(SPECIES, words, cell + PLACES * WIDTH)
                            .and(triad)
                            .and(fromArray(SPECIES, words, columns + column * NEXT * WIDTH));
                    fromArray(SPECIES, words, cell + UNCLAIMED * WIDTH)
                            .and(several.or(place.not()))
                            .intoArray(words, cell + UNCLAIMED * WIDTH);
                    fromArray(SPECIES, words, own + (row * DOWN + column * ACROSS) * WIDTH)
                            .and(place.or(fromArray(SPECIES, words, cell + LOOSE * WIDTH)
                                    .not()))
                            .intoArray(words, own + (row * DOWN + column * ACROSS) * WIDTH);
                }
            }
        }
        fromArray(SPECIES, words, base + DEAD * WIDTH).or(alive.not()).intoArray(words, base + DEAD * WIDTH);
    }

    @Override
    void tally() {
        LongVector dead = fromArray(SPECIES, words, base + DEAD * WIDTH);
        LongVector unsolved = broadcast(SPECIES, 0L);
        LongVector moving = unsolved;
        for (int index = 0; index < CELLS; index++) {
            int cell = at(this, index);
            LongVector loose = fromArray(SPECIES, words, cell + LOOSE * WIDTH);
            LongVector unclaimed = fromArray(SPECIES, words, cell + UNCLAIMED * WIDTH);
            LongVector shared = unclaimed.or(loose.not());
            LongVector one = broadcast(SPECIES, 0L);
            LongVector two = one;
            for (int digit = 8; digit >= 0; digit--) {
                LongVector candidate =
                        fromArray(SPECIES, words, cell + digit * CELLS * WIDTH).and(shared.or(one.not()));
                candidate.intoArray(words, cell + digit * CELLS * WIDTH);
                two = two.or(one.and(candidate));
                one = one.or(candidate);
            }
            loose.and(two).intoArray(words, cell + OPEN * WIDTH);
            dead = dead.or(one.not()).or(unclaimed.and(loose.not()));
            unsolved = unsolved.or(loose);
            moving = moving.or(loose.and(two.not()));
        }
        dead.intoArray(words, base + DEAD * WIDTH);
        unsolved.intoArray(words, base + UNSOLVED * WIDTH);
        moving.intoArray(words, base + MOVING * WIDTH);
    }
}

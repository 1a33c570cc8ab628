package org.shudu.search.kernel;

import static jdk.incubator.vector.LongVector.broadcast;
import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.shudu.search.kernel.Planes.ACROSS;
import static org.shudu.search.kernel.Planes.CELLS;
import static org.shudu.search.kernel.Planes.DOWN;
import static org.shudu.search.kernel.Planes.NEXT;
import static org.shudu.search.kernel.Planes.READING_ORDER;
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
import static org.shudu.search.kernel.VectorPlanes.SPECIES;
import static org.shudu.search.kernel.VectorPlanes.WIDTH;
import static org.shudu.search.kernel.VectorPlanes.at;

import jdk.incubator.vector.LongVector;

/** {@link ScalarBranching} with a vector for each long. */
final class VectorBranching extends Branching {
    VectorBranching(TriadPlanes planes) {
        super(planes);
    }

    @Override
    void rankCells() {
        LongVector bestPair = broadcast(SPECIES, 0L);
        LongVector bestFew = broadcast(SPECIES, 0L);
        LongVector bestFours = broadcast(SPECIES, 0L);
        LongVector bestTwos = broadcast(SPECIES, 0L);
        LongVector bestOnes = broadcast(SPECIES, 0L);
        for (int position = 0; position < 9; position++) {
            int firstAt = apart(position, 1, 1);
            int secondAt = apart(position, 1, 2);
            int thirdAt = apart(position, 2, 1);
            int fourthAt = apart(position, 2, 2);
            for (int box = 0; box < 9; box++) {
                int cell = at(planes, position * 9 + box);
                LongVector first = fromArray(SPECIES, words, at(planes, firstAt + box) + OPEN * WIDTH);
                LongVector second = fromArray(SPECIES, words, at(planes, secondAt + box) + OPEN * WIDTH);
                LongVector third = fromArray(SPECIES, words, at(planes, thirdAt + box) + OPEN * WIDTH);
                LongVector fourth = fromArray(SPECIES, words, at(planes, fourthAt + box) + OPEN * WIDTH);
                LongVector odd = first.lanewise(XOR, second).lanewise(XOR, third);
                LongVector most = first.and(second).or(third.and(first.or(second)));
                LongVector ones = odd.lanewise(XOR, fourth);
                LongVector twos = most.lanewise(XOR, odd.and(fourth));
                LongVector fours = most.and(odd).and(fourth);
                LongVector few = fromArray(SPECIES, words, cell + FOUR * WIDTH).not();
                LongVector pair =
                        fromArray(SPECIES, words, cell + THREE * WIDTH).not();
                LongVector better = ones.or(bestOnes.not());
                better = better.bitwiseBlend(twos, twos.lanewise(XOR, bestTwos));
                better = better.bitwiseBlend(fours, fours.lanewise(XOR, bestFours));
                better = better.bitwiseBlend(few, few.lanewise(XOR, bestFew));
                better = better.bitwiseBlend(pair, pair.lanewise(XOR, bestPair))
                        .and(fromArray(SPECIES, words, cell + OPEN * WIDTH));
                better.intoArray(words, cell + BETTER * WIDTH);
                bestOnes = bestOnes.bitwiseBlend(ones, better);
                bestTwos = bestTwos.bitwiseBlend(twos, better);
                bestFours = bestFours.bitwiseBlend(fours, better);
                bestFew = bestFew.or(better.and(few));
                bestPair = bestPair.or(better.and(pair));
            }
        }
    }

    @Override
    void findFirstOpen() {
        LongVector none = broadcast(SPECIES, -1L);
        for (int index : READING_ORDER) {
            int cell = at(planes, index);
            LongVector first = none.and(fromArray(SPECIES, words, cell + OPEN * WIDTH));
            first.intoArray(words, cell + BETTER * WIDTH);
            none = none.lanewise(XOR, first);
        }
    }

    @Override
    void settle() {
        int lanes = at(planes, 0);
        LongVector guessing = fromArray(SPECIES, words, lanes + GUESS * WIDTH);
        LongVector back = fromArray(SPECIES, words, lanes + BACKTRACK * WIDTH);
        LongVector again = fromArray(SPECIES, words, lanes + SEVERAL * WIDTH);
        for (int index = CELLS - 1; index >= 0; index--) {
            int cell = at(planes, index);
            LongVector later = again;
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                LongVector fixedAt = fromArray(SPECIES, words, cell + (FIXED_AT + bit * CELLS) * WIDTH);
                later = later.bitwiseBlend(
                        fixedAt, fixedAt.lanewise(XOR, fromArray(SPECIES, words, lanes + (DEPTH + bit) * WIDTH)));
            }
            LongVector undone = back.and(later);
            LongVector loose = undone.or(fromArray(SPECIES, words, cell + FREE * WIDTH));
            for (int bit = 0; bit < DEPTH_BITS; bit++) {
                fromArray(SPECIES, words, cell + (FIXED_AT + bit * CELLS) * WIDTH)
                        .bitwiseBlend(fromArray(SPECIES, words, lanes + (DEPTH + bit) * WIDTH), loose)
                        .intoArray(words, cell + (FIXED_AT + bit * CELLS) * WIDTH);
            }
            LongVector chosen = guessing.and(fromArray(SPECIES, words, cell + BETTER * WIDTH));
            guessing = guessing.lanewise(XOR, chosen);
            LongVector guessed = fromArray(SPECIES, words, cell + GUESSED * WIDTH);
            LongVector target = chosen.or(guessed.and(undone));
            LongVector open = undone.or(fromArray(SPECIES, words, cell + OPEN * WIDTH));
            chosen.or(guessed.and(again.or(undone.not()))).intoArray(words, cell + GUESSED * WIDTH);
            target.intoArray(words, cell + TARGET * WIDTH);
            open.lanewise(XOR, target).intoArray(words, cell + FREE * WIDTH);
            back.or(loose).and(open.not()).intoArray(words, cell + SETTLED * WIDTH);
        }
    }

    @Override
    void aim() {
        int lanes = at(planes, 0);
        for (int plane = TARGET_ROW; plane < TRIED; plane++) {
            broadcast(SPECIES, 0L).intoArray(words, at(planes, plane));
        }
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int first = at(planes, row * DOWN + column * ACROSS);
                LongVector here = broadcast(SPECIES, 0L);
                for (int box = 0; box < 9; box++) {
                    LongVector target = fromArray(SPECIES, words, first + (TARGET + box) * WIDTH);
                    fromArray(SPECIES, words, lanes + (TARGET_BOX + box) * WIDTH)
                            .or(target)
                            .intoArray(words, lanes + (TARGET_BOX + box) * WIDTH);
                    here = here.or(target);
                }
                fromArray(SPECIES, words, at(planes, TARGET_ROW + row))
                        .or(here)
                        .intoArray(words, at(planes, TARGET_ROW + row));
                fromArray(SPECIES, words, at(planes, TARGET_COLUMN + column))
                        .or(here)
                        .intoArray(words, at(planes, TARGET_COLUMN + column));
            }
        }
    }

    @Override
    void listCandidates() {
        int lanes = at(planes, 0);
        LongVector top = fromArray(SPECIES, words, lanes + TARGET_ROW * WIDTH);
        LongVector middle = fromArray(SPECIES, words, lanes + (TARGET_ROW + 1) * WIDTH);
        LongVector left = fromArray(SPECIES, words, lanes + TARGET_COLUMN * WIDTH);
        LongVector centre = fromArray(SPECIES, words, lanes + (TARGET_COLUMN + 1) * WIDTH);
        for (int digit = 0; digit < 9; digit++) {
            LongVector candidate = broadcast(SPECIES, 0L);
            for (int box = 0; box < 9; box++) {
                int own = at(planes, digit * PER_DIGIT + box);
                LongVector row = fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH)
                        .bitwiseBlend(fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH), middle)
                        .bitwiseBlend(fromArray(SPECIES, words, own + ROWS * WIDTH), top);
                LongVector column = fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH)
                        .bitwiseBlend(fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH), centre)
                        .bitwiseBlend(fromArray(SPECIES, words, own + COLUMNS * WIDTH), left);
                candidate = candidate.or(
                        row.and(column).and(fromArray(SPECIES, words, at(planes, box) + TARGET_BOX * WIDTH)));
            }
            candidate.intoArray(words, at(planes, digit) + TRIED * WIDTH);
        }
    }

    @Override
    void takeDigit(int levels) {
        int lanes = at(planes, 0);
        LongVector push = fromArray(SPECIES, words, lanes + GUESS * WIDTH);
        LongVector pop = fromArray(SPECIES, words, lanes + BACKTRACK * WIDTH)
                .and(fromArray(SPECIES, words, lanes + SEVERAL * WIDTH).not());
        LongVector waiting = push.or(fromArray(SPECIES, words, lanes + BACKTRACK * WIDTH));
        LongVector one = broadcast(SPECIES, 0L);
        LongVector several = broadcast(SPECIES, 0L);
        for (int digit = 0; digit < 9; digit++) {
            int top = at(planes, digit);
            LongVector above = fromArray(SPECIES, words, top + UNTRIED * WIDTH);
            LongVector level = fromArray(SPECIES, words, top + (UNTRIED + 9) * WIDTH);
            LongVector rest = above.bitwiseBlend(fromArray(SPECIES, words, top + TRIED * WIDTH), push);
            LongVector tried = rest.and(waiting);
            waiting = waiting.lanewise(XOR, tried);
            rest = rest.lanewise(XOR, tried).bitwiseBlend(level, pop);
            several = several.or(one.and(rest));
            one = one.or(rest);
            tried.intoArray(words, top + TRIED * WIDTH);
            rest.intoArray(words, top + UNTRIED * WIDTH);
            for (int depth = 1; depth < levels; depth++) {
                int here = at(planes, digit + 9 * depth);
                LongVector below = fromArray(SPECIES, words, here + (UNTRIED + 9) * WIDTH);
                level.bitwiseBlend(above, push).bitwiseBlend(below, pop).intoArray(words, here + UNTRIED * WIDTH);
                above = level;
                level = below;
            }
        }
        several.intoArray(words, lanes + SEVERAL * WIDTH);
    }

    @Override
    void placeSettled(int digit) {
        LongVector back = fromArray(SPECIES, words, at(planes, BACKTRACK));
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            int corner = at(planes, box);
            LongVector top = fromArray(SPECIES, words, own + ROWS * WIDTH);
            LongVector middle = fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH);
            LongVector bottom = fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH);
            LongVector left = fromArray(SPECIES, words, own + COLUMNS * WIDTH);
            LongVector centre = fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH);
            LongVector right = fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH);
            LongVector topLeft = fromArray(SPECIES, words, corner + SETTLED * WIDTH);
            LongVector topCentre = fromArray(SPECIES, words, corner + (SETTLED + ACROSS) * WIDTH);
            LongVector topRight = fromArray(SPECIES, words, corner + (SETTLED + 2 * ACROSS) * WIDTH);
            LongVector middleLeft = fromArray(SPECIES, words, corner + (SETTLED + DOWN) * WIDTH);
            LongVector middleCentre = fromArray(SPECIES, words, corner + (SETTLED + DOWN + ACROSS) * WIDTH);
            LongVector middleRight = fromArray(SPECIES, words, corner + (SETTLED + DOWN + 2 * ACROSS) * WIDTH);
            LongVector bottomLeft = fromArray(SPECIES, words, corner + (SETTLED + 2 * DOWN) * WIDTH);
            LongVector bottomCentre = fromArray(SPECIES, words, corner + (SETTLED + 2 * DOWN + ACROSS) * WIDTH);
            LongVector bottomRight = fromArray(SPECIES, words, corner + (SETTLED + 2 * DOWN + 2 * ACROSS) * WIDTH);
            LongVector inTop =
                    top.and(left.and(topLeft).or(centre.and(topCentre)).or(right.and(topRight)));
            LongVector inMiddle =
                    middle.and(left.and(middleLeft).or(centre.and(middleCentre)).or(right.and(middleRight)));
            LongVector inBottom =
                    bottom.and(left.and(bottomLeft).or(centre.and(bottomCentre)).or(right.and(bottomRight)));
            LongVector inLeft =
                    left.and(top.and(topLeft).or(middle.and(middleLeft)).or(bottom.and(bottomLeft)));
            LongVector inCentre =
                    centre.and(top.and(topCentre).or(middle.and(middleCentre)).or(bottom.and(bottomCentre)));
            LongVector inRight =
                    right.and(top.and(topRight).or(middle.and(middleRight)).or(bottom.and(bottomRight)));
            LongVector settled = inTop.or(inMiddle).or(inBottom);
            LongVector placed = fromArray(SPECIES, words, own + PLACED * WIDTH);
            LongVector reopened = back.and(placed.and(settled).not());
            reopened.or(top.and(inMiddle.or(inBottom).not())).intoArray(words, own + ROWS * WIDTH);
            reopened.or(middle.and(inTop.or(inBottom).not())).intoArray(words, own + (ROWS + NEXT) * WIDTH);
            reopened.or(bottom.and(inTop.or(inMiddle).not())).intoArray(words, own + (ROWS + 2 * NEXT) * WIDTH);
            reopened.or(left.and(inCentre.or(inRight).not())).intoArray(words, own + COLUMNS * WIDTH);
            reopened.or(centre.and(inLeft.or(inRight).not())).intoArray(words, own + (COLUMNS + NEXT) * WIDTH);
            reopened.or(right.and(inLeft.or(inCentre).not())).intoArray(words, own + (COLUMNS + 2 * NEXT) * WIDTH);
            placed.or(settled).and(reopened.not()).intoArray(words, own + PLACED * WIDTH);
        }
    }

    @Override
    void placeTarget(int digit) {
        int lanes = at(planes, 0);
        LongVector tried = fromArray(SPECIES, words, at(planes, digit) + TRIED * WIDTH);
        for (int box = 0; box < 9; box++) {
            int own = at(planes, digit * PER_DIGIT + box);
            LongVector here = tried.and(fromArray(SPECIES, words, at(planes, box) + TARGET_BOX * WIDTH));
            fromArray(SPECIES, words, own + PLACED * WIDTH).or(here).intoArray(words, own + PLACED * WIDTH);
            fromArray(SPECIES, words, own + ROWS * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + TARGET_ROW * WIDTH)))
                    .intoArray(words, own + ROWS * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + NEXT) * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + (TARGET_ROW + 1) * WIDTH)))
                    .intoArray(words, own + (ROWS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (ROWS + 2 * NEXT) * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + (TARGET_ROW + 2) * WIDTH)))
                    .intoArray(words, own + (ROWS + 2 * NEXT) * WIDTH);
            fromArray(SPECIES, words, own + COLUMNS * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + TARGET_COLUMN * WIDTH)))
                    .intoArray(words, own + COLUMNS * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + NEXT) * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + (TARGET_COLUMN + 1) * WIDTH)))
                    .intoArray(words, own + (COLUMNS + NEXT) * WIDTH);
            fromArray(SPECIES, words, own + (COLUMNS + 2 * NEXT) * WIDTH)
                    .and(here.not().or(fromArray(SPECIES, words, lanes + (TARGET_COLUMN + 2) * WIDTH)))
                    .intoArray(words, own + (COLUMNS + 2 * NEXT) * WIDTH);
        }
    }
}

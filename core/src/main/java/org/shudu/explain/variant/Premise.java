package org.shudu.explain.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.Justification;
import org.shudu.explain.variant.LocalSearch.Condition;
import org.shudu.problem.Candidates;
import org.shudu.problem.Constraint;
import org.shudu.problem.Equation;
import org.shudu.problem.Propagator;
import org.shudu.problem.propagators.Filter;

/**
 * One thing that a step may rest on: a rule, a part of a rule, a sum that follows from cages, a house or a cell. It takes
 * for granted that peers differ. Its questions are about the candidates of its own cells, by place.
 */
final class Premise {
    /** With no more open cells than this, a solver takes in all that a premise leaves. */
    static final int FEW_CELLS = 4;

    final Source source;

    /** The cells, each once. */
    final int[] cells;

    final List<Constraint> constraints;

    private final Board board;
    private final LocalSearch search;
    private final Memo narrowed;
    private final Memo allowed;
    private final Memo required;
    private int @Nullable [][] pairs;

    Premise(Board board, Source source, int[] cells, List<Constraint> constraints) {
        this.board = board;
        this.source = source;
        this.cells = cells;
        this.constraints = constraints;
        List<Condition> conditions = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.Relation relation) {
                conditions.add(new Condition(places(relation.first(), relation.second()), masks -> {
                    masks[1] &= partners(relation.forth(), masks[0]);
                    masks[0] &= partners(relation.back(), masks[1]);
                    return 0;
                }));
            } else if (constraint instanceof Constraint.Sum sum) {
                Filter filter = Filter.ofSum(sum.equation(), board.layout.houses);
                conditions.add(new Condition(places(filter.cells()), filter.propagator()));
            } else if (constraint instanceof Constraint.Global global) {
                conditions.add(new Condition(
                        places(global.cells()), global.propagator().get()));
            }
        }
        search = new LocalSearch(board, cells, conditions);
        narrowed = new Memo(cells.length, cells.length, search::narrow);
        allowed = new Memo(cells.length, 1, masks -> new int[] {search.allows(masks) ? 1 : 0});
        required = new Memo(cells.length, 1, masks -> new int[] {search.required(masks)});
    }

    private static int partners(int[] table, int digits) {
        int found = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            found |= table[Integer.numberOfTrailingZeros(rest)];
        }
        return found;
    }

    private int[] places(int... among) {
        return IntStream.of(among).map(this::placeOf).toArray();
    }

    /** A cell's place, or -1 if it is not one of these. */
    int placeOf(int cell) {
        for (int place = 0; place < cells.length; place++) {
            if (cells[place] == cell) {
                return place;
            }
        }
        return -1;
    }

    /** The sum that it demands, if that is all. */
    @Nullable
    Equation equation() {
        return constraints.size() == 1 && constraints.get(0) instanceof Constraint.Sum sum ? sum.equation() : null;
    }

    /** Whether no digit can repeat in it. */
    boolean isDistinct() {
        return search.isDistinct();
    }

    /** Whether its cells are those of a house. */
    boolean isHouse() {
        return isDistinct() && cells.length == board.size;
    }

    /** Its own cells' masks, out of those of the whole grid. */
    int[] read(int[] grid) {
        int[] masks = new int[cells.length];
        for (int place = 0; place < cells.length; place++) {
            masks[place] = grid[cells[place]];
        }
        return masks;
    }

    /** Its cells' candidates on the board, where a filled cell has its digit. */
    int[] masks() {
        return read(Premises.grid(board));
    }

    /** The cells that are still to be filled. */
    int[] openCells() {
        return IntStream.of(cells).filter(board::isOpen).toArray();
    }

    int openCount() {
        int count = 0;
        for (int cell : cells) {
            count += board.isOpen(cell) ? 1 : 0;
        }
        return count;
    }

    /** The candidates that it leaves, all empty if it cannot be met.  */
    int[] narrow(int[] masks) {
        if (source instanceof Source.OfHouse) {
            board.tick();
            return HouseMatching.narrow(masks);
        }
        if (cells.length == 2) {
            return new int[] {masks[0] & partners(pairs()[1], masks[1]), masks[1] & partners(pairs()[0], masks[0])};
        }
        return narrowed.answer(masks);
    }

    /** As {@link #narrow}, but with many open cells it finds only what is plain to see, which is much quicker. */
    int[] skim(int[] masks) {
        return Masks.countOpen(masks) > FEW_CELLS ? search.skim(masks) : narrow(masks);
    }

    /** As {@link #narrow}, but it only skims the sum of an area, where a search would cost much and add little. */
    int[] examine(int[] masks) {
        return source instanceof AreaSum ? skim(masks) : narrow(masks);
    }

    /** For each of two cells and each of its digits, the other's digits that go with it. That is quicker than a search. */
    private int[][] pairs() {
        if (pairs == null) {
            pairs = new int[2][board.size];
            int all = Candidates.all(board.size);
            for (int index = 0; index < board.size; index++) {
                pairs[0][index] = search.narrow(new int[] {1 << index, all})[1];
                pairs[1][index] = search.narrow(new int[] {all, 1 << index})[0];
            }
        }
        return pairs;
    }

    /** False only if it cannot be met.  */
    boolean allows(int[] masks) {
        if (cells.length == 2) {
            return (masks[1] & partners(pairs()[0], masks[0])) != 0;
        }
        return allowed.answer(masks)[0] != 0;
    }

    /** The digits that it cannot be met without, or some of them.  */
    int required(int[] masks) {
        return required.answer(masks)[0];
    }

    /** Whether it cannot be met unless one of the cells that see this one holds the digit. */
    boolean denies(int[] masks, int outsider, int digit) {
        int[] without = masks.clone();
        for (int place = 0; place < cells.length; place++) {
            without[place] &= board.layout.sees(outsider, cells[place]) ? ~Candidates.only(digit) : -1;
        }
        return !allows(without);
    }

    /** Every way to meet it, or null if there may be more than so many. */
    @Nullable
    List<int[]> ways(int[] masks, int most) {
        List<int[]> ways = search.ways(masks, most);
        if (ways != null) {
            ways.sort(Arrays::compare);
        }
        return ways;
    }

    /** This premise, with the further demand that one of some of its cells holds a digit. */
    Premise holding(int digit, int[] holders) {
        Propagator present = masks ->
                IntStream.of(masks).anyMatch(mask -> (mask & Candidates.only(digit)) != 0) ? 0 : Propagator.FAILED;
        List<Constraint> more = new ArrayList<>(constraints);
        more.add(new Constraint.Global(null, holders, () -> present));
        return new Premise(board, source, cells, more);
    }

    /** What to call it within a sentence. */
    Message name() {
        return source.name(board);
    }

    /** A justification that rests on this premise and its open cells. */
    Justification justify(Message reason) {
        return cite(new Justification(board, source.where(board), reason))
                .cells(Justification.EVERY_DIGIT, openCells());
    }

    /** Adds the rules and houses behind it, and the rules that keep its open cells apart. */
    Justification cite(Justification told) {
        source.cite(told);
        int[] open = openCells();
        for (int cell : open) {
            told.peers(cell, open);
        }
        return told;
    }
}

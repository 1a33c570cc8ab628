package org.shudu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shudu.engine.Candidates;
import org.shudu.engine.Houses;

/**
 * A grid to complete, so that each row, column and box holds every digit once. A puzzle need not be proper: it may have
 * many solutions or none, and its givens may clash.
 */
public final class Puzzle {
    private final Grid givens;

    /** The digits that the setter allows in each cell; null when that is all of them everywhere. */
    private final int @Nullable [] allowed;

    private Puzzle(Grid givens, int @Nullable [] allowed) {
        this.givens = Objects.requireNonNull(givens);
        this.allowed = allowed;
    }

    /** Returns the classic puzzle with these givens. */
    public static Puzzle of(Grid givens) {
        return new Puzzle(givens, null);
    }

    /** Returns the classic puzzle with no givens. */
    public static Puzzle empty(Shape shape) {
        return of(Grid.empty(shape));
    }

    /** Returns the classic puzzle whose givens {@link Grid#parse(String)} reads from the line. */
    public static Puzzle parse(String line) {
        return of(Grid.parse(line));
    }

    /** Returns the shape. */
    public Shape shape() {
        return givens.shape();
    }

    /** Returns the givens. */
    public Grid givens() {
        return givens;
    }

    /** Returns this puzzle with a given in a cell; 0 removes the given. */
    public Puzzle with(Cell cell, int digit) {
        return withGivens(givens.with(cell, digit));
    }

    /**
     * Returns this puzzle with other givens, and all else kept.
     *
     * @throws IllegalArgumentException if their shape is different
     */
    public Puzzle withGivens(Grid others) {
        if (!others.shape().equals(shape())) {
            throw new IllegalArgumentException("expected boxes of " + shape() + ", found " + others.shape());
        }
        return new Puzzle(others, allowed);
    }

    /** Returns this puzzle with a cell limited to some digits, as in a pencil-mark puzzle. */
    public Puzzle withAllowed(Cell cell, Collection<Integer> digits) {
        int mask = 0;
        for (int digit : digits) {
            shape().checkDigit(digit, 1);
            mask |= Candidates.only(digit);
        }
        int[] masks = allowedMasks();
        masks[shape().indexOf(cell)] = mask;
        int all = Candidates.all(shape().size());
        return new Puzzle(givens, Arrays.stream(masks).allMatch(each -> each == all) ? null : masks);
    }

    /** Returns the digits that {@link #withAllowed} left to a cell, ascending: by default, all of them. */
    public List<Integer> allowed(Cell cell) {
        int index = shape().indexOf(cell);
        return Candidates.list(allowed == null ? Candidates.all(shape().size()) : allowed[index]);
    }

    /** Returns whether the givens and their shape say all there is to say about this puzzle. */
    public boolean isClassic() {
        return allowed == null;
    }

    /** Returns the givens that repeat a digit, each paired with the first given that it repeats, in reading order. */
    public List<Clash> clashes() {
        byte[] digits = givens.digits();
        Houses houses = houses();
        List<Clash> clashes = new ArrayList<>();
        for (int cell = 0; cell < digits.length; cell++) {
            for (int peer : houses.peers(cell)) {
                if (peer < cell && digits[cell] != 0 && digits[peer] == digits[cell]) {
                    clashes.add(new Clash(shape().cellAt(peer), shape().cellAt(cell), digits[cell]));
                    break;
                }
            }
        }
        return List.copyOf(clashes);
    }

    Houses houses() {
        return Houses.of(shape().boxRows(), shape().boxColumns());
    }

    /** What each cell may hold before any reasoning, in a new array. */
    int[] candidates() {
        byte[] digits = givens.digits();
        int[] masks = allowedMasks();
        for (int cell = 0; cell < masks.length; cell++) {
            if (digits[cell] != 0) {
                masks[cell] &= Candidates.only(digits[cell]);
            }
        }
        return masks;
    }

    private int[] allowedMasks() {
        if (allowed != null) {
            return allowed.clone();
        }
        int[] masks = new int[shape().cellCount()];
        Arrays.fill(masks, Candidates.all(shape().size()));
        return masks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle && givens.equals(puzzle.givens) && Arrays.equals(allowed, puzzle.allowed);
    }

    @Override
    public int hashCode() {
        return 31 * givens.hashCode() + Arrays.hashCode(allowed);
    }

    /** Returns the givens as one line, followed by a note if the puzzle is not classic. */
    @Override
    public String toString() {
        return isClassic() ? givens.toString() : givens + " (not classic)";
    }
}

package org.shudu.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;

/** Makes test grids without the engines that they will test. */
public final class RandomPuzzles {
    /** A proper puzzle that needs guessing. */
    public static final String PROPER =
            "000007004000006003860200000509082000640000080000000700000000042010030000703000009";

    private RandomPuzzles() {}

    /** A full, legal grid: a shifted pattern in a random disguise. */
    public static Grid solved(Shape shape, Random random) {
        int size = shape.size();
        int[] digits = new int[size * size];
        for (int cell = 0; cell < digits.length; cell++) {
            int row = cell / size;
            digits[cell] =
                    (row % shape.boxRows() * shape.boxColumns() + row / shape.boxRows() + cell % size) % size + 1;
        }
        return disguise(Grid.of(shape, digits), random);
    }

    /** A puzzle with at least one solution and this many givens. */
    public static Puzzle solvable(Shape shape, int givens, Random random) {
        int[] digits = solved(shape, random).toArray();
        shuffled(digits.length, random).subList(givens, digits.length).forEach(cell -> digits[cell] = 0);
        return Puzzle.of(Grid.of(shape, digits));
    }

    /** As {@link #solvable}, but one time in three a random digit lands anywhere: it may clash, or do subtler harm. */
    public static Puzzle any(Shape shape, int givens, Random random) {
        int[] digits = solvable(shape, givens, random).givens().toArray();
        if (random.nextInt(3) == 0) {
            digits[random.nextInt(digits.length)] = 1 + random.nextInt(shape.size());
        }
        return Puzzle.of(Grid.of(shape, digits));
    }

    /** The same puzzle with digits renamed, rows and columns moved, and square boxes perhaps transposed. */
    public static Grid disguise(Grid grid, Random random) {
        Shape shape = grid.shape();
        int size = shape.size();
        List<Integer> names = shuffled(size, random);
        List<Integer> rows = shuffledInGroups(shape.boxColumns(), shape.boxRows(), random);
        List<Integer> columns = shuffledInGroups(shape.boxRows(), shape.boxColumns(), random);
        boolean transposed = shape.boxRows() == shape.boxColumns() && random.nextBoolean();
        int[] before = grid.toArray();
        int[] after = new int[before.length];
        for (int cell = 0; cell < after.length; cell++) {
            int row = rows.get(cell / size);
            int column = columns.get(cell % size);
            int digit = before[transposed ? column * size + row : row * size + column];
            after[cell] = digit == 0 ? 0 : names.get(digit - 1) + 1;
        }
        return Grid.of(shape, after);
    }

    private static List<Integer> shuffledInGroups(int groups, int members, Random random) {
        List<Integer> order = new ArrayList<>();
        for (int group : shuffled(groups, random)) {
            shuffled(members, random).forEach(member -> order.add(group * members + member));
        }
        return order;
    }

    private static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}

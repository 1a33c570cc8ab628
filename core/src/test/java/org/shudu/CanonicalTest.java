package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;

class CanonicalTest {
    private static final Shudu SHUDU = Shudu.create();

    /** Runs this many times the grids, for a longer proof. */
    private static final int TIMES = Integer.getInteger("canonical.times", 1);

    @ParameterizedTest
    @CsvSource({
        "1,1,4", "2,2,600", "1,4,100", "1,5,60", "5,1,20", "2,3,200", "3,2,200", "2,4,12", "4,2,12", "3,3,12", "1,6,6"
    })
    void theFormIsTheSmallestOfAllDisguises(int boxRows, int boxColumns, int grids) {
        Shape shape = new Shape(boxRows, boxColumns);
        Random random = new Random(boxRows * 10L + boxColumns);
        for (int round = 0; round < Effort.of(2 + grids / 15, grids) * TIMES; round++) {
            Grid grid = round % 2 == 0 ? legal(shape, random) : lawless(shape, random);
            Grid form = SHUDU.canonical(Puzzle.of(grid)).givens();
            assertThat(form).as("%s", grid).isEqualTo(bruteForce(grid));
            assertThat(SHUDU.canonical(Puzzle.of(RandomPuzzles.disguise(grid, random)))
                            .givens())
                    .isEqualTo(form);
        }
    }

    @Test
    void formsNeverChange() {
        assertThat(SHUDU.canonical(Puzzle.parse("4..3.....2.....1"))).hasToString(".....1.2...34...");
        assertThat(SHUDU.canonical(Puzzle.parse(RandomPuzzles.PROPER)))
                .hasToString("........1.....123...4..5.......2.....6.5.....71....64...86....32..3.9..54....7...");
    }

    @Test
    void whatHasNoFormIsRefused() {
        Puzzle marked = Puzzle.empty(Shape.ofSize(4)).withAllowed(new Cell(1, 1), List.of(1));
        for (Puzzle puzzle : List.of(marked, Puzzle.empty(Shape.ofSize(10)), Puzzle.empty(new Shape(1, 8)))) {
            assertThatIllegalArgumentException().isThrownBy(() -> SHUDU.canonical(puzzle));
        }
    }

    private static Grid legal(Shape shape, Random random) {
        int givens = random.nextInt(4) == 0 ? shape.cellCount() : random.nextInt(shape.cellCount() / 2 + 1);
        return RandomPuzzles.solvable(shape, givens, random).givens();
    }

    /** Few digits and repeated lines, which make for many ties. */
    private static Grid lawless(Shape shape, Random random) {
        int size = shape.size();
        int kinds = 1 + random.nextInt(size);
        double filled = random.nextDouble() * 1.3;
        int[] digits = new int[shape.cellCount()];
        Arrays.setAll(digits, cell -> random.nextDouble() < filled ? 1 + random.nextInt(kinds) : 0);
        for (int copies = random.nextInt(size); copies > 0; copies--) {
            System.arraycopy(digits, random.nextInt(size) * size, digits, random.nextInt(size) * size, size);
        }
        return RandomPuzzles.disguise(Grid.of(shape, digits), random);
    }

    /** The definition: try every order of rows and of columns, and name the digits as they come. */
    private static Grid bruteForce(Grid grid) {
        Shape shape = grid.shape();
        int size = shape.size();
        int[] digits = grid.toArray();
        int[] best = new int[digits.length];
        Arrays.fill(best, size + 1);
        List<int[]> columnOrders = orders(size, shape.boxColumns());
        for (int[] rows : orders(size, shape.boxRows())) {
            for (int[] columns : columnOrders) {
                improve(best, digits, rows, columns, size, 1);
                if (shape.boxRows() == shape.boxColumns()) {
                    improve(best, digits, rows, columns, 1, size);
                }
            }
        }
        return Grid.of(shape, best);
    }

    private static void improve(int[] best, int[] digits, int[] rows, int[] columns, int rowStep, int columnStep) {
        int[] names = new int[10];
        int named = 0;
        int cell = 0;
        boolean better = false;
        for (int row : rows) {
            for (int column : columns) {
                int digit = digits[row * rowStep + column * columnStep];
                if (digit != 0 && names[digit] == 0) {
                    names[digit] = ++named;
                }
                if (!better && names[digit] > best[cell]) {
                    return;
                }
                better |= names[digit] < best[cell];
                best[cell++] = names[digit];
            }
        }
    }

    /** Every order of the lines that keeps each group together. */
    private static List<int[]> orders(int size, int group) {
        List<int[]> orders = List.of(new int[0]);
        for (int place = 0; place < size; place++) {
            List<int[]> longer = new ArrayList<>();
            for (int[] order : orders) {
                for (int line = 0; line < size; line++) {
                    int next = line;
                    if (IntStream.of(order).noneMatch(used -> used == next)
                            && (place % group == 0 || order[place - 1] / group == line / group)) {
                        longer.add(IntStream.concat(IntStream.of(order), IntStream.of(line))
                                .toArray());
                    }
                }
            }
            orders = longer;
        }
        return orders;
    }
}

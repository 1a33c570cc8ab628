package org.shudu.engine.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.shudu.engine.Chance;
import org.shudu.engine.Meter;
import org.shudu.engine.Workers;

/**
 * For one stack of boxes two rows high: the ways to fill it, for every choice of {@linkplain TwoStackSum#rowSplits row
 * split} in each box.
 *
 * <p>A <i>filling</i> gives each column a set of digits, a byte to a column. The upper boxes and the lower ones fit
 * together exactly when their fillings are complements, so the table is a matrix product over the upper fillings. Of
 * those that differ only in the order of columns without a given, one is kept and weighted.
 *
 * <p>An entry fits an {@code int}: the row splits leave 24 * 24 ways to fill a box, and three boxes fix the fourth.
 */
final class StackTable {
    private final int columns;
    private final int[] rowSplits;
    private final int[] givens;
    private final int[] freeColumns;
    private final int full;
    private final int middle;
    private final List<List<Box>> boxes = new ArrayList<>();
    private final int[] fillings;

    /** By filling, then by the row splits of that half's boxes as the digits of one number. */
    private final int[][] upper;

    private final int[][] lower;
    private final int[][] ways;

    /** A box's filling, and the row splits that cross it: those that part the two digits of every column. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Box(int filling, int[] crossing) {}

    /** Takes each box's givens as a filling. */
    StackTable(int[] givens, int[] rowSplits, int threads, Meter meter) {
        this.givens = givens;
        this.rowSplits = rowSplits;
        columns = givens.length;
        middle = (columns + 1) / 2;
        int all = givensOf(0, columns);
        freeColumns = IntStream.range(0, columns)
                .filter(column -> digits(all, column) == 0)
                .toArray();
        full = IntStream.range(0, columns)
                .map(column -> ((1 << 2 * columns) - 1) << 8 * column)
                .sum();
        for (int own : givens) {
            List<Box> fitting = new ArrayList<>();
            deal(0, 0, digits(full, 0), own, all & ~own, fitting);
            boxes.add(fitting);
        }
        Map<Integer, int[]> uppers = half(0, middle, 0, meter);
        Map<Integer, int[]> lowers = half(middle, columns, full, meter);
        uppers.keySet().retainAll(lowers.keySet());
        fillings = uppers.keySet().stream().mapToInt(Integer::intValue).toArray();
        upper = uppers.values().toArray(int[][]::new);
        lower = uppers.keySet().stream().map(lowers::get).toArray(int[][]::new);
        for (int index = 0; index < fillings.length; index++) {
            int[] counts = upper[index];
            int weight = weight(fillings[index]);
            Arrays.setAll(counts, splits -> counts[splits] * weight);
        }
        ways = new int[combinations(middle)][combinations(columns - middle)];
        multiply(threads, meter);
    }

    static int digits(int filling, int column) {
        return (filling >>> 8 * column) & 255;
    }

    private int givensOf(int from, int to) {
        return IntStream.range(from, to).map(box -> givens[box]).reduce(0, (one, other) -> one | other);
    }

    private int combinations(int boxCount) {
        return boxCount == 1 ? rowSplits.length : rowSplits.length * rowSplits.length;
    }

    /** Deals the remaining digits to the columns from this one on, two each. */
    private void deal(int column, int filling, int remaining, int needed, int forbidden, List<Box> found) {
        if (column == columns) {
            int[] crossing = IntStream.range(0, rowSplits.length)
                    .filter(split -> crosses(filling, split))
                    .toArray();
            found.add(new Box(filling, crossing));
            return;
        }
        for (int pair = remaining; pair != 0; pair = (pair - 1) & remaining) {
            if (Integer.bitCount(pair) == 2
                    && (digits(needed, column) & ~pair) == 0
                    && (digits(forbidden, column) & pair) == 0) {
                deal(column + 1, filling | pair << 8 * column, remaining & ~pair, needed, forbidden, found);
            }
        }
    }

    private boolean crosses(int filling, int split) {
        for (int column = 0; column < columns; column++) {
            if (Integer.bitCount(digits(filling, column) & rowSplits[split]) != 1) {
                return false;
            }
        }
        return true;
    }

    /** The second box of a half, or a stand-in that takes no digit if the half has only one. */
    private List<Box> seconds(int from, int to) {
        return to - from == 2 ? boxes.get(from + 1) : List.of(new Box(0, new int[] {0}));
    }

    /** Counts the ways to fill one or two boxes, keyed by the filling that they make, or leave, for the upper half. */
    private Map<Integer, int[]> half(int from, int to, int flip, Meter meter) {
        Map<Integer, int[]> counts = new TreeMap<>();
        List<Box> seconds = seconds(from, to);
        int stride = combinations(to - from) / rowSplits.length;
        for (Box first : boxes.get(from)) {
            meter.check();
            for (Box second : seconds) {
                int key = (first.filling | second.filling) ^ flip;
                if ((first.filling & second.filling) == 0 && weight(key) > 0) {
                    int[] bySplits = counts.computeIfAbsent(key, absent -> new int[combinations(to - from)]);
                    for (int split : first.crossing) {
                        for (int other : second.crossing) {
                            bySplits[split * stride + other]++;
                        }
                    }
                }
            }
        }
        return counts;
    }

    /** The number of distinct orders of the free columns if they are sorted here, and otherwise 0. */
    private int weight(int filling) {
        int orders = 1;
        int equal = 1;
        for (int index = 1; index < freeColumns.length; index++) {
            int step = digits(filling, freeColumns[index]) - digits(filling, freeColumns[index - 1]);
            if (step < 0) {
                return 0;
            }
            equal = step == 0 ? equal + 1 : 1;
            orders = orders * (index + 1) / equal;
        }
        return orders;
    }

    /** A task is a few rows, which stay in the cache while the lower half streams past. */
    private void multiply(int threads, Meter meter) {
        int rows = rowSplits.length;
        Workers.run(threads, ways.length / rows, meter, () -> task -> {
            for (int index = 0; index < fillings.length; index++) {
                if (index % 256 == 0) {
                    meter.check();
                }
                for (int row = task * rows; row < (task + 1) * rows; row++) {
                    addMultiple(ways[row], upper[index][row], lower[index]);
                }
            }
        });
    }

    private static void addMultiple(int[] sum, int factor, int[] addend) {
        if (factor != 0) {
            for (int index = 0; index < sum.length; index++) {
                sum[index] += factor * addend[index];
            }
        }
    }

    /** The ways to fill the stack, by the upper boxes' row splits and then the lower ones'. */
    int[][] ways() {
        return ways;
    }

    /** Draws one of those ways, as a filling for each box. */
    int[] draw(int upperSplits, int lowerSplits, SplittableRandom random) {
        int filling = fillings[
                Chance.pick(
                        fillings.length,
                        index -> (long) upper[index][upperSplits] * lower[index][lowerSplits],
                        random)];
        int[] drawn = IntStream.concat(
                        drawHalf(0, middle, filling, upperSplits, random),
                        drawHalf(middle, columns, filling ^ full, lowerSplits, random))
                .toArray();
        int[] order = Chance.shuffling(columns, freeColumns, random);
        return IntStream.of(drawn)
                .map(box -> IntStream.range(0, columns)
                        .map(column -> digits(box, column) << 8 * order[column])
                        .sum())
                .toArray();
    }

    private IntStream drawHalf(int from, int to, int filling, int splits, SplittableRandom random) {
        if (to - from == 1) {
            return IntStream.of(filling);
        }
        int[] firsts = boxes.get(from).stream()
                .mapToInt(Box::filling)
                .filter(first -> (first & ~filling) == 0 && (first & givens[from + 1]) == 0)
                .filter(first -> crosses(first, splits / rowSplits.length)
                        && crosses(filling ^ first, splits % rowSplits.length))
                .toArray();
        int first = firsts[random.nextInt(firsts.length)];
        return IntStream.of(first, filling ^ first);
    }
}

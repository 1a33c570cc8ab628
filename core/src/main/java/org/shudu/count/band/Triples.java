package org.shudu.count.band;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The Latin triples of one band or stack that fit its givens: a split for each of its three boxes.
 *
 * <p>Lines without a given are <i>free</i>: any solution stays one when they trade places. Only the triples whose free
 * lines ascend in the first box are listed, and each stands for all their orders.
 */
final class Triples {
    /** With no given, 94,080 triples in 6 orders. A given keeps a third of them, and frees at most half the orders. */
    private static final int MOST = 94_080 / 6;

    private final int[][] splits = new int[3][MOST];
    private final int[] givens;
    private final int[] freeLines;
    private final KindAxis[] axes = new KindAxis[3];
    private int size;

    /** Takes the givens of each box, packed like a split. */
    Triples(int[] givens) {
        this.givens = givens;
        freeLines = IntStream.range(0, 3)
                .filter(line -> Splits.line(givens[0] | givens[1] | givens[2], line) == 0)
                .toArray();
        int[] seconds = fitting(givens[1], givens[0] | givens[2]);
        for (int first : fitting(givens[0], givens[1] | givens[2])) {
            if (sortFreeLines(first) != first) {
                continue;
            }
            for (int second : seconds) {
                if ((first & second) == 0) {
                    splits[0][size] = Splits.number(first);
                    splits[1][size] = Splits.number(second);
                    splits[2][size++] = Splits.number(Splits.ALL ^ first ^ second);
                }
            }
        }
        Arrays.setAll(axes, box -> new KindAxis(this, IntStream.range(0, size), box));
    }

    /** The packed splits that hold a box's givens, and leave those of the other boxes to them. */
    private static int[] fitting(int own, int others) {
        int[] found = new int[Splits.COUNT];
        int count = 0;
        for (int split = 0; split < Splits.COUNT; split++) {
            int packed = Splits.packed(split);
            if ((packed & own) == own && (packed & others) == 0) {
                found[count++] = packed;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private int sortFreeLines(int packed) {
        int[] lines = new int[freeLines.length];
        for (int index = 0; index < lines.length; index++) {
            lines[index] = Splits.line(packed, freeLines[index]);
        }
        Arrays.sort(lines);
        int sorted = packed;
        for (int index = 0; index < lines.length; index++) {
            sorted ^= (Splits.line(packed, freeLines[index]) ^ lines[index]) << 9 * freeLines[index];
        }
        return sorted;
    }

    /** Whether the other two boxes have no given. */
    boolean isBlankOutside(int box) {
        return givens[(box + 1) % 3] == 0 && givens[(box + 2) % 3] == 0;
    }

    int size() {
        return size;
    }

    int split(int triple, int box) {
        return splits[box][triple];
    }

    int kind(int triple, int box) {
        return Splits.kind(splits[box][triple]);
    }

    /** The split with its free lines ascending. Their order makes no difference to any count. */
    int tidySplit(int triple, int box) {
        return Splits.number(sortFreeLines(Splits.packed(splits[box][triple])));
    }

    /** The kinds that occur in a box. */
    KindAxis axis(int box) {
        return axes[box];
    }

    /** The triples, by their kind in one box. */
    int[][] byKind(int box) {
        int[] kinds = new int[size];
        Arrays.setAll(kinds, triple -> kind(triple, box));
        return InverseIndex.byValue(kinds, Splits.KINDS);
    }
}

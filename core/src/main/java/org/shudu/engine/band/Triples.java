package org.shudu.engine.band;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The Latin triples of one band or stack that fit its givens: a split for each of its three boxes.
 *
 * <p>Lines without a given are <i>free</i>: any solution stays one when they trade places. Only the triples whose free
 * lines ascend in the first box are listed, and each stands for {@link #orders} of them.
 */
final class Triples {
    /** With no given, 94,080 triples in 6 orders. A given keeps a third of them, and frees at most half the orders. */
    private static final int MOST = 94_080 / 6;

    private final int[][] splits = new int[3][MOST];
    private final int[] freeLines;
    private int size;

    /** Takes the givens of each box, packed like a split. */
    Triples(int[] givens) {
        freeLines = IntStream.range(0, 3)
                .filter(line -> Splits.line(givens[0] | givens[1] | givens[2], line) == 0)
                .toArray();
        int[] seconds = fitting(givens[1], givens[0] | givens[2]);
        for (int first : fitting(givens[0], givens[1] | givens[2])) {
            if (!freeLinesAscend(first)) {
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

    private boolean freeLinesAscend(int packed) {
        for (int index = 1; index < freeLines.length; index++) {
            if (Splits.line(packed, freeLines[index - 1]) > Splits.line(packed, freeLines[index])) {
                return false;
            }
        }
        return true;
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

    int[] freeLines() {
        return freeLines;
    }

    int orders() {
        return freeLines.length == 3 ? 6 : Math.max(freeLines.length, 1);
    }

    /** The triples, by their kind in one box. */
    int[][] byKind(int box) {
        int[] counts = new int[Splits.KINDS];
        for (int triple = 0; triple < size; triple++) {
            counts[kind(triple, box)]++;
        }
        int[][] groups = new int[Splits.KINDS][];
        Arrays.setAll(groups, kind -> new int[counts[kind]]);
        for (int triple = size - 1; triple >= 0; triple--) {
            groups[kind(triple, box)][--counts[kind(triple, box)]] = triple;
        }
        return groups;
    }
}

package org.shudu.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Rule;
import org.shudu.Shape;

/** The whole-grid rules, by the names that people type. */
public final class Rules {
    private Rules() {}

    /** Returns the names that {@link #named} knows. */
    public static List<String> names() {
        return List.of("diagonal", "windoku", "disjoint", "anti-knight", "anti-king", "non-consecutive");
    }

    /**
     * Returns the rules that a name stands for in a grid of this shape: {@code diagonal} is both diagonals, and {@code windoku} is an extra region for each window.
     *
     * @throws IllegalArgumentException if the name is unknown, or the grid cannot have the rule
     */
    public static List<Rule> named(String name, Shape shape) {
        return switch (name) {
            case "diagonal" -> List.of(new Diagonal(true), new Diagonal(false));
            case "windoku" -> windows(shape.size());
            case "disjoint" -> List.of(new DisjointGroups());
            case "anti-knight" -> List.of(new AntiKnight());
            case "anti-king" -> List.of(new AntiKing());
            case "non-consecutive" -> List.of(new NonConsecutive());
            default ->
                throw new IllegalArgumentException(
                        "unknown rule '" + name + "'; expected one of " + String.join(", ", names()));
        };
    }

    private static List<Rule> windows(int size) {
        int side = (int) Math.sqrt(size);
        if (side * side != size || side < 2) {
            throw new IllegalArgumentException("windoku needs a grid of 4, 9, 16 or 25 rows, not " + size);
        }
        List<Rule> windows = new ArrayList<>();
        for (int top = 2; top < size; top += side + 1) {
            for (int left = 2; left < size; left += side + 1) {
                windows.add(new ExtraRegion(square(top, left, side)));
            }
        }
        return List.copyOf(windows);
    }

    static List<Cell> cells(Shape shape) {
        return square(1, 1, shape.size());
    }

    private static List<Cell> square(int top, int left, int side) {
        return IntStream.range(0, side * side)
                .mapToObj(place -> new Cell(top + place / side, left + place % side))
                .toList();
    }
}

package org.shudu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shudu.engine.Houses;
import org.shudu.engine.logic.Layout;
import org.shudu.engine.logic.Layout.House;
import org.shudu.engine.logic.Layout.Kind;

/** Puts a puzzle's rules in the terms of the techniques. */
final class Layouts {
    private static final Map<Shape, Layout> CLASSIC = new ConcurrentHashMap<>();

    private Layouts() {}

    static Layout of(Puzzle puzzle) {
        return CLASSIC.computeIfAbsent(puzzle.shape(), shape -> build(puzzle));
    }

    private static Layout build(Puzzle puzzle) {
        Houses houses = puzzle.houses();
        int size = houses.size();
        List<House> named = new ArrayList<>();
        for (int index = 0;
                index < size && puzzle.shape().boxRows() > 1 && puzzle.shape().boxColumns() > 1;
                index++) {
            named.add(new House(Kind.BOX, "box " + (index + 1), houses.cells(2 * size + index)));
        }
        for (int index = 0; index < size; index++) {
            named.add(new House(Kind.ROW, "row " + (index + 1), houses.cells(index)));
        }
        for (int index = 0; index < size; index++) {
            named.add(new House(Kind.COLUMN, "column " + (index + 1), houses.cells(size + index)));
        }
        int[][] peers = new int[size * size][];
        Arrays.setAll(peers, houses::peers);
        return new Layout(named, peers);
    }
}

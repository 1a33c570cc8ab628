package org.shudu.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.engine.Candidates;

/** What the techniques know of a puzzle's rules: its houses, and which cells must differ. Never write to its arrays. */
public final class Layout {
    /** The kinds of house. The eye finds things in a box sooner than in a line, and the scale reflects that. */
    public enum Kind {
        BOX,
        ROW,
        COLUMN,
        EXTRA
    }

    /** Cells that hold every digit once. A place is an index into them, and a set of places is a mask. */
    public static final class House {
        final Kind kind;
        final String name;
        final int[] cells;

        /** A house with a name such as "row 3". */
        public House(Kind kind, String name, int[] cells) {
            this.kind = kind;
            this.name = name;
            this.cells = cells;
        }

        /** Its kind. */
        public Kind kind() {
            return kind;
        }
    }

    final int size;
    final House[] houses;
    final int[][] housesOf;
    final int[][] peers;

    final boolean nonConsecutive;

    /** The cells whose digits may not be one away from each cell's: those beside it, or none. */
    final int[][] neighbours;

    /** Whether cells need differ only within houses, so that swapping digits in a deadly pattern breaks no rule. */
    final boolean onlyHouses;

    /** By house and then cell: the cell's place as a mask, or 0 if it lies elsewhere. */
    private final int[][] placeOf;

    private final boolean[][] sees;

    /** A layout of these houses, in the order in which to search them. The peers include each cell's housemates. */
    public Layout(List<House> houses, int[][] peers, boolean nonConsecutive) {
        this.nonConsecutive = nonConsecutive;
        this.houses = houses.toArray(new House[0]);
        this.peers = peers;
        size = houses.get(0).cells.length;
        placeOf = new int[houses.size()][peers.length];
        for (int house = 0; house < placeOf.length; house++) {
            for (int place = 0; place < size; place++) {
                placeOf[house][this.houses[house].cells[place]] = 1 << place;
            }
        }
        housesOf = new int[peers.length][];
        Arrays.setAll(housesOf, cell -> housesHolding(cell));
        sees = new boolean[peers.length][peers.length];
        boolean housemates = true;
        for (int cell = 0; cell < peers.length; cell++) {
            for (int peer : peers[cell]) {
                sees[cell][peer] = true;
                housemates &= shareHouse(cell, peer);
            }
        }
        onlyHouses = housemates && !nonConsecutive;
        neighbours = new int[peers.length][];
        Arrays.setAll(
                neighbours,
                cell -> Arrays.stream(peers[cell])
                        .filter(peer -> nonConsecutive && touchesAll(cell, peer))
                        .toArray());
    }

    /** The digits that are one away from this one. */
    static int nextTo(int digit) {
        return Candidates.only(digit) << 1 | Candidates.only(digit) >> 1;
    }

    /** Whether each of the others is this cell, or shares a side with it. */
    boolean touchesAll(int cell, int... others) {
        return Arrays.stream(others)
                .allMatch(other -> Math.abs(other / size - cell / size) + Math.abs(other % size - cell % size) <= 1);
    }

    private boolean shareHouse(int cell, int other) {
        for (int house : housesOf[cell]) {
            if (placeOf[house][other] != 0) {
                return true;
            }
        }
        return false;
    }

    /** The houses that hold all these cells. */
    int[] housesHolding(int... cells) {
        return IntStream.range(0, houses.length)
                .filter(house -> Integer.bitCount(placesOf(house, cells)) == cells.length)
                .toArray();
    }

    /** The houses of one kind, in order: those of rows and columns are numbered as the places that cross them. */
    int[] housesOfKind(Kind kind) {
        List<Integer> found = new ArrayList<>();
        for (int house = 0; house < houses.length; house++) {
            if (houses[house].kind == kind) {
                found.add(house);
            }
        }
        return found.stream().mapToInt(Integer::intValue).toArray();
    }

    int placeOf(int house, int cell) {
        return placeOf[house][cell];
    }

    /** The places of those of the cells that lie in the house. */
    int placesOf(int house, int[] cells) {
        int places = 0;
        for (int cell : cells) {
            places |= placeOf[house][cell];
        }
        return places;
    }

    /** The cell at the first of these places. */
    int cellAt(int house, int places) {
        return houses[house].cells[Integer.numberOfTrailingZeros(places)];
    }

    int[] cellsAt(int house, int places) {
        int[] cells = new int[Integer.bitCount(places)];
        for (int index = 0, rest = places; rest != 0; rest &= rest - 1) {
            cells[index++] = cellAt(house, rest);
        }
        return cells;
    }

    boolean sees(int cell, int other) {
        return sees[cell][other];
    }

    boolean seesAll(int cell, int[] others) {
        for (int other : others) {
            if (!sees[cell][other]) {
                return false;
            }
        }
        return true;
    }
}

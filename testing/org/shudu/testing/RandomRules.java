package org.shudu.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Rule;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Arrow;
import org.shudu.rules.BetweenLine;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.Clone;
import org.shudu.rules.ColumnIndexer;
import org.shudu.rules.Diagonal;
import org.shudu.rules.Difference;
import org.shudu.rules.DisjointGroups;
import org.shudu.rules.DoubleArrow;
import org.shudu.rules.EntropicLine;
import org.shudu.rules.Even;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.KillerCage;
import org.shudu.rules.LittleKiller;
import org.shudu.rules.Maximum;
import org.shudu.rules.Minimum;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.NegativeRatio;
import org.shudu.rules.NegativeXv;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.rules.Palindrome;
import org.shudu.rules.Quadruple;
import org.shudu.rules.Ratio;
import org.shudu.rules.Ray;
import org.shudu.rules.RegionSumLine;
import org.shudu.rules.Regions;
import org.shudu.rules.Renban;
import org.shudu.rules.RowIndexer;
import org.shudu.rules.Sandwich;
import org.shudu.rules.Skyscraper;
import org.shudu.rules.SlowThermometer;
import org.shudu.rules.Thermometer;
import org.shudu.rules.Whispers;
import org.shudu.rules.XSum;
import org.shudu.rules.Xv;
import org.shudu.rules.ZipperLine;

/** Makes rules of every kind, in odd places too: lines wander, cross themselves and come back. */
public final class RandomRules {
    private final int size;
    private final Random random;
    private final Map<String, Supplier<Rule>> makers = new TreeMap<>();

    /** Prepares for grids of this size, which is 3 or more. */
    public RandomRules(int size, Random random) {
        this.size = size;
        this.random = random;
        addMarks();
        addLines();
    }

    /** The names of the kinds. Regions are not among them, since they need a shape of their own. */
    public static List<String> kinds() {
        return List.copyOf(new RandomRules(4, new Random(0)).makers.keySet());
    }

    /** A rule of one kind. */
    public Rule of(String kind) {
        return makers.get(kind).get();
    }

    /** A rule of any kind. */
    public Rule any() {
        return of(List.copyOf(makers.keySet()).get(random.nextInt(makers.size())));
    }

    /** The rows with a few cells swapped between them, and perhaps one left out. */
    public Regions regions() {
        List<Cell> cells = new ArrayList<>(IntStream.range(0, size * size)
                .mapToObj(cell -> new Cell(cell / size + 1, cell % size + 1))
                .toList());
        for (int swap = 0; swap < 3; swap++) {
            Collections.swap(cells, random.nextInt(size), size + random.nextInt(cells.size() - size));
        }
        return new Regions(IntStream.range(0, size - random.nextInt(2))
                .mapToObj(region -> cells.subList(region * size, (region + 1) * size))
                .toList());
    }

    private void addMarks() {
        makers.put("diagonal", () -> new Diagonal(random.nextBoolean()));
        makers.put("anti-knight", AntiKnight::new);
        makers.put("anti-king", AntiKing::new);
        makers.put("disjoint", DisjointGroups::new);
        makers.put("non-consecutive", NonConsecutive::new);
        makers.put("negative ratio", NegativeRatio::new);
        makers.put("negative xv", NegativeXv::new);
        makers.put("extra region", () -> new ExtraRegion(group(upTo(size + 1))));
        makers.put("cage", () -> cage(group(upTo(size))));
        makers.put(
                "quadruple",
                () -> new Quadruple(
                        group(4), random.ints(upTo(4), 1, size + 1).boxed().toList()));
        makers.put("clone", () -> new Clone(walk(cell(), 2), walk(cell(), 2)));
        makers.put("odd", () -> new Odd(cell()));
        makers.put("even", () -> new Even(cell()));
        makers.put("minimum", () -> new Minimum(cell()));
        makers.put("maximum", () -> new Maximum(cell()));
        makers.put("row indexer", () -> new RowIndexer(cell()));
        makers.put("column indexer", () -> new ColumnIndexer(cell()));
        makers.put("box indexer", () -> new BoxIndexer(cell()));
        makers.put("difference", () -> pair(cells -> new Difference(cells.get(0), cells.get(1), upTo(3) - 1)));
        makers.put("ratio", () -> pair(cells -> new Ratio(cells.get(0), cells.get(1), upTo(3))));
        makers.put("xv", () -> pair(cells -> new Xv(cells.get(0), cells.get(1), 5 * upTo(2))));
    }

    private void addLines() {
        makers.put("arrow", () -> arrow(group(upTo(2))));
        makers.put("thermometer", () -> new Thermometer(line()));
        makers.put("slow thermometer", () -> new SlowThermometer(line()));
        makers.put("palindrome", () -> new Palindrome(line()));
        makers.put("between", () -> new BetweenLine(line()));
        makers.put("renban", () -> new Renban(line()));
        makers.put("nabner", () -> new Nabner(line()));
        makers.put("whispers", () -> new Whispers(line(), upTo(size / 2 + 1)));
        makers.put("region sum", () -> new RegionSumLine(line()));
        makers.put("entropic", () -> new EntropicLine(line()));
        makers.put("modular", () -> new ModularLine(line()));
        makers.put("double arrow", () -> new DoubleArrow(walk(cell(), 1 + upTo(5))));
        makers.put("zipper", () -> new ZipperLine(line()));
        makers.put(
                "little killer", () -> new LittleKiller(ray(random.nextBoolean() ? 1 : -1), upTo(size * size * 2 / 3)));
        makers.put("sandwich", () -> new Sandwich(ray(0), upTo(size * (size - 1) / 2) - 1));
        makers.put("x-sum", () -> new XSum(ray(0), upTo(size * (size + 1) / 2)));
        makers.put("skyscraper", () -> new Skyscraper(ray(0), upTo(size)));
    }

    private Rule pair(Function<List<Cell>, Rule> maker) {
        return maker.apply(group(2));
    }

    private Rule cage(List<Cell> cells) {
        return new KillerCage(
                cells,
                upTo(6) == 1
                        ? OptionalInt.empty()
                        : OptionalInt.of(random.ints(cells.size(), 1, size + 1).sum()));
    }

    private Rule arrow(List<Cell> bulb) {
        return new Arrow(bulb, walk(bulb.get(0), 1 + upTo(4 * bulb.size())));
    }

    private Ray ray(int slant) {
        int along = upTo(size);
        int inwards = random.nextBoolean() ? 1 : -1;
        int edge = inwards > 0 ? 1 : size;
        return random.nextBoolean()
                ? new Ray(new Cell(edge, along), inwards, slant)
                : new Ray(new Cell(along, edge), slant, inwards);
    }

    private List<Cell> line() {
        return walk(cell(), upTo(7));
    }

    private List<Cell> group(int count) {
        return walk(cell(), 600).stream().distinct().limit(count).toList();
    }

    private List<Cell> walk(Cell start, int length) {
        List<Cell> cells = new ArrayList<>(List.of(start));
        while (cells.size() < length) {
            Cell last = cells.get(cells.size() - 1);
            int row = last.row() + upTo(3) - 2;
            int column = last.column() + upTo(3) - 2;
            if (Math.min(row, column) >= 1 && Math.max(row, column) <= size && !last.equals(new Cell(row, column))) {
                cells.add(new Cell(row, column));
            }
        }
        return cells;
    }

    private Cell cell() {
        return new Cell(upTo(size), upTo(size));
    }

    private int upTo(int most) {
        return 1 + random.nextInt(most);
    }
}

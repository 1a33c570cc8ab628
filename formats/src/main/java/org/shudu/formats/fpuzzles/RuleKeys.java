package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.shudu.Cell;
import org.shudu.Rule;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Arrow;
import org.shudu.rules.BetweenLine;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.CellRule;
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
import org.shudu.rules.LineRule;
import org.shudu.rules.LittleKiller;
import org.shudu.rules.Maximum;
import org.shudu.rules.Minimum;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.NegativeRatio;
import org.shudu.rules.NegativeXv;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.rules.OutsideRule;
import org.shudu.rules.PairRule;
import org.shudu.rules.Palindrome;
import org.shudu.rules.Quadruple;
import org.shudu.rules.Ratio;
import org.shudu.rules.Ray;
import org.shudu.rules.RegionSumLine;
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

/** The key of each rule, and how it is read and written. */
final class RuleKeys {
    /** Reads one object of a key's list. One whose clue is blank gives no rule. */
    @FunctionalInterface
    interface Reader<R> {
        List<R> read(Node object, int size);
    }

    /** A key that holds a list of objects. The writer gives an object's fields. */
    record Key<R extends Rule>(String name, Class<R> kind, Reader<R> reader, Function<R, Map<String, Object>> writer) {
        Map<String, Object> write(Rule rule) {
            return writer.apply(kind.cast(rule));
        }
    }

    /** The keys that are true or false. */
    static final List<Map.Entry<String, Rule>> SWITCHES = List.of(
            Map.entry("diagonal+", new Diagonal(true)),
            Map.entry("diagonal-", new Diagonal(false)),
            Map.entry("antiknight", new AntiKnight()),
            Map.entry("antiking", new AntiKing()),
            Map.entry("disjointgroups", new DisjointGroups()),
            Map.entry("nonconsecutive", new NonConsecutive()));

    /** What the list under {@code negative} may hold. */
    static final List<Map.Entry<String, Rule>> NEGATIVES =
            List.of(Map.entry("ratio", new NegativeRatio()), Map.entry("xv", new NegativeXv()));

    static final List<Key<?>> KEYS = List.of(
            new Key<>(
                    "killercage",
                    KillerCage.class,
                    RuleKeys::cage,
                    cage -> cage.sum().isEmpty()
                            ? Map.of("cells", cage.cells())
                            : fields(
                                    "cells",
                                    cage.cells(),
                                    "value",
                                    String.valueOf(cage.sum().getAsInt()))),
            new Key<>(
                    "extraregion",
                    ExtraRegion.class,
                    (object, size) ->
                            List.of(new ExtraRegion(object.get("cells").cells(size))),
                    region -> Map.of("cells", region.cells())),
            new Key<>(
                    "quadruple",
                    Quadruple.class,
                    RuleKeys::quadruple,
                    rule -> fields("cells", rule.cells(), "values", rule.digits())),
            new Key<>(
                    "clone",
                    Clone.class,
                    (object, size) -> List.of(new Clone(
                            object.get("cells").cells(size),
                            object.get("cloneCells").cells(size))),
                    rule -> fields("cells", rule.cells(), "cloneCells", rule.copies())),
            new Key<>(
                    "arrow",
                    Arrow.class,
                    RuleKeys::arrows,
                    arrow -> fields("lines", List.of(arrow.line()), "cells", arrow.bulb())),
            new Key<>(
                    "difference",
                    Difference.class,
                    (object, size) -> pair(
                            object,
                            size,
                            (first, second) -> new Difference(
                                    first, second, object.get("value").numberOr(1))),
                    dot -> dot(dot, dot.difference(), 1)),
            new Key<>(
                    "ratio",
                    Ratio.class,
                    (object, size) -> pair(
                            object,
                            size,
                            (first, second) ->
                                    new Ratio(first, second, object.get("value").numberOr(2))),
                    dot -> dot(dot, dot.ratio(), 2)),
            new Key<>(
                    "xv",
                    Xv.class,
                    RuleKeys::xv,
                    mark -> fields("cells", List.of(mark.first(), mark.second()), "value", mark.name())),
            mark("odd", Odd.class, Odd::new),
            mark("even", Even.class, Even::new),
            mark("minimum", Minimum.class, Minimum::new),
            mark("maximum", Maximum.class, Maximum::new),
            marks("rowindexer", RowIndexer.class, RowIndexer::new),
            marks("columnindexer", ColumnIndexer.class, ColumnIndexer::new),
            marks("boxindexer", BoxIndexer.class, BoxIndexer::new),
            line("thermometer", Thermometer.class, Thermometer::new),
            line("slowthermometer", SlowThermometer.class, SlowThermometer::new),
            line("palindrome", Palindrome.class, Palindrome::new),
            line("betweenline", BetweenLine.class, BetweenLine::new),
            line("renban", Renban.class, Renban::new),
            line("nabner", Nabner.class, Nabner::new),
            line("regionsumline", RegionSumLine.class, RegionSumLine::new),
            line("entropicline", EntropicLine.class, EntropicLine::new),
            line("modularline", ModularLine.class, ModularLine::new),
            line("doublearrow", DoubleArrow.class, DoubleArrow::new),
            line("zipperline", ZipperLine.class, ZipperLine::new),
            new Key<>(
                    "whispers",
                    Whispers.class,
                    (object, size) -> lines(
                            object,
                            size,
                            line -> new Whispers(line, object.get("value").numberOr((size + 1) / 2))),
                    rule -> fields("lines", List.of(rule.line()), "value", String.valueOf(rule.gap()))),
            new Key<>("littlekillersum", LittleKiller.class, RuleKeys::littleKiller, RuleKeys::diagonalClue),
            outside("sandwichsum", Sandwich.class, Sandwich::new),
            outside("xsum", XSum.class, XSum::new),
            outside("skyscraper", Skyscraper.class, Skyscraper::new));

    private RuleKeys() {}

    private static <R extends CellRule> Key<R> mark(String name, Class<R> kind, Function<Cell, R> maker) {
        return new Key<>(
                name,
                kind,
                (object, size) -> List.of(maker.apply(object.get("cell").cell(size))),
                rule -> Map.of("cell", rule.cell()));
    }

    private static <R extends CellRule> Key<R> marks(String name, Class<R> kind, Function<Cell, R> maker) {
        return new Key<>(
                name,
                kind,
                (object, size) ->
                        list(object, "cells").cells(size).stream().map(maker).toList(),
                rule -> Map.of("cells", List.of(rule.cell())));
    }

    private static <R extends LineRule> Key<R> line(String name, Class<R> kind, Function<List<Cell>, R> maker) {
        return new Key<>(
                name,
                kind,
                (object, size) -> lines(object, size, maker),
                rule -> Map.of("lines", List.of(rule.line())));
    }

    private static <R> List<R> lines(Node object, int size, Function<List<Cell>, R> maker) {
        return list(object, "lines").items().stream()
                .filter(line -> !line.isEmpty())
                .map(line -> maker.apply(line.cells(size)))
                .toList();
    }

    /** A list that must be there, if only empty: without it the object is in some form that would be misread. */
    private static Node list(Node object, String key) {
        object.get(key).expect(object.fields().containsKey(key), "a list of " + key);
        return object.get(key);
    }

    private static <R extends OutsideRule> Key<R> outside(
            String name, Class<R> kind, BiFunction<Ray, Integer, R> maker) {
        return new Key<>(
                name,
                kind,
                (object, size) -> object.get("value").isEmpty()
                        ? List.of()
                        : List.of(maker.apply(
                                inwards(object.get("cell"), size),
                                object.get("value").number())),
                RuleKeys::clue);
    }

    private static Ray inwards(Node margin, int size) {
        int[] place = margin.place();
        int down = place[0] == 0 ? 1 : place[0] == size + 1 ? -1 : 0;
        int right = place[1] == 0 ? 1 : place[1] == size + 1 ? -1 : 0;
        margin.expect(
                (down == 0) != (right == 0) && Math.max(place[0], place[1]) <= size + 1,
                "a place in the margin beside a row or column");
        return new Ray(new Cell(place[0] + down, place[1] + right), down, right);
    }

    private static Map<String, Object> clue(OutsideRule rule) {
        return fields(
                "cell",
                "R" + rule.ray().marginRow() + "C" + rule.ray().marginColumn(),
                "value",
                String.valueOf(rule.clue()));
    }

    private static List<LittleKiller> littleKiller(Node object, int size) {
        if (object.get("value").numberOr(0) <= 0) {
            return List.of();
        }
        String direction = object.get("direction").text().toUpperCase(Locale.ROOT);
        object.get("direction").expect(List.of("UL", "UR", "DL", "DR").contains(direction), "UL, UR, DL or DR");
        int down = direction.startsWith("D") ? 1 : -1;
        int right = direction.endsWith("R") ? 1 : -1;
        int[] place = object.get("cell").place();
        int row = place[0] + down;
        int column = place[1] + right;
        object.get("cell")
                .expect(
                        Math.min(row, column) >= 1 && Math.max(row, column) <= size,
                        "a place in the margin from which " + direction + " leads into the grid");
        return List.of(new LittleKiller(
                new Ray(new Cell(row, column), down, right), object.get("value").number()));
    }

    private static Map<String, Object> diagonalClue(LittleKiller rule) {
        Map<String, Object> fields = clue(rule);
        fields.put(
                "direction",
                (rule.ray().rowStep() > 0 ? "D" : "U") + (rule.ray().columnStep() > 0 ? "R" : "L"));
        fields.put("cells", rule.ray());
        return fields;
    }

    private static List<KillerCage> cage(Node object, int size) {
        int sum = object.get("value").numberOr(0);
        return List.of(
                new KillerCage(object.get("cells").cells(size), sum == 0 ? OptionalInt.empty() : OptionalInt.of(sum)));
    }

    private static List<Quadruple> quadruple(Node object, int size) {
        List<Integer> digits = object.get("values").numbers();
        return digits.isEmpty()
                ? List.of()
                : List.of(new Quadruple(object.get("cells").cells(size), digits));
    }

    private static List<Arrow> arrows(Node object, int size) {
        List<Arrow> arrows = new ArrayList<>();
        for (Node line : list(object, "lines").items()) {
            if (line.items().size() > 1) {
                arrows.add(new Arrow(object.get("cells").cells(size), line.cells(size)));
            }
        }
        return arrows;
    }

    private static List<Xv> xv(Node object, int size) {
        String letter = object.get("value").text().strip().toUpperCase(Locale.ROOT);
        if (letter.isEmpty()) {
            return List.of();
        }
        object.get("value").expect(letter.equals("X") || letter.equals("V"), "X or V");
        return pair(object, size, (first, second) -> new Xv(first, second, letter.equals("X") ? 10 : 5));
    }

    private static <R> List<R> pair(Node object, int size, BiFunction<Cell, Cell, R> maker) {
        List<Cell> cells = object.get("cells").cells(size);
        object.get("cells").expect(cells.size() == 2, "two cells");
        return List.of(maker.apply(cells.get(0), cells.get(1)));
    }

    private static Map<String, Object> dot(PairRule dot, int value, int usual) {
        List<Cell> cells = List.of(dot.first(), dot.second());
        return value == usual ? Map.of("cells", cells) : fields("cells", cells, "value", String.valueOf(value));
    }

    private static Map<String, Object> fields(String firstKey, Object first, String secondKey, Object second) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(firstKey, first);
        fields.put(secondKey, second);
        return fields;
    }
}

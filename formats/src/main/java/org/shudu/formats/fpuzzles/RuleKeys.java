package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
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

/** The key of each rule in f-puzzles JSON. An entry here is all that it takes to read and write one. */
final class RuleKeys {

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
                            : Key.fields(
                                    "cells",
                                    cage.cells(),
                                    "value",
                                    String.valueOf(cage.sum().getAsInt()))),
            Key.group("extraregion", ExtraRegion.class, ExtraRegion::new, ExtraRegion::cells),
            new Key<>(
                    "quadruple",
                    Quadruple.class,
                    RuleKeys::quadruple,
                    rule -> Key.fields("cells", rule.cells(), "values", rule.digits())),
            new Key<>(
                    "clone",
                    Clone.class,
                    (object, size) -> List.of(new Clone(
                            object.get("cells").cells(size),
                            object.get("cloneCells").cells(size))),
                    rule -> Key.fields("cells", rule.cells(), "cloneCells", rule.copies())),
            new Key<>(
                    "arrow",
                    Arrow.class,
                    RuleKeys::arrows,
                    arrow -> Key.fields("lines", List.of(arrow.line()), "cells", arrow.bulb())),
            Key.dot("difference", Difference.class, Difference::new, Difference::difference, 1),
            Key.dot("ratio", Ratio.class, Ratio::new, Ratio::ratio, 2),
            new Key<>(
                    "xv",
                    Xv.class,
                    RuleKeys::xv,
                    mark -> Key.fields("cells", List.of(mark.first(), mark.second()), "value", mark.name())),
            Key.mark("odd", Odd.class, Odd::new),
            Key.mark("even", Even.class, Even::new),
            Key.mark("minimum", Minimum.class, Minimum::new),
            Key.mark("maximum", Maximum.class, Maximum::new),
            Key.marks("rowindexer", RowIndexer.class, RowIndexer::new),
            Key.marks("columnindexer", ColumnIndexer.class, ColumnIndexer::new),
            Key.marks("boxindexer", BoxIndexer.class, BoxIndexer::new),
            Key.line("thermometer", Thermometer.class, Thermometer::new),
            Key.line("slowthermometer", SlowThermometer.class, SlowThermometer::new),
            Key.line("palindrome", Palindrome.class, Palindrome::new),
            Key.line("betweenline", BetweenLine.class, BetweenLine::new),
            Key.line("renban", Renban.class, Renban::new),
            Key.line("nabner", Nabner.class, Nabner::new),
            Key.line("regionsumline", RegionSumLine.class, RegionSumLine::new),
            Key.line("entropicline", EntropicLine.class, EntropicLine::new),
            Key.line("modularline", ModularLine.class, ModularLine::new),
            Key.line("doublearrow", DoubleArrow.class, DoubleArrow::new),
            Key.line("zipperline", ZipperLine.class, ZipperLine::new),
            new Key<>(
                    "whispers",
                    Whispers.class,
                    (object, size) -> Key.lines(
                            object,
                            size,
                            line -> new Whispers(line, object.get("value").numberOr((size + 1) / 2))),
                    rule -> Key.fields("lines", List.of(rule.line()), "value", String.valueOf(rule.gap()))),
            new Key<>("littlekillersum", LittleKiller.class, RuleKeys::littleKiller, RuleKeys::diagonalClue),
            Key.outside("sandwichsum", Sandwich.class, Sandwich::new),
            Key.outside("xsum", XSum.class, XSum::new),
            Key.outside("skyscraper", Skyscraper.class, Skyscraper::new));

    private RuleKeys() {}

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
        Map<String, Object> fields = Key.clue(rule);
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
        for (Node line : Key.list(object, "lines").items()) {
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
        return Key.pair(object, size, (first, second) -> new Xv(first, second, letter.equals("X") ? 10 : 5));
    }
}

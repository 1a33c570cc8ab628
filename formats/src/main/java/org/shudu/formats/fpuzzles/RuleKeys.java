package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.shudu.Layout;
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
import org.shudu.rules.Lockout;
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
    static final List<Map.Entry<String, Rule>> SWITCHES = Stream.concat(
                    Stream.<Map.Entry<String, Rule>>of(
                            Map.entry("diagonal+", new Diagonal(true)),
                            Map.entry("diagonal-", new Diagonal(false)),
                            Map.entry("antiknight", new AntiKnight()),
                            Map.entry("antiking", new AntiKing()),
                            Map.entry("disjointgroups", new DisjointGroups()),
                            Map.entry("nonconsecutive", new NonConsecutive())),
                    AddedRuleKeys.SWITCHES.stream())
            .toList();

    /** What the list under {@code negative} may hold. */
    static final List<Map.Entry<String, Rule>> NEGATIVES =
            List.of(Map.entry("ratio", new NegativeRatio()), Map.entry("xv", new NegativeXv()));

    private static final List<RuleKey<?>> FPUZZLES = List.of(
            new RuleKey<>(
                    "killercage",
                    KillerCage.class,
                    RuleKeys::cage,
                    cage -> cage.sum().isEmpty()
                            ? Map.of("cells", cage.cells())
                            : RuleKey.fields(
                                    "cells",
                                    cage.cells(),
                                    "value",
                                    String.valueOf(cage.sum().getAsInt()))),
            RuleKey.group("extraregion", ExtraRegion.class, ExtraRegion::new, ExtraRegion::cells),
            new RuleKey<>(
                    "quadruple",
                    Quadruple.class,
                    RuleKeys::quadruple,
                    rule -> RuleKey.fields("cells", rule.cells(), "values", rule.digits())),
            new RuleKey<>(
                    "clone",
                    Clone.class,
                    (object, layout) -> List.of(new Clone(
                            object.get("cells").cells(layout),
                            object.get("cloneCells").cells(layout))),
                    rule -> RuleKey.fields("cells", rule.cells(), "cloneCells", rule.copies())),
            new RuleKey<>(
                    "arrow",
                    Arrow.class,
                    RuleKeys::arrows,
                    arrow -> RuleKey.fields("lines", List.of(arrow.line()), "cells", arrow.bulb())),
            RuleKey.dot("difference", Difference.class, Difference::new, Difference::difference, 1),
            RuleKey.dot("ratio", Ratio.class, Ratio::new, Ratio::ratio, 2),
            new RuleKey<>(
                    "xv",
                    Xv.class,
                    RuleKeys::xv,
                    mark -> RuleKey.fields("cells", List.of(mark.first(), mark.second()), "value", mark.name())),
            RuleKey.mark("odd", Odd.class, Odd::new),
            RuleKey.mark("even", Even.class, Even::new),
            RuleKey.mark("minimum", Minimum.class, Minimum::new),
            RuleKey.mark("maximum", Maximum.class, Maximum::new),
            RuleKey.marks("rowindexer", RowIndexer.class, RowIndexer::new),
            RuleKey.marks("columnindexer", ColumnIndexer.class, ColumnIndexer::new),
            RuleKey.marks("boxindexer", BoxIndexer.class, BoxIndexer::new),
            RuleKey.line("thermometer", Thermometer.class, Thermometer::new),
            RuleKey.line("slowthermometer", SlowThermometer.class, SlowThermometer::new),
            RuleKey.line("palindrome", Palindrome.class, Palindrome::new),
            RuleKey.line("betweenline", BetweenLine.class, BetweenLine::new),
            RuleKey.line("renban", Renban.class, Renban::new),
            RuleKey.line("nabner", Nabner.class, Nabner::new),
            RuleKey.line("regionsumline", RegionSumLine.class, RegionSumLine::new),
            RuleKey.line("entropicline", EntropicLine.class, EntropicLine::new),
            RuleKey.line("modularline", ModularLine.class, ModularLine::new),
            RuleKey.line("doublearrow", DoubleArrow.class, DoubleArrow::new),
            RuleKey.line("zipperline", ZipperLine.class, ZipperLine::new),
            RuleKey.line(
                    "whispers",
                    Whispers.class,
                    (object, layout) ->
                            line -> new Whispers(line, object.get("value").numberOr((layout.highest() + 1) / 2)),
                    rule -> Map.of("value", String.valueOf(rule.gap()))),
            RuleKey.line(
                    "lockout",
                    Lockout.class,
                    (object, layout) ->
                            line -> new Lockout(line, object.get("value").numberOr(layout.highest() / 2)),
                    rule -> Map.of("value", String.valueOf(rule.gap()))),
            new RuleKey<>("littlekillersum", LittleKiller.class, RuleKeys::littleKiller, RuleKeys::diagonalClue),
            RuleKey.outside("sandwichsum", Sandwich.class, Sandwich::new),
            RuleKey.outside("xsum", XSum.class, XSum::new),
            RuleKey.outside("skyscraper", Skyscraper.class, Skyscraper::new));

    static final List<RuleKey<?>> KEYS = Stream.of(FPUZZLES, AddedRuleKeys.KEYS, DataRuleKeys.KEYS)
            .flatMap(List::stream)
            .toList();

    private RuleKeys() {}

    private static List<LittleKiller> littleKiller(FpuzzlesValue object, Layout layout) {
        return object.get("value").numberOr(0) <= 0
                ? List.of()
                : List.of(new LittleKiller(
                        RuleKey.diagonal(object, layout), object.get("value").number()));
    }

    private static Map<String, Object> diagonalClue(LittleKiller rule) {
        Map<String, Object> fields = RuleKey.clue(rule);
        fields.put("direction", RuleKey.direction(rule.ray()));
        fields.put("cells", rule.ray());
        return fields;
    }

    private static List<Rule> cage(FpuzzlesValue object, Layout layout) {
        int sum = object.get("value").numberOr(0);
        if (sum == 0
                && object.get(Drawings.TAG).isText()
                && object.get(Drawings.TAG).text().equals(Drawings.EXTRA_REGION)) {
            return List.of(new ExtraRegion(object.get("cells").cells(layout)));
        }
        return List.of(new KillerCage(
                object.get("cells").cells(layout), sum == 0 ? OptionalInt.empty() : OptionalInt.of(sum)));
    }

    private static List<Quadruple> quadruple(FpuzzlesValue object, Layout layout) {
        List<Integer> digits = object.get("values").numbers();
        return digits.isEmpty()
                ? List.of()
                : List.of(new Quadruple(object.get("cells").cells(layout), digits));
    }

    private static List<Arrow> arrows(FpuzzlesValue object, Layout layout) {
        List<Arrow> arrows = new ArrayList<>();
        for (FpuzzlesValue line : RuleKey.list(object, "lines").items()) {
            if (RuleKey.path(line, layout).size() > 1) {
                arrows.add(new Arrow(object.get("cells").cells(layout), line.cells(layout)));
            }
        }
        return arrows;
    }

    private static List<Xv> xv(FpuzzlesValue object, Layout layout) {
        String letter = object.get("value").text().strip().toUpperCase(Locale.ROOT);
        if (letter.isEmpty()) {
            return List.of();
        }
        object.get("value").expect(letter.equals("X") || letter.equals("V"), "value.xv");
        return RuleKey.pair(object, layout, (first, second) -> new Xv(first, second, letter.equals("X") ? 10 : 5));
    }
}

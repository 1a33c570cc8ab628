package org.shudu.formats.legend;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.formats.Mark;
import org.shudu.formats.Mark.Form;
import org.shudu.rules.Arrow;
import org.shudu.rules.AutomatonLine;
import org.shudu.rules.BetweenLine;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.Clone;
import org.shudu.rules.ColumnIndexer;
import org.shudu.rules.CompoundRule;
import org.shudu.rules.CountingCircles;
import org.shudu.rules.Diagonal;
import org.shudu.rules.Difference;
import org.shudu.rules.DigitCount;
import org.shudu.rules.DoubleArrow;
import org.shudu.rules.EntropicLine;
import org.shudu.rules.EqualSums;
import org.shudu.rules.EqualityCage;
import org.shudu.rules.Even;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.FullRank;
import org.shudu.rules.GreaterThan;
import org.shudu.rules.GroupLine;
import org.shudu.rules.HiddenSkyscraper;
import org.shudu.rules.KillerCage;
import org.shudu.rules.LinearSum;
import org.shudu.rules.LittleKiller;
import org.shudu.rules.Lockout;
import org.shudu.rules.LookAndSay;
import org.shudu.rules.Lunchbox;
import org.shudu.rules.Maximum;
import org.shudu.rules.Minimum;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.Named;
import org.shudu.rules.NumberedRoom;
import org.shudu.rules.Odd;
import org.shudu.rules.PairTable;
import org.shudu.rules.Palindrome;
import org.shudu.rules.Quadruple;
import org.shudu.rules.Ratio;
import org.shudu.rules.RegexLine;
import org.shudu.rules.RegionSumLine;
import org.shudu.rules.Regions;
import org.shudu.rules.RellikCage;
import org.shudu.rules.Renban;
import org.shudu.rules.RowIndexer;
import org.shudu.rules.SameValues;
import org.shudu.rules.Sandwich;
import org.shudu.rules.SequenceLine;
import org.shudu.rules.Skyscraper;
import org.shudu.rules.SlowThermometer;
import org.shudu.rules.SquareGroups;
import org.shudu.rules.SumLine;
import org.shudu.rules.Table;
import org.shudu.rules.Thermometer;
import org.shudu.rules.ValueIndexer;
import org.shudu.rules.Whispers;
import org.shudu.rules.XSum;
import org.shudu.rules.Xv;
import org.shudu.rules.ZipperLine;

/** The colour and the sign of each kind of rule. A new rule needs no entry, since {@link DefaultSigns} has one for it. */
public final class Signs {
    private static final int LIGHT_GREY = 0xCCCCCC;

    /** The rules that f-puzzles draws in grey or black. */
    private static final Set<Class<?>> DRAWN_BY_FPUZZLES = Set.of(
            Arrow.class,
            Diagonal.class,
            Difference.class,
            Even.class,
            ExtraRegion.class,
            KillerCage.class,
            LittleKiller.class,
            Odd.class,
            Quadruple.class,
            Ratio.class,
            Regions.class,
            Sandwich.class,
            Thermometer.class,
            Xv.class);

    private static final Map<Class<?>, Sign<?>> SIGNS = Stream.of(
                    Sign.undrawn(Minimum.class, Colour.PALE.rgb),
                    Sign.undrawn(Maximum.class, Colour.PALE.rgb),
                    Sign.undrawn(Palindrome.class, Colour.GREY.rgb),
                    Sign.undrawn(BetweenLine.class, 0x888888),
                    Sign.of(Clone.class, Colour.PALE, Signs::letters),
                    Sign.shade(RowIndexer.class, 0xCFE6FA),
                    Sign.shade(ColumnIndexer.class, 0xFAD4D4),
                    Sign.shade(BoxIndexer.class, 0xD3F0D3),
                    Sign.bulb(SlowThermometer.class, Colour.AMBER),
                    Sign.of(DoubleArrow.class, Colour.PURPLE, (rule, sketch) -> sketch.between(Form.RING, rule.line())),
                    Sign.of(Lockout.class, Colour.BLUE, (rule, sketch) -> sketch.between(Form.DIAMOND, rule.line()))
                            .saying(rule -> List.of(rule.gap())),
                    Sign.line(Renban.class, Colour.PINK),
                    Sign.line(Whispers.class, Colour.GREEN).saying(rule -> List.of(rule.gap())),
                    Sign.line(RegionSumLine.class, Colour.BLUE),
                    Sign.line(EntropicLine.class, Colour.PEACH),
                    Sign.line(ModularLine.class, Colour.TEAL),
                    Sign.line(Nabner.class, Colour.YELLOW),
                    Sign.line(ZipperLine.class, Colour.VIOLET),
                    Sign.line(SequenceLine.class, Colour.ORANGE),
                    Sign.line(GroupLine.class, Colour.RED)
                            .saying(rule -> List.of(rule.groups().size(), Phrases.digitLists(rule.groups()))),
                    Sign.of(SumLine.class, Colour.OLIVE, Signs::sumLine).saying(rule -> List.of(rule.sum())),
                    Sign.of(
                            ValueIndexer.class,
                            Colour.TEAL,
                            (rule, sketch) -> sketch.add(Form.THIN_LINE, rule.line())
                                    .add(Form.SQUARE, rule.line().subList(0, 1))),
                    Sign.of(GreaterThan.class, Colour.BLACK, Signs::inequality),
                    Sign.of(CountingCircles.class, Colour.ORANGE, Signs::circles),
                    Sign.outside(XSum.class, Form.RING, ""),
                    Sign.outside(Skyscraper.class, Form.SQUARE, ""),
                    Sign.outside(NumberedRoom.class, Form.DIAMOND, ""),
                    Sign.outside(HiddenSkyscraper.class, Form.TEXT, "H"),
                    Sign.outside(FullRank.class, Form.TEXT, "#").saying(rule -> List.of(rule.mayTie() ? 1 : 0)),
                    Sign.of(
                            Lunchbox.class,
                            Colour.BROWN,
                            (rule, sketch) -> sketch.add(Form.THIN_LINE, rule.line())
                                    .add(Form.CAGE, rule.line(), "L" + rule.sum())),
                    Sign.cage(EqualityCage.class, rule -> "="),
                    Sign.cage(RellikCage.class, rule -> "≠" + rule.sum()),
                    Sign.cage(LookAndSay.class, rule -> "“" + rule.clue() + "”"),
                    Sign.undrawn(SquareGroups.class, LIGHT_GREY)
                            .saying(rule -> List.of(Phrases.digitLists(rule.groups()))),
                    groups(EqualSums.class, EqualSums::groups),
                    groups(SameValues.class, SameValues::groups),
                    Sign.cage(Table.class, rule -> "")
                            .saying(rule -> List.of(Phrases.cells(rule.cells()), Phrases.digitLists(rule.tuples()))),
                    Sign.cage(LinearSum.class, Phrases::sumLabel).saying(rule -> List.of(Phrases.equation(rule))),
                    Sign.cage(DigitCount.class, rule -> "")
                            .saying(rule -> List.of(
                                    Phrases.cells(rule.cells()), Message.anyOf(rule.digits()), Phrases.bounds(rule))),
                    Sign.of(PairTable.class, Colour.BROWN, Signs::pairLine)
                            .saying(rule -> List.of(
                                    Phrases.digitLists(rule.pairs()),
                                    rule.everyPair() ? 1 : 0,
                                    isSymmetric(rule) ? 1 : 0)),
                    Sign.bulb(RegexLine.class, Colour.PURPLE)
                            .saying(rule -> List.of(Phrases.shortened(rule.pattern()))),
                    Sign.bulb(AutomatonLine.class, Colour.BROWN).saying(rule -> Phrases.automaton(rule.automaton())))
            .collect(Collectors.toMap(Sign::kind, Function.identity()));

    private Signs() {}

    static Sign<?> of(Rule rule) {
        Sign<?> own = SIGNS.get(rule.getClass());
        if (own != null) {
            return own;
        }
        boolean needsNone = DRAWN_BY_FPUZZLES.contains(rule.getClass())
                || rule instanceof CompoundRule
                || !Phrases.isBuiltIn(rule)
                || rule.getClass().getRecordComponents().length == 0;
        return needsNone ? Sign.undrawn(rule.getClass(), LIGHT_GREY) : DefaultSigns.of(rule);
    }

    /** The colour that a rule's sentence speaks of. */
    public static int colour(Rule rule) {
        if (rule instanceof Named named) {
            return named.colour().isEmpty()
                    ? colour(named.rule())
                    : Integer.parseInt(named.colour().substring(1), 16);
        }
        return of(rule).colour();
    }

    /** What must be drawn for a rule, beyond what f-puzzles draws by itself. */
    public static List<Mark> marks(Rule rule, Puzzle puzzle) {
        return ShownRule.partsOf(rule)
                .flatMap(part -> part.marks(puzzle).stream())
                .toList();
    }

    private static <R extends Rule> Sign<R> groups(Class<R> kind, Function<R, List<List<Cell>>> groups) {
        return Sign.of(
                        kind,
                        Colour.BROWN,
                        (rule, sketch) -> groups.apply(rule).forEach(group -> sketch.add(Form.CAGE, group)))
                .saying(rule -> List.of(Message.semicolons(
                        groups.apply(rule).stream().map(Phrases::cells).toList())));
    }

    private static void sumLine(SumLine rule, Sketch sketch) {
        sketch.add(
                Form.LINE,
                Stream.concat(rule.line().stream(), rule.line().stream().limit(rule.loop() ? 1 : 0))
                        .toList());
    }

    private static boolean isSymmetric(PairTable rule) {
        Set<List<Integer>> pairs = Set.copyOf(rule.pairs());
        return pairs.stream().allMatch(pair -> pairs.contains(List.of(pair.get(1), pair.get(0))));
    }

    private static void pairLine(PairTable rule, Sketch sketch) {
        if (isSymmetric(rule)) {
            sketch.add(Form.LINE, rule.line());
        } else {
            sketch.fromBulb(rule.line());
        }
    }

    /** Only cells that share a side have room for the sign. */
    private static void inequality(GreaterThan rule, Sketch sketch) {
        int down = rule.second().row() - rule.first().row();
        int right = rule.second().column() - rule.first().column();
        if (Math.abs(down) + Math.abs(right) == 1) {
            sketch.add(
                    Form.TEXT,
                    List.of(rule.first(), rule.second()),
                    down == 0 ? right > 0 ? ">" : "<" : down > 0 ? "v" : "^");
        }
    }

    private static void circles(CountingCircles rule, Sketch sketch) {
        List<Rule> sets = sketch.alike(rule);
        rule.cells()
                .forEach(cell ->
                        sketch.add(Form.RING, List.of(cell), sets.size() > 1 ? letter(sets.indexOf(rule)) : ""));
    }

    /** All clones are shaded alike, so a letter tells which belong together. */
    private static void letters(Clone clone, Sketch sketch) {
        String name = letter(sketch.alike(clone).indexOf(clone));
        sketch.add(Form.NOTE, clone.cells().subList(0, 1), name)
                .add(Form.NOTE, clone.copies().subList(0, 1), name);
    }

    private static String letter(int number) {
        return Character.toString('A' + number % 26) + (number < 26 ? "" : number / 26);
    }
}

package org.shudu.formats.fpuzzles;

import java.util.List;
import java.util.Map;
import org.shudu.Rule;
import org.shudu.rules.AntiTaxicab;
import org.shudu.rules.CountDistinct;
import org.shudu.rules.CountingCircles;
import org.shudu.rules.DistinctRanks;
import org.shudu.rules.DutchFlatmates;
import org.shudu.rules.EqualSums;
import org.shudu.rules.EqualityCage;
import org.shudu.rules.FullRank;
import org.shudu.rules.GreaterThan;
import org.shudu.rules.GroupLine;
import org.shudu.rules.HiddenSkyscraper;
import org.shudu.rules.LookAndSay;
import org.shudu.rules.Lunchbox;
import org.shudu.rules.NumberedRoom;
import org.shudu.rules.RellikCage;
import org.shudu.rules.SameValues;
import org.shudu.rules.SequenceLine;
import org.shudu.rules.SquareGroups;
import org.shudu.rules.SumLine;
import org.shudu.rules.ValueIndexer;

/** The keys that Shudu adds for setters' rules which f-puzzles lacks. A new rule is registered here, and only here. */
final class AddedRuleKeys {
    /** The rules that have no components. */
    static final List<Map.Entry<String, Rule>> SWITCHES = List.of(
            Map.entry("antitaxicab", new AntiTaxicab()),
            Map.entry("distinctranks", new DistinctRanks()),
            Map.entry("dutchflatmates", new DutchFlatmates()));

    private static final int USUAL_LINE_SUM = 10;

    static final List<RuleKey<?>> KEYS = List.of(
            RecordKey.of(SequenceLine.class),
            RecordKey.of(ValueIndexer.class),
            RuleKey.line(
                            "sumline",
                            SumLine.class,
                            (object, layout) -> line -> new SumLine(
                                    line,
                                    object.get("value").numberOr(USUAL_LINE_SUM),
                                    object.get("loop").isTrue()),
                            rule -> RuleKey.fields("value", rule.sum(), "loop", rule.loop()))
                    .added("lines", "value", "loop"),
            RecordKey.of(Lunchbox.class),
            RecordKey.of(GroupLine.class),
            RecordKey.of(GreaterThan.class),
            RuleKey.outside("numberedroom", NumberedRoom.class, NumberedRoom::new)
                    .added("cell", "value", "direction"),
            RuleKey.outside("hiddenskyscraper", HiddenSkyscraper.class, HiddenSkyscraper::new)
                    .added("cell", "value", "direction"),
            RuleKey.single(
                            "fullrank",
                            FullRank.class,
                            (object, layout) -> new FullRank(
                                    RuleKey.inwards(object, layout),
                                    object.get("value").number(),
                                    object.get("ties").isTrue()),
                            AddedRuleKeys::rank)
                    .added("cell", "value", "ties"),
            RecordKey.of(CountingCircles.class),
            RecordKey.of(EqualityCage.class),
            RecordKey.of(RellikCage.class),
            RecordKey.of(LookAndSay.class),
            RecordKey.of(CountDistinct.class),
            RecordKey.of(EqualSums.class),
            RecordKey.of(SameValues.class),
            RecordKey.of(SquareGroups.class));

    private AddedRuleKeys() {}

    private static Map<String, Object> rank(FullRank rule) {
        Map<String, Object> fields = RuleKey.clue(rule);
        fields.put("ties", rule.mayTie());
        return fields;
    }
}

package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.shudu.Layout;
import org.shudu.Rule;
import org.shudu.formats.input.Characters;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.rules.Named;

/** Reads the keys that hold rules, in a puzzle or in a member of a compound rule. */
final class RuleReader {
    /** The most rules under Shudu's own keys, those inside others included. A few bytes can make one costly. */
    private static final int MOST_ADDED = 10_000;

    final List<Rule> rules = new ArrayList<>();

    /** For each key, how many of its objects were no rule, since their clue is blank. */
    final Map<String, Integer> blankClues = new TreeMap<>();

    private final Layout layout;

    /** Whether f-puzzles' own keys take names, which in other programs' files may mean anything. */
    private final boolean takesAllNames;

    private long added;

    RuleReader(Layout layout, boolean takesAllNames) {
        this.layout = layout;
        this.takesAllNames = takesAllNames;
    }

    /** The rules of an object that has only keys of rules. There must be one, or else a case would always hold. */
    static List<Rule> readMember(FpuzzlesValue member, Layout layout) {
        RuleReader reader = new RuleReader(layout, true);
        member.keys().stream().sorted().forEach(key -> reader.read(key, member.get(key)));
        member.expect(!reader.rules.isEmpty() && reader.blankClues.isEmpty(), "value.rule");
        return reader.rules;
    }

    static Optional<Rule> find(List<Map.Entry<String, Rule>> table, String name) {
        return table.stream()
                .filter(entry -> entry.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Reads one key, and refuses it if it is no rule's. */
    void read(String name, FpuzzlesValue value) {
        Optional<Rule> switched = find(RuleKeys.SWITCHES, name);
        if (switched.isPresent()) {
            if (value.isTrue()) {
                value.attempt(() -> add(List.of(switched.get())));
            }
        } else if (name.equals("negative")) {
            value.items().stream()
                    .filter(item -> !item.text().equals("foglight"))
                    .forEach(item -> rules.add(find(RuleKeys.NEGATIVES, item.text())
                            .orElseThrow(() -> item.error(
                                    FormatMessages.of("fpuzzles.unknown-negative", Characters.quoted(item.text()))))));
        } else {
            RuleKey<?> key = RuleKeys.KEYS.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow(
                            () -> value.refusal(FormatMessages.of("fpuzzles.unknown-key", Characters.quoted(name))));
            added += key.isAdded() ? count(value) : 0;
            if (added > MOST_ADDED) {
                throw value.error(FormatMessages.of("fpuzzles.rule-count", MOST_ADDED));
            }
            objects(value).stream()
                    .filter(object -> !object.isEmpty())
                    .forEach(object -> object.attempt(() -> readObject(key, object)));
        }
    }

    /** A list's items. One object needs no list around it. */
    private static List<FpuzzlesValue> objects(FpuzzlesValue value) {
        return value.isObject() ? List.of(value) : value.items();
    }

    /** How many rules a key's value will make, at a glance that builds none. */
    private static long count(FpuzzlesValue value) {
        long count = 0;
        for (FpuzzlesValue object : value.isText() ? List.<FpuzzlesValue>of() : objects(value)) {
            if (object.isObject()) {
                count += object.get("lines").isList()
                        ? object.get("lines").items().size()
                        : 1;
                for (FpuzzlesValue member : object.get("rules").items()) {
                    count += member.keys().stream()
                            .mapToLong(key -> count(member.get(key)))
                            .sum();
                }
            }
        }
        return count;
    }

    private List<? extends Rule> readObject(RuleKey<?> key, FpuzzlesValue object) {
        List<? extends Rule> found = key.reader().read(object, layout);
        if (found.isEmpty()) {
            blankClues.merge(key.name(), 1, Integer::sum);
        }
        return add(
                key.isAdded() || takesAllNames
                        ? found.stream().map(rule -> labelled(rule, object)).toList()
                        : found);
    }

    private List<? extends Rule> add(List<? extends Rule> found) {
        found.forEach(rule -> rule.checkFits(layout));
        rules.addAll(found);
        return found;
    }

    private static Rule labelled(Rule rule, FpuzzlesValue object) {
        String name = object.get("name").text().strip();
        String colour = object.get(object.keys().contains("colour") ? "colour" : "color")
                .text();
        return name.isEmpty() && colour.isEmpty() ? rule : new Named(name.isEmpty() ? rule.name() : name, colour, rule);
    }
}

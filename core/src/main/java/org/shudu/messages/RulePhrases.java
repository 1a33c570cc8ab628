package org.shudu.messages;

import java.util.List;
import java.util.Locale;
import org.shudu.Cell;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;

/** Names rules, and points them out. These are not methods of {@link Rule}, where they could clash with a user's own. */
public final class RulePhrases {
    private RulePhrases() {}

    /** Whether the rule is one of ours, whose name the bundles have unless a setter gave it. */
    public static boolean isBuiltIn(Rule rule) {
        return rule.getClass().getPackageName().equals("org.shudu.rules");
    }

    /** The kind of rule, or the name that its setter gave it. */
    public static Message name(Rule rule) {
        if (rule instanceof SelfNamed named) {
            return named.title();
        }
        return isBuiltIn(rule)
                ? Message.of("rule." + rule.name().toLowerCase(Locale.ROOT).replace(' ', '-'))
                : Message.verbatim(rule.name());
    }

    /** Points out a rule by its marked cell. */
    public static Message at(Rule rule, Cell cell) {
        return Message.of("rule-at", name(rule), cell);
    }

    /** Points out a rule by the ends of its scope, unless that is the whole grid. */
    public static Message byScope(Rule rule, Puzzle puzzle) {
        List<Cell> cells = rule.scope(puzzle);
        if (cells.isEmpty() || cells.size() == puzzle.layout().cellCount()) {
            return name(rule);
        }
        return cells.size() == 1
                ? at(rule, cells.get(0))
                : Message.of("rule-from-to", name(rule), cells.get(0), cells.get(cells.size() - 1));
    }
}

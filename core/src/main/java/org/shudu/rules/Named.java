package org.shudu.rules;

import java.util.List;
import java.util.Locale;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.messages.RulePhrases;
import org.shudu.messages.SelfNamed;

/**
 * A rule under a setter's own name and colour, which drawings and explanations use.
 *
 * @param name 1 to 200 characters, none of them a control character
 * @param colour such as {@code #ff8800}, or empty for the usual one
 * @param rule the rule
 */
public record Named(String name, String colour, Rule rule) implements CompoundRule, SelfNamed {
    private static final int LONGEST_NAME = 200;

    /** Checks the parts, and throws {@link IllegalArgumentException} if they make no such rule. */
    public Named {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new InvalidArgumentException(Message.of("rules.bad-name", LONGEST_NAME));
        }
        if (!colour.matches("(#[0-9a-fA-F]{6})?")) {
            throw new InvalidArgumentException(Message.of("rules.bad-colour"));
        }
        colour = colour.toLowerCase(Locale.ROOT);
        RuleArguments.members(List.of(rule));
    }

    /** Returns the name for either language. A rule that was only given a colour keeps the translated name of its kind. */
    @Override
    public Message title() {
        return name.equals(rule.name()) ? RulePhrases.name(rule) : Message.verbatim(name);
    }

    @Override
    public boolean isMetBy(Grid grid, Puzzle puzzle) {
        return rule.isMetBy(grid, puzzle);
    }

    @Override
    public List<Rule> rules() {
        return List.of(rule);
    }

    @Override
    public List<Cell> scope(Puzzle puzzle) {
        return rule.scope(puzzle);
    }
}

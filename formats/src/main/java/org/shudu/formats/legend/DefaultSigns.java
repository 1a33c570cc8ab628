package org.shudu.formats.legend;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Rule;
import org.shudu.formats.Mark.Form;
import org.shudu.rules.CellRule;
import org.shudu.rules.LineRule;
import org.shudu.rules.OutsideRule;

/**
 * How a built-in rule is shown until it is given a sign of its own. The drawing goes by its family, and the sentence gets
 * every component that the drawing does not show.
 */
final class DefaultSigns {
    private DefaultSigns() {}

    /** A line has a bulb, since its direction may matter. */
    static Sign<?> of(Rule rule) {
        if (rule instanceof LineRule) {
            return showing(Sign.bulb(LineRule.class, Colour.BROWN), "line");
        } else if (rule instanceof CellRule) {
            return showing(Sign.shade(CellRule.class, Colour.AMBER.rgb), "cell");
        } else if (rule instanceof OutsideRule clue && isStraight(clue)) {
            return showing(Sign.outside(OutsideRule.class, Form.TEXT, initials(rule)), "ray", "clue");
        }
        return showing(Sign.of(Rule.class, Colour.BROWN, (any, sketch) -> sketch.outline(any)));
    }

    private static <R extends Rule> Sign<R> showing(Sign<R> sign, String... drawn) {
        return sign.saying(rule -> Phrases.components(rule, Set.of(drawn)));
    }

    /** A number in the margin does not show which diagonal it speaks of. */
    private static boolean isStraight(OutsideRule clue) {
        return clue.ray().rowStep() == 0 || clue.ray().columnStep() == 0;
    }

    private static String initials(Rule rule) {
        return Stream.of(rule.name().split("[ -]"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}

package org.shudu.formats.legend;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.formats.Mark;
import org.shudu.rules.AllOf;
import org.shudu.rules.AnyOf;
import org.shudu.rules.CellRule;
import org.shudu.rules.Clone;
import org.shudu.rules.FullRank;
import org.shudu.rules.GreaterThan;
import org.shudu.rules.LinearSum;
import org.shudu.rules.Lockout;
import org.shudu.rules.Named;
import org.shudu.rules.SquareGroups;

/**
 * A rule that holds by itself, as a solver sees it.
 *
 * @param name the setter's name for it or for a rule around it, or the empty text
 * @param isNested whether it lies so deep in others that f-puzzles does not see it
 */
record ShownRule(Rule rule, String name, int colour, boolean isNested) {
    /** The rule, or those that its names and conjunctions hold. */
    static Stream<ShownRule> partsOf(Rule rule) {
        return partsOf(rule, "", OptionalInt.empty(), 0);
    }

    private static Stream<ShownRule> partsOf(Rule rule, String name, OptionalInt colour, int depth) {
        if (rule instanceof Named named) {
            return partsOf(
                    named.rule(),
                    isOnlyColoured(named) ? name : named.name(),
                    named.colour().isEmpty() ? colour : OptionalInt.of(Signs.colour(named)),
                    depth + 1);
        } else if (rule instanceof AllOf all) {
            return all.rules().stream().flatMap(member -> partsOf(member, name, colour, depth + 2));
        }
        return Stream.of(new ShownRule(rule, name, colour.orElse(Signs.colour(rule)), depth > 1));
    }

    /** A rule with a colour and no name has its kind for a name, in English. */
    static boolean isOnlyColoured(Named named) {
        return named.name().equals(named.rule().name());
    }

    /** Whether the setter has given it a colour of its own. */
    boolean isColoured() {
        return colour != Signs.colour(rule);
    }

    /** Its own sign; or an outline, if it must be spelled out. */
    List<Mark> marks(Puzzle puzzle) {
        return isSpelledOut(puzzle)
                ? new Sketch(puzzle, isColoured() ? colour : Colour.BROWN.rgb)
                        .outline(rule)
                        .marks()
                : ownMarks(puzzle);
    }

    private List<Mark> ownMarks(Puzzle puzzle) {
        Sketch sketch = new Sketch(puzzle, colour);
        Signs.of(rule).draw(rule, sketch);
        return sketch.marks();
    }

    /** Whether no sign shows it, so that the words must give its cells and numbers. */
    boolean isSpelledOut(Puzzle puzzle) {
        if (rule instanceof AnyOf || !Phrases.isBuiltIn(rule)) {
            return true;
        }
        boolean needsOurs = rule instanceof GreaterThan || (isNested && !isForWholeGrid());
        return needsOurs && (rule instanceof Clone || ownMarks(puzzle).isEmpty());
    }

    private boolean isForWholeGrid() {
        return rule instanceof SquareGroups || rule.getClass().getRecordComponents().length == 0;
    }

    /** Its sentence, with no name. */
    Message meaning(Puzzle puzzle) {
        if (isSpelledOut(puzzle)) {
            return LegendMessages.of("other", Phrases.spelled(rule, puzzle));
        } else if (rule instanceof LinearSum sum && !Phrases.sumLabel(sum).isEmpty()) {
            return LegendMessages.of("sum-cage");
        }
        List<Object> arguments = new ArrayList<>(List.of(Colour.word(colour)));
        arguments.addAll(Signs.of(rule).arguments(rule));
        return LegendMessages.of("legend." + rule.getClass().getSimpleName(), arguments.toArray());
    }

    /** What a solver would go by to tell which sentence is this rule's; or the rule itself, if that names its cells. */
    Object looks(Puzzle puzzle) {
        List<Mark> marks = marks(puzzle);
        boolean isPlainLine = !marks.isEmpty() && marks.get(0).form() == Mark.Form.LINE;
        if (isPlainLine) {
            return Colour.word(colour);
        }
        return rule instanceof Lockout || rule instanceof FullRank || (rule instanceof CellRule && !marks.isEmpty())
                ? List.of(rule instanceof CellRule ? CellRule.class : rule.getClass(), Colour.word(colour))
                : this;
    }
}

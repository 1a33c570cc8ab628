package org.shudu.problem.compile;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.shudu.Cell;
import org.shudu.Disguise;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.messages.RulePhrases;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Arrow;
import org.shudu.rules.BetweenLine;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.Clone;
import org.shudu.rules.ColumnIndexer;
import org.shudu.rules.CompoundRule;
import org.shudu.rules.DefinedRule;
import org.shudu.rules.Diagonal;
import org.shudu.rules.Difference;
import org.shudu.rules.DisjointGroups;
import org.shudu.rules.DistinctRanks;
import org.shudu.rules.DutchFlatmates;
import org.shudu.rules.EntropicLine;
import org.shudu.rules.Even;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Lockout;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.rules.OutsideRule;
import org.shudu.rules.Palindrome;
import org.shudu.rules.Ray;
import org.shudu.rules.RegionSumLine;
import org.shudu.rules.Regions;
import org.shudu.rules.Renban;
import org.shudu.rules.RowIndexer;
import org.shudu.rules.SameValues;
import org.shudu.rules.SequenceLine;
import org.shudu.rules.Whispers;
import org.shudu.runtime.Records;

/**
 * What a disguise may do to a rule, and what it makes of it. Unless it is named here, a rule keeps the digits their names.
 * A built-in one may be turned and reflected if its definition turns with it, or if it has a compiler. Any other stays.
 */
public final class RuleMoves {
    /** What may become of the digits, from the least freedom to the most. */
    public enum Renaming {
        NONE,
        /** The lowest trades with the highest, and so on inwards. */
        REVERSAL,
        ANY
    }

    private static final Set<Class<?>> BLIND_TO_VALUES = Set.of(
            AntiKing.class,
            AntiKnight.class,
            Clone.class,
            Diagonal.class,
            DisjointGroups.class,
            DistinctRanks.class,
            ExtraRegion.class,
            Palindrome.class,
            Regions.class,
            SameValues.class);

    private static final Set<Class<?>> BLIND_TO_DIRECTION = Set.of(
            BetweenLine.class,
            Difference.class,
            EntropicLine.class,
            Lockout.class,
            ModularLine.class,
            Nabner.class,
            NonConsecutive.class,
            Renban.class,
            SequenceLine.class,
            Whispers.class);

    private final UnaryOperator<Cell> place;
    private final boolean renamesLowest;
    private final Motion motion;
    private final Layout layout;

    /** For a disguise that moves the {@link #pinned} cells by this motion, and renames only as the rules allow. */
    public RuleMoves(Disguise disguise, Motion motion, Layout layout) {
        this(disguise::move, disguise.digits().get(0) != layout.lowest(), motion, layout);
    }

    private RuleMoves(UnaryOperator<Cell> place, boolean renamesLowest, Motion motion, Layout layout) {
        this.place = place;
        this.renamesLowest = renamesLowest;
        this.motion = motion;
        this.layout = layout;
    }

    /** The cells whose rows and columns must not be shuffled, or the rule would lose its shape or its meaning. */
    public static List<Cell> pinned(Rule rule, Puzzle puzzle) {
        return rule instanceof Odd || rule instanceof Even ? List.of() : rule.scope(puzzle);
    }

    /** What all of some rules allow. */
    public static Renaming renaming(List<Rule> rules, Layout layout) {
        return rules.stream()
                .map(rule -> renaming(rule, layout))
                .min(Comparator.naturalOrder())
                .orElse(Renaming.ANY);
    }

    private static Renaming renaming(Rule rule, Layout layout) {
        if (rule instanceof CompoundRule compound && RulePhrases.isBuiltIn(rule)) {
            return renaming(compound.rules(), layout);
        } else if (rule instanceof KillerCage cage) {
            return cage.sum().isEmpty()
                    ? Renaming.ANY
                    : reversedSum(cage, layout) > 0 ? Renaming.REVERSAL : Renaming.NONE;
        } else if (BLIND_TO_VALUES.contains(rule.getClass())) {
            return Renaming.ANY;
        }
        return BLIND_TO_DIRECTION.contains(rule.getClass()) ? Renaming.REVERSAL : Renaming.NONE;
    }

    private static int reversedSum(KillerCage cage, Layout layout) {
        return cage.cells().size() * (layout.lowest() + layout.highest())
                - cage.sum().orElseThrow();
    }

    /** Whether a rule means the same after a motion that keeps the layout. */
    public static boolean allows(Rule rule, Motion motion, Layout layout) {
        if (!RulePhrases.isBuiltIn(rule) || rule instanceof BoxIndexer) {
            return motion.isStill();
        } else if (rule instanceof DefinedRule defined) {
            return motion.isStill() || definitionTurnsWith(defined, motion, layout);
        } else if (RuleTable.compilerOf(rule) == null) {
            return motion.isStill();
        } else if (rule instanceof CompoundRule compound) {
            return compound.rules().stream().allMatch(member -> allows(member, motion, layout));
        } else if (rule instanceof OutsideRule outside) {
            // Where grids overlap, the moved ray may end with another grid.
            return turned(outside.ray(), motion, layout)
                    .cells(layout)
                    .equals(moved(outside.ray().cells(layout), motion, layout));
        } else if (rule instanceof Arrow arrow) {
            List<Cell> bulb = moved(arrow.bulb(), motion, layout);
            return bulb.equals(bulb.stream().sorted().toList());
        }
        return motion.isStill() || keepsBearings(rule, motion, layout);
    }

    private static boolean definitionTurnsWith(DefinedRule rule, Motion motion, Layout layout) {
        RuleMoves turn = new RuleMoves(cell -> motion.move(cell, layout), false, motion, layout);
        List<Rule> definition = rule.definition(layout);
        try {
            DefinedRule turned = (DefinedRule) turn.apply(rule);
            turned.checkFits(layout);
            return definition.stream().allMatch(part -> allows(part, motion, layout))
                    && definition.stream()
                            .map(turn::apply)
                            .collect(Collectors.toSet())
                            .equals(Set.copyOf(turned.definition(layout)));
        } catch (IllegalArgumentException cannotLieThatWay) {
            return false;
        }
    }

    /** These rules count cells from the top or the left, or read boxes, for which a Latin square's rows stand in. */
    private static boolean keepsBearings(Rule rule, Motion motion, Layout layout) {
        boolean upright = !motion.transposes() && layout.corners().size() == 1;
        if (rule instanceof ColumnIndexer) {
            return upright && !motion.mirrors();
        } else if (rule instanceof RowIndexer || rule instanceof DutchFlatmates) {
            return upright && !motion.flips();
        } else if (rule instanceof DisjointGroups) {
            return layout.box().isPresent();
        }
        return !(rule instanceof RegionSumLine)
                || (layout.corners().size() == 1 && (upright || layout.box().isPresent()));
    }

    private static List<Cell> moved(List<Cell> cells, Motion motion, Layout layout) {
        return cells.stream().map(cell -> motion.move(cell, layout)).toList();
    }

    private static Ray turned(Ray ray, Motion motion, Layout layout) {
        int down = motion.flips() ? -ray.rowStep() : ray.rowStep();
        int right = motion.mirrors() ? -ray.columnStep() : ray.columnStep();
        Cell start = motion.move(ray.start(), layout);
        return motion.transposes() ? new Ray(start, right, down) : new Ray(start, down, right);
    }

    /** The rule in the disguise. */
    public Rule apply(Rule rule) {
        if (rule instanceof Diagonal diagonal) {
            return new Diagonal(diagonal.rising() ^ motion.mirrors() ^ motion.flips());
        }
        Rule moved = RulePhrases.isBuiltIn(rule) ? rebuilt(rule) : rule;
        if (moved instanceof KillerCage cage) {
            boolean reversed = cage.sum().isPresent() && renamesLowest;
            return new KillerCage(
                    cage.cells().stream().sorted().toList(),
                    reversed ? OptionalInt.of(reversedSum(cage, layout)) : cage.sum());
        }
        return moved;
    }

    /** Every built-in rule is a record. */
    private Rule rebuilt(Rule rule) {
        return Records.of(
                rule.getClass(), Records.values(rule).stream().map(this::part).toArray());
    }

    private Object part(Object part) {
        if (part instanceof Cell cell) {
            return place.apply(cell);
        } else if (part instanceof Ray ray) {
            return turned(ray, motion, layout);
        } else if (part instanceof Rule rule) {
            return apply(rule);
        }
        return part instanceof List<?> list ? list.stream().map(this::part).toList() : part;
    }
}

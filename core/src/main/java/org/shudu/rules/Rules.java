package org.shudu.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.messages.RulePhrases;

/** Rules by name: the whole-grid rules by the names that people type, and any rule in either language. */
public final class Rules {
    private record Choice(String name, Function<Layout, List<Rule>> rules) {}

    private static final List<Choice> ALL = List.of(
            new Choice("diagonal", layout -> List.of(new Diagonal(true), new Diagonal(false))),
            new Choice("windoku", Rules::windows),
            new Choice("disjoint", layout -> List.of(new DisjointGroups())),
            new Choice("anti-knight", layout -> List.of(new AntiKnight())),
            new Choice("anti-king", layout -> List.of(new AntiKing())),
            new Choice("non-consecutive", layout -> List.of(new NonConsecutive())));

    private Rules() {}

    /** Returns the names that {@link #named} knows. */
    public static List<String> names() {
        return ALL.stream().map(Choice::name).toList();
    }

    /**
     * Returns the rules that a name stands for in a grid of this shape: {@code diagonal} is both diagonals, and
     * {@code windoku} is an extra region for each window.
     *
     * @throws IllegalArgumentException if the name is unknown, or the grid cannot have the rule
     */
    public static List<Rule> named(String name, Shape shape) {
        return named(name, Layout.of(shape));
    }

    /**
     * Returns the rules that a name stands for in any layout. Where grids overlap, each has its own diagonals, windows and
     * disjoint groups, as extra regions.
     *
     * @throws IllegalArgumentException if the name is unknown, or the layout cannot have the rule
     */
    public static List<Rule> named(String name, Layout layout) {
        for (Choice each : ALL) {
            if (each.name().equals(name)) {
                List<Rule> rules = each.rules().apply(layout);
                return layout.corners().size() == 1
                        ? rules
                        : rules.stream()
                                .flatMap(rule -> inEachGrid(rule, layout))
                                .distinct()
                                .toList();
            }
        }
        throw new InvalidArgumentException(Message.of("rules.unknown", name, Message.commas(names())));
    }

    /** Returns a rule's {@linkplain Rule#name name} for either language. A rule of your own keeps its own words. */
    public static Message name(Rule rule) {
        return RulePhrases.name(rule);
    }

    /** Returns a rule's {@linkplain Rule#describe description} for either language. */
    public static Message description(Rule rule, Puzzle puzzle) {
        if (rule instanceof FullRank rank) {
            return RulePhrases.at(rule, rank.ray().start());
        }
        if (!RulePhrases.isBuiltIn(rule)) {
            return Message.verbatim(rule.describe(puzzle));
        }
        if (rule instanceof CellRule marked) {
            return RulePhrases.at(rule, marked.cell());
        }
        return rule instanceof Regions ? name(rule) : RulePhrases.byScope(rule, puzzle);
    }

    private static Stream<Rule> inEachGrid(Rule rule, Layout layout) {
        int size = layout.gridRows();
        Puzzle first = Puzzle.empty(layout.box().orElse(new Shape(1, size)));
        List<List<Cell>> groups;
        if (rule instanceof DisjointGroups) {
            groups = IntStream.range(0, size)
                    .mapToObj(place ->
                            first.regions().stream().map(box -> box.get(place)).toList())
                    .toList();
        } else if (rule instanceof Diagonal || rule instanceof ExtraRegion) {
            groups = List.of(rule.scope(first));
        } else {
            return Stream.of(rule);
        }
        return layout.corners().stream().flatMap(corner -> groups.stream().map(group -> moved(group, corner)));
    }

    private static Rule moved(List<Cell> cells, Cell corner) {
        return new ExtraRegion(cells.stream()
                .map(cell -> new Cell(cell.row() + corner.row() - 1, cell.column() + corner.column() - 1))
                .toList());
    }

    private static List<Rule> windows(Layout layout) {
        int size = layout.gridRows();
        int side = (int) Math.sqrt(size);
        if (side * side != size || side < 2 || layout.gridColumns() != size) {
            throw new InvalidArgumentException(Message.of("rules.windoku-size", size));
        }
        List<Rule> windows = new ArrayList<>();
        for (int top = 2; top < size; top += side + 1) {
            for (int left = 2; left < size; left += side + 1) {
                windows.add(new ExtraRegion(square(top, left, side)));
            }
        }
        return List.copyOf(windows);
    }

    static List<Cell> square(int top, int left, int side) {
        return IntStream.range(0, side * side)
                .mapToObj(place -> new Cell(top + place / side, left + place % side))
                .toList();
    }
}

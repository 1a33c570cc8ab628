package org.shudu.formats.iss;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.House;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.formats.exchange.ExchangeMessages;
import org.shudu.formats.output.FormatCapacity;
import org.shudu.rules.AllOf;
import org.shudu.rules.AnyOf;
import org.shudu.rules.DefinedRule;
import org.shudu.rules.Named;
import org.shudu.rules.Regions;
import org.shudu.rules.Rules;

/** Puts a puzzle into items: its layout and givens here, and its rules through the spellers of their kinds. */
final class PuzzleSpelling {
    final Puzzle puzzle;
    final Layout layout;
    final DataForms forms;

    /** Whether ISS has the rows and columns as houses, without which it refuses several items. */
    final boolean isSudoku;

    private final Map<Class<?>, Function<Rule, List<String>>> spellers = new HashMap<>();
    private final Set<Object> takenPlaces = new HashSet<>();
    private boolean sharesBoxes;
    private boolean sharesRegions;
    private int depth;

    PuzzleSpelling(Puzzle puzzle) {
        this.puzzle = puzzle;
        layout = puzzle.layout();
        new FormatCapacity(puzzle)
                .unless(
                        Math.max(IssGrid.longerSide(layout), layout.digits()) > Spelling.MOST_SIZE
                                || layout.lowest() > 1
                                || layout.cellCount() < layout.rows() * layout.columns(),
                        ExchangeMessages.of("feature.iss-layout", layout.description()));
        isSudoku = layout.hasHouses() && layout.corners().size() == 1;
        forms = new DataForms(layout);
        on(Regions.class, regions -> List.of());
        on(
                AllOf.class,
                all -> List.of(
                        group("And", nested(all.rules()).flatMap(List::stream).toList())));
        on(AnyOf.class, any -> List.of(anyOf(nested(any.rules()).toList())));
        on(
                Named.class,
                named -> nested(named.rules())
                        .flatMap(List::stream)
                        .map(item -> DataForms.labelled(item, named.name()))
                        .toList());
        new GridSpellers(this).register();
        new LineSpellers(this).register();
        new GroupSpellers(this).register();
    }

    /** Says how a kind of rule is spelled. */
    <T extends Rule> void on(Class<T> kind, Function<T, List<String>> speller) {
        spellers.put(kind, rule -> speller.apply(kind.cast(rule)));
    }

    String text() {
        List<String> items = new ArrayList<>(List.of(shape()));
        items.addAll(isSudoku ? regions() : houses());
        List<String> givens = new ArrayList<>();
        for (Cell cell : layout.cells()) {
            int given = puzzle.givens().get(cell);
            List<Integer> digits = puzzle.allowed(cell).stream()
                    .filter(digit -> given == layout.blank() || digit == given)
                    .toList();
            if (digits.size() < layout.digits() || given != layout.blank()) {
                givens.add(Spelling.candidates(cell, digits));
            }
        }
        items.add(givens.isEmpty() ? "" : Spelling.item("", givens));
        puzzle.rules().forEach(rule -> items.addAll(items(rule)));
        return String.join("", new LinkedHashSet<>(items));
    }

    private String shape() {
        String size = layout.rows() + "x" + layout.columns();
        String digits = layout.lowest() == 0
                ? "0-" + layout.highest()
                : layout.digits() == IssGrid.longerSide(layout) ? "" : String.valueOf(layout.digits());
        if (!isSudoku) {
            return Spelling.item("Shape", size, digits, "Raw");
        }
        return Spelling.item("Shape", size, digits.isEmpty() ? List.of() : digits);
    }

    /** The boxes or the jigsaw, by ISS's own items where it has them. */
    private List<String> regions() {
        List<List<Cell>> regions = statedRegions();
        int usual = IssGrid.longerSide(layout);
        int size = regions.isEmpty() ? usual : regions.get(0).size();
        List<String> resized = size == usual ? List.of() : List.of(Spelling.item("RegionSize", size));
        if (layout.box().isPresent() && IssGrid.withBoxes(layout, size).equals(layout)) {
            sharesBoxes = true;
            sharesRegions = true;
            return resized;
        }
        List<String> items = new ArrayList<>(List.of(".NoBoxes"));
        int left = layout.cellCount() - regions.size() * size;
        sharesRegions = regions.size() > 1
                && size >= usual
                && regions.stream().allMatch(region -> region.size() == size)
                && (left < usual || left > layout.digits());
        if (sharesRegions) {
            char[] labels = "x".repeat(layout.cellCount()).toCharArray();
            for (int number = 0; number < regions.size(); number++) {
                for (Cell cell : regions.get(number)) {
                    labels[layout.indexOf(cell)] = Character.forDigit(number, Spelling.MOST_SIZE);
                }
            }
            items.addAll(resized);
            items.add(Spelling.item("Jigsaw", new String(labels)));
        } else {
            items.addAll(DataForms.allDifferent(regions));
        }
        return items;
    }

    private List<String> houses() {
        return DataForms.allDifferent(
                Stream.concat(layout.houses().stream().map(House::cells), statedRegions().stream())
                        .toList());
    }

    /** The boxes or regions, but not the rows that stand in for them in a Latin square. */
    private List<List<Cell>> statedRegions() {
        return puzzle.rules().stream().anyMatch(Regions.class::isInstance) ? puzzle.regions() : layout.boxes();
    }

    boolean sharesBoxes() {
        return sharesBoxes;
    }

    /** Whether ISS will have the puzzle's boxes or regions as such. */
    boolean sharesRegions() {
        return sharesRegions;
    }

    /** Whether the rule at hand is in no other, as ISS's items for the whole grid must be. */
    boolean isOutermost() {
        return depth == 0;
    }

    /** The items for a rule. */
    List<String> items(Rule rule) {
        try {
            return spellers.getOrDefault(rule.getClass(), this::restated).apply(rule);
        } catch (InvalidArgumentException tooLarge) {
            throw new FormatCapacity.Exceeded(ExchangeMessages.of("feature.rule", Rules.description(rule, puzzle)));
        }
    }

    /** A rule with no speller goes by its definition, or else is tried on every filling of its cells. */
    private List<String> restated(Rule rule) {
        return rule instanceof DefinedRule defined
                ? nested(defined.definition(layout)).flatMap(List::stream).toList()
                : tabulated(rule);
    }

    List<String> tabulated(Rule rule) {
        List<Cell> cells = rule.scope(puzzle).stream().distinct().toList();
        int[] digits = new int[layout.cellCount()];
        Arrays.fill(digits, layout.blank());
        return forms.tabulated(cells, tuple -> {
            IntStream.range(0, cells.size())
                    .forEach(place -> digits[layout.indexOf(cells.get(place))] = tuple.get(place));
            return rule.isMetBy(Grid.of(layout, digits), puzzle);
        });
    }

    private Stream<List<String>> nested(List<Rule> rules) {
        depth++;
        List<List<String>> items = rules.stream().map(this::items).toList();
        depth--;
        return items.stream();
    }

    /** ISS keeps only the last clue of a kind in one place, unless each is in a group of its own. */
    List<String> placed(Object place, String item) {
        return List.of(takenPlaces.add(place) ? item : group("And", List.of(item)));
    }

    static String anyOf(List<List<String>> cases) {
        return group(
                "Or",
                cases.stream()
                        .map(items -> items.size() == 1 ? items.get(0) : group("And", items))
                        .toList());
    }

    private static String group(String name, List<String> items) {
        return "." + name + String.join("", items) + ".End";
    }
}

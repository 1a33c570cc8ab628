package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Layout;
import org.shudu.Rule;
import org.shudu.rules.CellRule;
import org.shudu.rules.LineRule;
import org.shudu.rules.OutsideRule;
import org.shudu.rules.PairRule;
import org.shudu.rules.Ray;

/**
 * A key that holds a list of objects, each of them some rules of one kind. Most keys have one of the forms made here.
 *
 * @param writer gives the fields of a rule's object
 * @param isAdded whether it is a key of our own, whose reader refuses any member that it does not know
 */
record RuleKey<R extends Rule>(
        String name, Class<R> kind, Reader reader, Function<R, Map<String, Object>> writer, boolean isAdded) {
    /** The members by which a setter names and colours any rule. */
    private static final List<String> LABELS = List.of("name", "color", "colour");

    RuleKey(String name, Class<R> kind, Reader reader, Function<R, Map<String, Object>> writer) {
        this(name, kind, reader, writer, false);
    }

    /** Reads one object of a key's list. One whose clue is blank gives no rule. */
    @FunctionalInterface
    interface Reader {
        List<? extends Rule> read(FpuzzlesValue object, Layout layout);
    }

    /** Stands for a ray's direction, which is written only where the place in the margin does not tell it. */
    record Heading(Ray ray) {}

    /** The constructor of a dot. */
    @FunctionalInterface
    interface DotMaker<R> {
        R make(Cell first, Cell second, int value);
    }

    /** One cell, under {@code cell}. */
    static <R extends CellRule> RuleKey<R> mark(String name, Class<R> kind, Function<Cell, R> maker) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) -> List.of(maker.apply(object.get("cell").cell(layout))),
                rule -> Map.of("cell", rule.cell()));
    }

    /** Cells that are each a rule, under {@code cells}. */
    static <R extends CellRule> RuleKey<R> marks(String name, Class<R> kind, Function<Cell, R> maker) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) ->
                        list(object, "cells").cells(layout).stream().map(maker).toList(),
                rule -> Map.of("cells", List.of(rule.cell())));
    }

    /** Lines that are each a rule, under {@code lines}. */
    static <R extends LineRule> RuleKey<R> line(String name, Class<R> kind, Function<List<Cell>, R> maker) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) -> lines(object, layout, maker),
                rule -> Map.of("lines", List.of(rule.line())));
    }

    /** Such lines, with more members that they share. */
    static <R extends LineRule> RuleKey<R> line(
            String name,
            Class<R> kind,
            BiFunction<FpuzzlesValue, Layout, Function<List<Cell>, R>> maker,
            Function<R, Map<String, Object>> shared) {
        return new RuleKey<>(
                name, kind, (object, layout) -> lines(object, layout, maker.apply(object, layout)), rule -> {
                    Map<String, Object> fields = fields("lines", List.of(rule.line()));
                    fields.putAll(shared.apply(rule));
                    return fields;
                });
    }

    /** One rule to an object. */
    static <R extends Rule> RuleKey<R> single(
            String name,
            Class<R> kind,
            BiFunction<FpuzzlesValue, Layout, R> maker,
            Function<R, Map<String, Object>> writer) {
        return new RuleKey<>(name, kind, (object, layout) -> List.of(maker.apply(object, layout)), writer);
    }

    /** A number beside a row or column, under {@code cell} and {@code value}. */
    static <R extends OutsideRule> RuleKey<R> outside(String name, Class<R> kind, BiFunction<Ray, Integer, R> maker) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) -> object.get("value").isEmpty()
                        ? List.of()
                        : List.of(maker.apply(
                                inwards(object, layout), object.get("value").number())),
                RuleKey::clue);
    }

    /** A group of cells, under {@code cells}. */
    static <R extends Rule> RuleKey<R> group(
            String name, Class<R> kind, Function<List<Cell>, R> maker, Function<R, List<Cell>> cells) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) -> List.of(maker.apply(object.get("cells").cells(layout))),
                rule -> Map.of("cells", cells.apply(rule)));
    }

    /** Two cells under {@code cells}, and a {@code value} unless it is the usual one. */
    static <R extends PairRule> RuleKey<R> dot(
            String name, Class<R> kind, DotMaker<R> maker, ToIntFunction<R> value, int usual) {
        return new RuleKey<>(
                name,
                kind,
                (object, layout) -> pair(
                        object,
                        layout,
                        (first, second) ->
                                maker.make(first, second, object.get("value").numberOr(usual))),
                dot -> {
                    List<Cell> cells = List.of(dot.first(), dot.second());
                    int number = value.applyAsInt(dot);
                    return number == usual
                            ? Map.of("cells", cells)
                            : fields("cells", cells, "value", String.valueOf(number));
                });
    }

    /** This key as one of our own, whose objects have these members. */
    RuleKey<R> added(String... known) {
        Reader strict = (object, layout) -> {
            allowOnly(object, Stream.of(known));
            return reader.read(object, layout);
        };
        return new RuleKey<>(name, kind, strict, writer, true);
    }

    /** Refuses any member but these and the labels. */
    static void allowOnly(FpuzzlesValue object, Stream<String> members) {
        object.allowOnly(Stream.concat(members, LABELS.stream()).distinct().toList());
    }

    Map<String, Object> write(Rule rule) {
        return writer.apply(kind.cast(rule));
    }

    static <R> List<R> lines(FpuzzlesValue object, Layout layout, Function<List<Cell>, R> maker) {
        return list(object, "lines").items().stream()
                .filter(line -> !line.isEmpty())
                .map(line -> maker.apply(path(line, layout)))
                .toList();
    }

    /** A text with one cell is no line, but a sign that the brackets round a line are missing. */
    static List<Cell> path(FpuzzlesValue line, Layout layout) {
        List<Cell> cells = line.cells(layout);
        line.expect(line.isList() || cells.size() != 1, "value.line");
        return cells;
    }

    static <R> List<R> pair(FpuzzlesValue object, Layout layout, BiFunction<Cell, Cell, R> maker) {
        List<Cell> cells = object.get("cells").cells(layout);
        object.get("cells").expect(cells.size() == 2, "value.two-cells");
        return List.of(maker.apply(cells.get(0), cells.get(1)));
    }

    /** A list that must be there, if only empty: without it the object is in some form that would be misread. */
    static FpuzzlesValue list(FpuzzlesValue object, String key) {
        object.get(key).expect(object.keys().contains(key), "value.named-list", key);
        return object.get(key);
    }

    static Map<String, Object> clue(OutsideRule rule) {
        Ray ray = rule.ray();
        return fields("cell", margin(ray), "value", String.valueOf(rule.clue()), "direction", new Heading(ray));
    }

    /** The name of the place from which a ray starts. */
    static String margin(Ray ray) {
        return "R" + ray.marginRow() + "C" + ray.marginColumn();
    }

    /** An object whose members keep their order. */
    static Map<String, Object> fields(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            fields.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return fields;
    }

    /** The ray from a place in the margin. Between grids that overlap it may need a direction. */
    static Ray inwards(FpuzzlesValue object, Layout layout) {
        int[] place = object.get("cell").place();
        FpuzzlesValue direction = object.get("direction");
        List<Ray> rays = raysFrom(place[0], place[1], layout);
        if (layout.corners().size() > 1 && !direction.isEmpty()) {
            rays = rays.stream()
                    .filter(ray -> direction(ray).equalsIgnoreCase(direction.text()))
                    .toList();
        }
        object.get("cell").expect(!rays.isEmpty(), "value.margin");
        direction.expect(rays.size() == 1, "value.straight-direction");
        return rays.get(0);
    }

    /** The ray from a place in the margin along a diagonal. */
    static Ray diagonal(FpuzzlesValue object, Layout layout) {
        String direction = object.get("direction").text().toUpperCase(Locale.ROOT);
        object.get("direction").expect(List.of("UL", "UR", "DL", "DR").contains(direction), "value.direction");
        int down = direction.startsWith("D") ? 1 : -1;
        int right = direction.endsWith("R") ? 1 : -1;
        int[] place = object.get("cell").place();
        int row = place[0] + down;
        int column = place[1] + right;
        object.get("cell").expect(layout.contains(row, column), "value.diagonal-margin", direction);
        return new Ray(new Cell(row, column), down, right);
    }

    /** The rays that enter a grid from this place. */
    private static List<Ray> raysFrom(int row, int column, Layout layout) {
        List<Ray> rays = new ArrayList<>();
        for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (layout.contains(row + step[0], column + step[1])) {
                Ray ray = new Ray(new Cell(row + step[0], column + step[1]), step[0], step[1]);
                if (ray.cells(layout).size() == (step[0] == 0 ? layout.gridColumns() : layout.gridRows())) {
                    rays.add(ray);
                }
            }
        }
        return rays;
    }

    /** The initials of up or down, and of left or right. */
    static String direction(Ray ray) {
        return List.of("U", "", "D").get(ray.rowStep() + 1)
                + List.of("L", "", "R").get(ray.columnStep() + 1);
    }
}

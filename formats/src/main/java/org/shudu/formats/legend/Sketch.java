package org.shudu.formats.legend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.formats.Mark;
import org.shudu.formats.Mark.Form;
import org.shudu.formats.Mark.Place;
import org.shudu.rules.Ray;

/** Gathers the marks of one rule, in its colour. */
final class Sketch {
    final Puzzle puzzle;
    private final int colour;
    private final List<Mark> marks = new ArrayList<>();

    Sketch(Puzzle puzzle, int colour) {
        this.puzzle = puzzle;
        this.colour = colour;
    }

    List<Mark> marks() {
        return List.copyOf(marks);
    }

    Sketch add(Form form, List<Cell> cells) {
        return add(form, cells, "");
    }

    Sketch add(Form form, List<Cell> cells, Object text) {
        List<Place> places =
                cells.stream().map(cell -> new Place(cell.row(), cell.column())).toList();
        marks.add(new Mark(form, places, text.toString(), colour));
        return this;
    }

    /** A cage round a rule's cells, unless it has none or all. */
    Sketch outline(Rule rule) {
        List<Cell> cells = rule.scope(puzzle).stream().distinct().toList();
        return cells.isEmpty() || cells.size() == puzzle.layout().cellCount() ? this : add(Form.CAGE, cells);
    }

    void fromBulb(List<Cell> line) {
        add(Form.LINE, line).add(Form.BULB, line.subList(0, 1));
    }

    /** The puzzle's rules of the same kind as this one. */
    List<Rule> alike(Rule rule) {
        return Stream.concat(puzzle.rules().stream().flatMap(ShownRule::partsOf).map(ShownRule::rule), Stream.of(rule))
                .filter(rule.getClass()::isInstance)
                .distinct()
                .toList();
    }

    /** A thin line with a frame at each end. */
    void between(Form frame, List<Cell> line) {
        add(Form.THIN_LINE, line).add(frame, line.subList(0, 1)).add(frame, List.of(line.get(line.size() - 1)));
    }

    /** A clue in the margin from which a ray starts. */
    void beside(Form frame, Ray ray, Object text) {
        marks.add(new Mark(frame, List.of(new Place(ray.marginRow(), ray.marginColumn())), text.toString(), colour));
    }
}

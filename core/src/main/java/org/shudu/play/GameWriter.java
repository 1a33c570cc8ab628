package org.shudu.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.shudu.Cell;
import org.shudu.Game;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.runtime.Records;

/** Writes a game as a keyword and its values on each line. A rule is a record, and is written as its components. */
public final class GameWriter {
    private final StringBuilder text = new StringBuilder();
    private final Map<String, ? extends Rule> ownRules;

    private GameWriter(Map<String, ? extends Rule> ownRules) {
        this.ownRules = ownRules;
    }

    /** The text of a game. It refuses one that could not be read back. */
    public static String write(Game game, Map<String, ? extends Rule> ownRules) {
        GameWriter writer = new GameWriter(ownRules);
        writer.line(SavedForm.HEADING, SavedForm.VERSION);
        writer.layout(game.puzzle().layout());
        writer.puzzle(game.puzzle());
        writer.position(game);
        writer.line("end");
        return writer.text.toString();
    }

    private void layout(Layout layout) {
        line("grids", layout.gridRows(), layout.gridColumns(), layout.corners());
        line("digits", layout.lowest(), layout.highest());
        line("houses", layout.hasHouses());
        Optional<Shape> box = layout.shape().or(layout::box);
        box.ifPresent(shape -> line("boxes", shape.boxRows(), shape.boxColumns()));
    }

    private void puzzle(Puzzle puzzle) {
        line("givens " + puzzle.givens());
        for (Cell cell : puzzle.layout().cells()) {
            if (puzzle.allowed(cell).size() < puzzle.layout().digits()) {
                line("allowed", cell, puzzle.allowed(cell));
            }
        }
        puzzle.rules().forEach(rule -> line("rule", rule));
    }

    private void position(Game game) {
        line("entries " + game.entries());
        List<Cell> cells = game.puzzle().layout().cells();
        cells.stream()
                .filter(cell -> !game.notes(cell).isEmpty())
                .forEach(cell -> line("notes", cell, game.notes(cell)));
        cells.stream()
                .filter(cell -> !game.cornerNotes(cell).isEmpty())
                .forEach(cell -> line("corner", cell, game.cornerNotes(cell)));
    }

    private void line(String start, Object... values) {
        text.append(start)
                .append(values.length == 0 ? "" : " ")
                .append(spaced(List.of(values)))
                .append('\n');
        if (text.length() > SavedForm.MOST_CHARACTERS) {
            throw new InvalidArgumentException(GameMessages.of("saved.too-long", SavedForm.MOST_CHARACTERS));
        }
    }

    private String spaced(List<?> values) {
        return values.stream().map(this::value).collect(Collectors.joining(" "));
    }

    private String value(Object value) {
        if (value instanceof Rule rule) {
            return rule(rule);
        } else if (value instanceof List<?> list) {
            return "[" + spaced(list) + "]";
        } else if (value instanceof String string) {
            return Tokens.quoted(string);
        } else if (value instanceof OptionalInt number) {
            return number.isPresent() ? Integer.toString(number.getAsInt()) : SavedForm.ABSENT;
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Record parts && !(value instanceof Cell)) {
            return components(parts);
        }
        return value.toString();
    }

    private String rule(Rule rule) {
        if (RuleKinds.has(rule.getClass())) {
            return rule.getClass().getSimpleName() + components(rule);
        }
        return ownRules.entrySet().stream()
                .filter(entry -> entry.getValue().equals(rule))
                .map(entry -> SavedForm.OWN + " " + Tokens.quoted(entry.getKey()))
                .findFirst()
                .orElseThrow(() -> new InvalidArgumentException(GameMessages.of("saved.unnamed-rule", rule.name())));
    }

    private String components(Object parts) {
        return "(" + spaced(Records.values(parts)) + ")";
    }
}

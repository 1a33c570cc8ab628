package org.shudu.formats.cells;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.InvalidArgumentException;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.Token;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.CellSpelling;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Regions;

/**
 * A label for each cell, which names its jigsaw region or its killer cage.
 *
 * @param groups the cells of each label, in the order in which the labels first appear
 * @param sums the sums that are stated for the labels
 */
public record CellMap(Token place, int size, Map<String, List<Cell>> groups, Map<String, Integer> sums) {
    private static final int LONGEST = 4 * Shape.MAX_SIZE * Shape.MAX_SIZE;

    /** The labels in a text, after any name: its words if they are short, or else its characters. A text with many blanks has none. */
    public static List<Token> labels(Token text) {
        if (text.length() > LONGEST || Characters.count(text.text(), "0._*-") > GridSizes.WIDEST_ROW) {
            return List.of();
        }
        Token plain = text.plain();
        int named = Math.max(plain.text().indexOf(':'), plain.text().indexOf('=')) + 1;
        List<Token> words = plain.part(named < 20 ? named : 0, plain.length()).words("|!,;+/\"'[]");
        List<Token> characters = new ArrayList<>();
        words.forEach(word -> characters.addAll(word.pieces(1)));
        return words.size() >= GridSizes.SMALLEST && words.stream().allMatch(word -> word.length() <= 2)
                ? words
                : characters;
    }

    /** Where a map would start in a field that is as long as two grids, perhaps with a space between them; or else 0. */
    public static int secondHalf(Token field) {
        int cells = field.length() / 2;
        boolean fits = GridSizes.side(cells) > 0
                && (field.length() % 2 == 0 || field.text().charAt(cells) <= ' ');
        return fits ? field.length() - cells : 0;
    }

    /** The map that one field holds, or null. A solution is seen to be none at once, since it repeats only across rows. */
    public static @Nullable CellMap of(Token field) {
        if (field.length() < 16 || field.length() > LONGEST) {
            return null;
        }
        int repeats = 0;
        for (int index = 1; index < field.length(); index++) {
            char label = field.text().charAt(index);
            // Both terms are negative for a repeat of anything above '0'. A branch could not be predicted.
            int repeat = (((label ^ field.text().charAt(index - 1)) - 1) & ('0' - label)) >>> 31;
            repeats += label == ' ' || label == ',' ? 1 : repeat;
        }
        return repeats * 7 < field.length() ? null : of(labels(field));
    }

    /**
     * The map that a square of labels makes, or null. In a map most cells are like a neighbour, which in a puzzle or a
     * solution only blanks are.
     */
    public static @Nullable CellMap of(List<Token> labels) {
        int size = GridSizes.side(labels.size());
        Map<String, List<Cell>> groups = new LinkedHashMap<>();
        BitSet across = new BitSet();
        BitSet down = new BitSet();
        int highest = 0;
        for (int index = 0; index < size * size; index++) {
            String label = labels.get(index).text();
            groups.computeIfAbsent(label, any -> new ArrayList<>()).add(new Cell(index / size + 1, index % size + 1));
            highest = Math.max(
                    highest,
                    label.length() > 1 && Characters.isNumber(label)
                            ? label.length() > 2 ? 999 : Integer.parseInt(label)
                            : 0);
            if (groups.get(label).size() > 2 * size) {
                return null;
            } else if (!CellSpelling.isBlankOrZero(label) || label.equalsIgnoreCase("x")) {
                pair(labels, index, index % size > 0 ? index - 1 : -1, across);
                pair(labels, index, index - size, down);
            }
        }
        boolean turns = !across.isEmpty() && !down.isEmpty();
        across.or(down);
        groups.keySet().removeIf(label -> label.isEmpty() || !Character.isLetterOrDigit(label.charAt(0)));
        // Pencil marks repeat too, but as numbers they are far too high to count groups.
        return turns && across.cardinality() * 3 >= size * size * 2 && groups.size() >= Math.max(size, highest) - 1
                ? new CellMap(labels.get(0), size, groups, new LinkedHashMap<>())
                : null;
    }

    private static void pair(List<Token> labels, int cell, int neighbour, BitSet alike) {
        if (neighbour >= 0
                && labels.get(cell).text().equals(labels.get(neighbour).text())) {
            alike.set(cell);
            alike.set(neighbour);
        }
    }

    /** Whether these are a killer's cages, rather than a jigsaw's regions with at most a slip. */
    public boolean isCages() {
        return !sums.isEmpty() || groups.size() > size + 1;
    }

    /** The fault of a map that came without the rest of its puzzle. */
    public RecordFault alone() {
        return new RecordFault(place, isCages() ? FormatMessages.of("map.no-sums") : FormatMessages.of("map.alone"));
    }

    /** The puzzle with these cages, or with these regions in place of its boxes. */
    public Puzzle applyTo(Puzzle puzzle) throws RecordFault {
        if (puzzle.layout().shape().isEmpty() || puzzle.shape().size() != size) {
            throw new RecordFault(
                    place,
                    FormatMessages.of("map.other-size", size, puzzle.layout().rows()));
        }
        try {
            return isCages() ? withCages(puzzle) : withRegions(puzzle);
        } catch (InvalidArgumentException unfit) {
            throw new RecordFault(place, unfit.message());
        }
    }

    private Puzzle withRegions(Puzzle boxed) {
        Puzzle puzzle = Puzzle.of(Grid.of(new Shape(1, size), boxed.givens().toArray()));
        for (Cell cell : puzzle.shape().cells()) {
            puzzle = boxed.allowed(cell).size() < size ? puzzle.withAllowed(cell, boxed.allowed(cell)) : puzzle;
        }
        return puzzle.withRules(boxed.rules()).with(new Regions(List.copyOf(groups.values())));
    }

    private Puzzle withCages(Puzzle puzzle) throws RecordFault {
        if (sums.isEmpty()) {
            throw alone();
        }
        for (String label :
                Stream.concat(groups.keySet().stream(), sums.keySet().stream()).toList()) {
            if (groups.containsKey(label) != sums.containsKey(label) && !label.equals("0")) {
                throw new RecordFault(
                        place,
                        groups.containsKey(label)
                                ? FormatMessages.of("map.no-sum", label)
                                : FormatMessages.of("map.no-cage", label));
            }
        }
        List<Rule> rules = new ArrayList<>(puzzle.rules());
        groups.forEach((label, cells) -> {
            if (sums.containsKey(label)) {
                rules.add(KillerCage.of(cells, sums.get(label)));
            }
        });
        return puzzle.withRules(rules);
    }
}

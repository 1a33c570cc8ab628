package org.shudu.answers;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Recipe;
import org.shudu.Shape;

/**
 * A pattern as it is typed: a symbol for each cell, where all but a dot or a zero marks a given. Spaces, frames and
 * separators do not count. Null asks for no pattern.
 */
public record PatternText(@Nullable String text) implements Serializable {
    private static final int SMALLEST = 4;
    private static final String BLANKS = ".0。．０";

    /** Others write blanks so, and would get givens in their place. */
    private static final String DOUBTFUL = "-_";

    /** A line across the grid, or a character that parts its cells. */
    private static final Pattern FRAME = Pattern.compile("(?m)^[-+=|*\\h]*-[-+=|*\\h]*$|[\\s\\h|,;/，｜\\u2500-\\u257F]");

    /** The number of rows, if the pattern could fill a square grid. */
    public OptionalInt size() {
        int cells = symbols().length;
        return IntStream.rangeClosed(SMALLEST, Shape.MAX_SIZE)
                .filter(size -> size * size == cells)
                .findFirst();
    }

    /**
     * A recipe for this layout, with the pattern if there is one.
     *
     * @throws IllegalArgumentException unless it has a symbol for each cell of the layout, and some blank
     */
    public Recipe applyTo(Recipe recipe, Layout layout) {
        return text == null ? recipe : recipe.withPattern(cells(layout));
    }

    private List<Cell> cells(Layout layout) {
        int[] symbols = symbols();
        if (IntStream.of(symbols).noneMatch(symbol -> BLANKS.indexOf(symbol) >= 0)
                || IntStream.of(symbols).anyMatch(symbol -> DOUBTFUL.indexOf(symbol) >= 0)) {
            throw new InvalidArgumentException(HunterMessages.of("pattern.blanks"));
        }
        if (symbols.length != layout.cellCount()) {
            throw new InvalidArgumentException(
                    HunterMessages.of("pattern.length", layout.cellCount(), layout.description(), symbols.length));
        }
        List<Cell> cells = layout.cells();
        return IntStream.range(0, symbols.length)
                .filter(index -> BLANKS.indexOf(symbols[index]) < 0)
                .mapToObj(cells::get)
                .toList();
    }

    private int[] symbols() {
        return FRAME.matcher(Objects.toString(text, ""))
                .replaceAll("")
                .codePoints()
                .toArray();
    }
}

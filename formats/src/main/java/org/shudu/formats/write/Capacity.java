package org.shudu.formats.write;

import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Format;

/** Checks that a format can carry a puzzle. Each check throws {@link IllegalArgumentException}. */
record Capacity(Format format, Puzzle puzzle) {
    Capacity noRules() {
        return unless(!puzzle.rules().isEmpty(), "a variant's rules");
    }

    Capacity givensOnly() {
        return noRules().unless(!puzzle.isClassic(), "candidates");
    }

    Capacity usualBoxes() {
        Shape shape = puzzle.shape();
        return sizes(4, Shape.MAX_SIZE).unless(!shape.equals(Shape.ofSize(shape.size())), "boxes of " + shape);
    }

    Capacity nineByNine() {
        return sizes(9, 9).usualBoxes();
    }

    Capacity sizes(int least, int most) {
        int size = puzzle.shape().size();
        return unless(size < least || size > most, "a " + size + "x" + size + " grid");
    }

    Capacity unless(boolean present, String feature) {
        if (present) {
            throw new IllegalArgumentException(
                    format + " cannot carry " + feature + ", but " + Format.FPUZZLES + " can");
        }
        return this;
    }
}

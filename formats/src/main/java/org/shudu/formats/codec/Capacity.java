package org.shudu.formats.codec;

import org.shudu.Puzzle;
import org.shudu.Shape;

/** Checks that a format can carry a puzzle. */
public record Capacity(Puzzle puzzle) {
    /** What a check throws. Its message names the feature that is too much. */
    public static final class Exceeded extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        private Exceeded(String feature) {
            super(feature);
        }
    }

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
            throw new Exceeded(feature);
        }
        return this;
    }
}

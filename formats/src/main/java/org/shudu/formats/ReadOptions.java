package org.shudu.formats;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;

/** What a reader should assume where the text does not say. */
public final class ReadOptions {
    private static final ReadOptions DEFAULTS = new ReadOptions(null);

    private final @Nullable Shape shape;

    private ReadOptions(@Nullable Shape shape) {
        this.shape = shape;
    }

    /** Returns the options that take everything from the text. */
    public static ReadOptions defaults() {
        return DEFAULTS;
    }

    /** Returns these options with a shape that every puzzle must have. */
    public ReadOptions withShape(Shape boxes) {
        return new ReadOptions(Objects.requireNonNull(boxes));
    }

    /** Returns the shape that every puzzle must have, if one was set. */
    public Optional<Shape> shape() {
        return Optional.ofNullable(shape);
    }
}

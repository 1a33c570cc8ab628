package org.shudu;

import java.lang.reflect.Method;
import java.util.Optional;
import org.shudu.engine.model.Model;

/**
 * Puts a puzzle's rules in the few terms that the engine knows. Each rule in {@code org.shudu.rules} does that itself, in
 *
 * <pre>{@code void restate(Model model, int[] scope, Puzzle puzzle)}</pre>
 *
 * <p>The method is found by its name, since in an interface it would be public, and {@link Model} with it.
 */
final class Modelling {
    private static final ClassValue<Optional<Method>> RESTATEMENTS = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> kind) {
            return restatement(kind);
        }
    };

    private Modelling() {}

    /** The model of a puzzle's shape and rules. Its givens play no part. */
    static Model model(Puzzle puzzle) {
        Model model = new Model(puzzle.houses());
        for (Rule rule : puzzle.rules()) {
            int[] scope = rule.scope(puzzle).stream()
                    .mapToInt(puzzle.shape()::indexOf)
                    .toArray();
            Optional<Method> restatement = RESTATEMENTS.get(rule.getClass());
            if (restatement.isPresent()) {
                call(restatement.get(), rule, model, scope, puzzle);
            } else {
                model.check(scope, digits -> rule.isMetBy(grid(puzzle.shape(), scope, digits), puzzle));
            }
        }
        return model;
    }

    /** How a kind of rule restates itself. One of the user's own does not, and is held to its plain check. */
    static Optional<Method> restatement(Class<?> kind) {
        try {
            Method method = kind.getDeclaredMethod("restate", Model.class, int[].class, Puzzle.class);
            method.setAccessible(true);
            return Optional.of(method);
        } catch (NoSuchMethodException absent) {
            return Optional.empty();
        }
    }

    private static void call(Method restatement, Rule rule, Object... arguments) {
        try {
            restatement.invoke(rule, arguments);
        } catch (ReflectiveOperationException failure) {
            // Running out of memory, above all, must be seen for what it is.
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("cannot restate the " + rule.name(), failure);
        }
    }

    private static Grid grid(Shape shape, int[] cells, byte[] digits) {
        byte[] grid = new byte[shape.cellCount()];
        for (int place = 0; place < cells.length; place++) {
            grid[cells[place]] = digits[place];
        }
        return new Grid(shape, grid);
    }
}

package org.shudu.spark.job;

import org.jspecify.annotations.Nullable;
import org.shudu.Level;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.spark.DistinctPuzzles;
import picocli.CommandLine.Option;

/** The options that say what puzzles to make. They travel to the executors as they are. */
final class RecipeOptions implements DistinctPuzzles.RecipeSource {
    private static final long serialVersionUID = 1;

    @Option(names = "--size", paramLabel = "N", description = "Grids have N rows, 4 to 9 (default: 9).")
    private int size = 9;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, medium, hard, expert or extreme.")
    private @Nullable Level level;

    @Option(names = "--rating", paramLabel = "RANGE", description = "Ratings such as 4.2, 3-4.5 or 8- (8 and up).")
    private @Nullable String rating;

    @Option(names = "--clues", paramLabel = "RANGE", description = "Numbers of givens such as 30, 22-24 or 36-.")
    private @Nullable String clues;

    @Option(names = "--technique", paramLabel = "NAME", description = "Need this technique, such as x-wing.")
    private @Nullable Technique technique;

    @Option(names = "--symmetry", paramLabel = "NAME", description = "A symmetry of the givens, such as rotate180.")
    private Symmetry symmetry = Symmetry.NONE;

    @Override
    public Recipe get() {
        Recipe recipe = Recipe.of(Shape.ofSize(size)).withSymmetry(symmetry);
        recipe = level == null ? recipe : recipe.withLevel(level);
        recipe = technique == null ? recipe : recipe.withTechnique(technique);
        if (rating != null) {
            double[] range = range("--rating", rating, "[0-9]{1,3}(\\.[0-9]{1,3})?");
            recipe = recipe.withRating(range[0], range[1]);
        }
        if (clues != null) {
            double[] range = range("--clues", clues, "[0-9]{1,6}");
            recipe = recipe.withClues((int) range[0], (int) range[1]);
        }
        return recipe;
    }

    /** Reads N, LOW-HIGH, LOW- or -HIGH. */
    private static double[] range(String option, String text, String number) {
        if (!text.matches("N|N-|-N|N-N".replace("N", number))) {
            throw new IllegalArgumentException(option + " takes a number or a range such as 3-5, not '" + text + "'");
        }
        String[] ends = text.split("-", -1);
        String high = ends[ends.length - 1];
        return new double[] {
            ends[0].isEmpty() ? 0 : Double.parseDouble(ends[0]),
            high.isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(high)
        };
    }
}

package org.shudu.cli.command;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Level;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.cli.output.Abort;
import org.shudu.cli.run.GridOptions;
import picocli.CommandLine.Option;

/** The options that say what puzzles to make. */
final class RecipeOptions {
    @Option(
            names = {"-n", "--number"},
            paramLabel = "K",
            description = "Make K puzzles (default: 1).")
    private @Nullable Long count;

    @Option(names = "--size", paramLabel = "N", description = "Grids have N rows, 4 to 25 (default: 9).")
    private @Nullable Integer size;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, medium, hard, expert or extreme.")
    private @Nullable Level level;

    @Option(names = "--rating", paramLabel = "RANGE", description = "Ratings such as 4.2, 3-4.5 or 8- (8 and up).")
    private @Nullable String rating;

    @Option(
            names = "--technique",
            paramLabel = "NAME",
            description = "Need this technique, such as x-wing; without --level or --rating, nothing harder.")
    private @Nullable Technique technique;

    @Option(
            names = "--symmetry",
            paramLabel = "NAME",
            description = "none (default), rotate180, rotate90, mirror, flip, mirror-flip, diagonal, anti-diagonal or"
                    + " dihedral.")
    private @Nullable Symmetry symmetry;

    @Option(names = "--clues", paramLabel = "RANGE", description = "Numbers of givens such as 30, 22-24 or 36-.")
    private @Nullable String clues;

    @Option(names = "--killer", description = "Cover the grid with killer cages.")
    private boolean killer;

    @Option(names = "--jigsaw", description = "Use irregular regions in place of boxes.")
    private boolean jigsaw;

    boolean isUsed() {
        return killer || jigsaw || isGraded() || count != null || size != null || symmetry != null || clues != null;
    }

    boolean isGraded() {
        return level != null || rating != null || technique != null;
    }

    long count() {
        return count == null ? 1 : Abort.unlessPositive("-n", count);
    }

    Recipe recipe(GridOptions grid) {
        Shape box = grid.box();
        Puzzle blank =
                grid.empty(size != null ? size : box != null ? box.size() : 9, size != null ? "--size" : "--box");
        Recipe recipe = Recipe.of(blank.shape()).withRules(blank.rules());
        recipe = killer ? recipe.withKillerCages() : recipe;
        recipe = jigsaw ? recipe.withJigsawRegions() : recipe;
        recipe = level == null ? recipe : recipe.withLevel(level);
        recipe = symmetry == null ? recipe : recipe.withSymmetry(symmetry);
        recipe = technique == null ? recipe : recipe.withTechnique(technique);
        if (rating != null) {
            double[] range = range("--rating", rating, "[0-9]{1,3}(?:\\.[0-9]{1,3})?", "4.2 or 3-4.5");
            recipe = recipe.withRating(range[0], range[1]);
        }
        if (clues != null) {
            double[] range = range("--clues", clues, "[0-9]{1,6}", "30 or 22-24");
            recipe = recipe.withClues((int) range[0], (int) range[1]);
        }
        return recipe;
    }

    /** Reads N, LOW-HIGH, LOW- or -HIGH; two dots may stand for the hyphen. */
    private static double[] range(String option, String text, String number, String examples) {
        Matcher matcher = Pattern.compile("(" + number + ")? *(?:(-|\u2013|\\.\\.) *(" + number + ")?)?")
                .matcher(text.strip());
        if (matcher.matches() && (matcher.group(1) != null || matcher.group(3) != null)) {
            double low = matcher.group(1) == null ? 0 : Double.parseDouble(matcher.group(1));
            double open = matcher.group(2) == null ? low : Double.POSITIVE_INFINITY;
            double high = matcher.group(3) == null ? open : Double.parseDouble(matcher.group(3));
            if (low <= high) {
                return new double[] {low, high};
            }
        }
        throw Abort.usage(
                option + " takes a number or a range from low to high, such as " + examples + "; not '" + text + "'");
    }
}

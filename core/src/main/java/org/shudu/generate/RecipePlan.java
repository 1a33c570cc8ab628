package org.shudu.generate;

import java.math.BigInteger;
import java.util.Map;
import org.shudu.Message;
import org.shudu.Shape;
import org.shudu.Technique;
import org.shudu.TechniqueSet;
import org.shudu.UnmetRecipeException;
import org.shudu.explain.Repertoire;
import org.shudu.explain.variant.VariantTechniques;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.rules.Regions;

/** A recipe, checked for what can be seen to be impossible, with what all its attempts share. */
final class RecipePlan {
    /** The fewest givens of a proper classic puzzle, as proved by exhaustive searches. */
    private static final Map<Shape, Integer> FEWEST_GIVENS =
            Map.of(new Shape(2, 2), 4, new Shape(2, 3), 8, new Shape(3, 2), 8, new Shape(3, 3), 17);

    /**
     * The fewest digits with which a subset or fish is ever the easiest step. With fewer, the rest of its house or lines
     * is an easier one that removes the same candidates.
     */
    private static final Map<Technique, Integer> FEWEST_DIGITS = Map.of(
            Technique.DIRECT_HIDDEN_TRIPLE, 5,
            Technique.HIDDEN_PAIR, 5,
            Technique.NAKED_TRIPLE, 6,
            Technique.SWORDFISH, 6,
            Technique.HIDDEN_TRIPLE, 7,
            Technique.NAKED_QUAD, 8,
            Technique.JELLYFISH, 8,
            Technique.HIDDEN_QUAD, 9);

    final RecipeChoices recipe;
    final TechniqueSet techniques;
    final CompiledPuzzle blank;
    final DifficultyTarget difficulty;
    final int[][] groups;

    RecipePlan(RecipeChoices recipe, TechniqueSet techniques) {
        this.techniques = techniques;
        this.recipe = recipe;
        difficulty = new DifficultyTarget(recipe, techniques);
        blank = CompiledPuzzle.of(recipe.blank);
        groups = SymmetricCells.groups(recipe.symmetry, blank.problem().geometry());
        if (recipe.jigsaw && recipe.blank.rules().stream().anyMatch(Regions.class::isInstance)) {
            throw new UnmetRecipeException(Message.of("recipe.two-sets-of-regions"));
        }
        if (recipe.jigsaw && recipe.blank.layout().shape().isEmpty()) {
            throw new UnmetRecipeException(
                    Message.of("recipe.jigsaw-layout", recipe.blank.layout().description()));
        }
        checkClues(recipe.fewestClues, recipe.mostClues);
        if (recipe.pattern != null) {
            PatternCheck.check(this, recipe.pattern);
        }
        if (recipe.technique != null && !mayUse(recipe.technique)) {
            throw new UnmetRecipeException(Message.of("recipe.unused-technique", recipe.technique.title()));
        }
        if (recipe.technique != null && size() < FEWEST_DIGITS.getOrDefault(recipe.technique, 0)) {
            throw new UnmetRecipeException(Message.of("recipe.technique-needs-room", recipe.technique.title(), size()));
        }
        if (difficulty.asksAnything()) {
            difficulty.checkPossible();
        }
    }

    private boolean mayUse(Technique technique) {
        return Repertoire.of(techniques, blank.problem()).stream().anyMatch(entry -> entry.technique() == technique)
                || (recipe.killer && VariantTechniques.servesCages(technique))
                || (recipe.jigsaw && technique == Technique.LAW_OF_LEFTOVERS);
    }

    int size() {
        return recipe.blank.layout().digits();
    }

    boolean isClassic() {
        return recipe.blank.isClassic() && !recipe.killer && !recipe.jigsaw;
    }

    boolean fitsLanes() {
        return isClassic() && recipe.blank.shape().equals(Shape.ofSize(9));
    }

    /** About how many microseconds an attempt takes, before it is rated. */
    long effortOfAttempt() {
        return fitsLanes() ? 50 : Math.min(1_000_000, (isClassic() ? 1L : 16L) << size());
    }

    void checkClues(int fewest, int most) {
        int cells = blank.problem().geometry().cellCount();
        int least = isClassic() ? FEWEST_GIVENS.getOrDefault(recipe.blank.shape(), size() - 1) : 0;
        if (most < least) {
            throw new UnmetRecipeException(Message.of("recipe.too-few-clues", size(), least));
        }
        if (fewest >= cells) {
            throw new UnmetRecipeException(Message.of("recipe.too-many-clues", cells, cells - 1));
        }
        BigInteger totals = BigInteger.ONE;
        for (int[] group : groups) {
            totals = totals.or(totals.shiftLeft(group.length));
        }
        int next = fewest + totals.shiftRight(fewest).getLowestSetBit();
        if (next > Math.min(most, cells - 1)) {
            throw new UnmetRecipeException(Message.of("recipe.symmetry-and-clues", recipe.symmetry));
        }
    }
}

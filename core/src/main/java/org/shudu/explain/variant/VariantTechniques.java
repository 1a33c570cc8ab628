package org.shudu.explain.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.Technique;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.Namesakes;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.problem.Houses;
import org.shudu.problem.Problem;

/** The techniques that reason with a puzzle's rules. */
public final class VariantTechniques {
    private static final List<TechniqueEntry> FOR_RULES = Namesakes.beside(
            VariantTechniques.class,
            List.of(
                    TechniqueEntry.of(Technique.LAST_CELL, SingleRule::lastCell),
                    TechniqueEntry.of(Technique.RULE_OF_45, InniesOuties::oneCell),
                    TechniqueEntry.of(Technique.CAGE_COMBINATION, SingleRule::cageCombination),
                    TechniqueEntry.of(Technique.THERMOMETER_BOUNDS, new ThermometerBounds()),
                    TechniqueEntry.of(Technique.PAIRED_CELLS, SingleRule::pairedCells),
                    TechniqueEntry.of(Technique.SUM_BOUNDS, SumBounds::search),
                    TechniqueEntry.of(Technique.RULE_OPTIONS, SingleRule::fewOptions),
                    TechniqueEntry.of(Technique.REQUIRED_DIGIT, RequiredDigit::inRules),
                    TechniqueEntry.of(Technique.CONFINED_DIGIT, new ConfinedDigit()),
                    TechniqueEntry.of(Technique.INNIES_OUTIES, InniesOuties::severalCells),
                    new TechniqueEntry(Technique.INNIES_OUTIES, 37, RequiredDigit::inAreas),
                    TechniqueEntry.of(Technique.RULE_SET, SingleRule::anyOptions),
                    new TechniqueEntry(Technique.RULE_SET, 43, RuleSet::search),
                    TechniqueEntry.of(Technique.RULE_CHAIN, RuleChains::plain),
                    TechniqueEntry.of(Technique.RULE_FORCING_CHAINS, RuleChains::forcing),
                    new TechniqueEntry(Technique.RULE_FORCING_CHAINS, 95, RuleChains::nested)));

    private VariantTechniques() {}

    /** Those that are worth trying on a problem that is no plain sudoku, each with its finder. */
    public static List<TechniqueEntry> entries(Problem problem) {
        List<TechniqueEntry> entries = new ArrayList<>();
        if (BoardLayout.hasOtherRules(problem)) {
            entries.addAll(FOR_RULES);
        }
        Houses houses = problem.houses();
        if (IntStream.range(0, houses.count()).anyMatch(house -> LawOfLeftovers.isRegion(houses, house))) {
            entries.add(TechniqueEntry.of(Technique.LAW_OF_LEFTOVERS, new LawOfLeftovers()));
        }
        entries.add(TechniqueEntry.of(Technique.TRIAL, new Trial()));
        return entries;
    }

    /** Whether a puzzle may come to use a technique through having cages. */
    public static boolean servesCages(Technique technique) {
        return FOR_RULES.stream().anyMatch(entry -> entry.technique() == technique)
                && technique != Technique.THERMOMETER_BOUNDS
                && technique != Technique.PAIRED_CELLS;
    }
}

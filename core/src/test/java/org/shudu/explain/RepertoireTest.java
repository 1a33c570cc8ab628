package org.shudu.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Technique;
import org.shudu.TechniqueSet;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.rules.KillerCage;
import org.shudu.testing.RandomRules;

class RepertoireTest {
    @Test
    void everyTechniqueHasAFinder() {
        Puzzle jigsawKiller = Puzzle.empty(new Shape(1, 6))
                .with(new RandomRules(6, new Random(1)).regions())
                .with(KillerCage.of(List.of(new Cell(1, 1), new Cell(1, 2)), 3));
        assertThat(Repertoire.of(TechniqueSet.MODERN, PuzzleCompiler.compile(jigsawKiller)))
                .as("a new technique needs a class of its name in explain.modern or explain.variant")
                .extracting(TechniqueEntry::technique)
                .contains(Technique.values());
    }
}

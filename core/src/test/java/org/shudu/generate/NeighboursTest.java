package org.shudu.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.shudu.Engine;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.testing.RandomPuzzles;

class NeighboursTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1).withEngine(Engine.SCALAR);

    /** Its twin takes one puzzle at a time, and is itself held to trying every exchange. */
    @Test
    void puzzlesThatShareTheLanesGetTheirOwnVicinities() {
        List<Puzzle> puzzles = new ArrayList<>(
                SHUDU.generate(Recipe.of(Shape.ofSize(9)), 5).limit(9).toList());
        puzzles.add(2, Puzzle.empty(Shape.ofSize(9)));
        puzzles.add(4, RandomPuzzles.any(Shape.ofSize(9), 20, new Random(1)));
        puzzles.add(9, SHUDU.generate(Recipe.of(Shape.ofSize(6)), 5).iterator().next());
        List<List<Puzzle>> together = SHUDU.hunter().neighbours(puzzles);
        assertThat(together).hasSameSizeAs(puzzles);
        assertThat(together.get(0)).isNotEmpty();
        for (int index = 0; index < puzzles.size(); index++) {
            Puzzle start = puzzles.get(index);
            Set<Puzzle> forms = new HashSet<>(Set.of(SHUDU.canonical(start)));
            assertThat(together.get(index)).doesNotContain(start).doesNotHaveDuplicates();
            assertThat(together.get(index).stream()
                            .filter(found -> forms.add(SHUDU.canonical(found)))
                            .toList())
                    .isEqualTo(SHUDU.hunter().vicinity(start, 1, 1).toList());
        }
    }
}

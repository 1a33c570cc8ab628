package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Candidate;
import org.shudu.Explanation;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Shudu;
import org.shudu.Step;
import org.shudu.Technique;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;

/** Explains the public variants to the end. It is here and not in the core because they must first be read. */
class SharedVariantStepsTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1);

    @ParameterizedTest
    @CsvSource({"links,35,30", "killer,160,152", "jigsaw,133,127", "consecutive,38,38", "even-odd,26,26"})
    void noStepIsFalseAndFewAreTrials(String name, int count, int fewestWithoutTrial) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        try (PuzzleReader reader = PuzzleReader.open(
                Files.newInputStream(PublicData.path("variants/" + name + ".jsonl")), name, ReadOptions.defaults())) {
            for (Entry entry; (entry = reader.next()) != null; ) {
                puzzles.add(((Entry.Good) entry).puzzle());
            }
        }
        assertThat(puzzles).hasSize(count);
        assertThat(Effort.sample(1 + count / 100, puzzles).parallelStream()
                        .filter(puzzle -> techniquesOf(puzzle).contains(Technique.TRIAL))
                        .count())
                .isLessThanOrEqualTo(count - fewestWithoutTrial);
    }

    private static List<Technique> techniquesOf(Puzzle puzzle) {
        Grid solution = ((Outcome.Unique) SHUDU.solve(puzzle)).solution();
        Explanation explanation = SHUDU.explain(puzzle);
        Grid grid = puzzle.givens();
        for (Step step : explanation.steps()) {
            assertThat(step.eliminations())
                    .as(step.message().in(Locale.CHINESE))
                    .noneMatch(gone -> solution.get(gone.cell()) == gone.digit());
            for (Candidate placed : step.placements()) {
                grid = grid.with(placed.cell(), placed.digit());
            }
        }
        assertThat(grid).isEqualTo(solution);
        return ((Rating.Exact) explanation.rating()).techniques();
    }
}

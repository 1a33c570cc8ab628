package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shudu.problem.compile.Motion;
import org.shudu.problem.compile.RuleMoves;
import org.shudu.rules.DefinedRule;
import org.shudu.rules.LineRule;
import org.shudu.rules.LinearSum;
import org.shudu.rules.RegexLine;
import org.shudu.rules.Table;

class DefinedRuleTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(1);
    private static final Puzzle EMPTY = Puzzle.empty(Shape.ofSize(4));
    private static final List<Cell> LINE = List.of(new Cell(1, 1), new Cell(2, 2), new Cell(3, 3));

    private record Stated(List<Cell> line, Rule meaning) implements LineRule, DefinedRule {
        @Override
        public String name() {
            return "stated line";
        }

        @Override
        public List<Rule> definition(Layout layout) {
            return List.of(meaning);
        }
    }

    @Test
    void itHasTheSolutionsThatPassItsCheck() {
        Puzzle puzzle = EMPTY.with(new Stated(LINE, LinearSum.of(LINE, 5)));
        assertThat(SHUDU.solutions(puzzle).toList())
                .hasSizeBetween(1, 287)
                .isEqualTo(SHUDU.solutions(EMPTY).filter(puzzle::isSolvedBy).toList());
    }

    @Test
    void aStepReasonsByTheDefinitionAndNamesTheRule() {
        Rule rule = new Stated(LINE, LinearSum.of(LINE, 5));
        Grid solution = SHUDU.solutions(EMPTY.with(rule)).findFirst().orElseThrow();
        Puzzle puzzle = SHUDU.minimize(Puzzle.of(solution).with(rule)).orElseThrow();
        assertThat(SHUDU.explain(puzzle).steps())
                .noneMatch(step -> step.technique() == Technique.TRIAL)
                .anyMatch(step -> step.rules().contains(rule) && step.sentence().contains("stated line"));
    }

    @Test
    void aDefinitionThatDoesNotFitIsRefused() {
        Rule tooWide = new Stated(LINE.subList(0, 2), LinearSum.of(LINE, 5));
        assertThatThrownBy(() -> SHUDU.count(EMPTY.with(tooWide)))
                .hasMessage("the definition of the stated line uses r3c3, which is not in its scope");
        Rule tooHigh = new Stated(LINE, new Table(LINE, List.of(List.of(1, 2, 5))));
        assertThatThrownBy(() -> SHUDU.count(EMPTY.with(tooHigh))).hasMessageContaining("found 5");
    }

    @Test
    void aBuiltInOneTurnsWithItsDefinitionAndAUsersOwnStays() {
        Rule pattern = new RegexLine(LINE, "1.[34]");
        assertThat(Motion.ALL).allMatch(motion -> RuleMoves.allows(pattern, motion, EMPTY.layout()));
        assertThat(Motion.ALL)
                .filteredOn(motion -> RuleMoves.allows(new Stated(LINE, pattern), motion, EMPTY.layout()))
                .containsExactly(new Motion(false, false, false));
    }
}

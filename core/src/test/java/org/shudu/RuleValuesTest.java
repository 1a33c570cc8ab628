package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Arrow;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.DoubleArrow;
import org.shudu.rules.EntropicLine;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.KillerCage;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.Odd;
import org.shudu.rules.Ray;
import org.shudu.rules.RegionSumLine;
import org.shudu.rules.Regions;
import org.shudu.rules.RowIndexer;
import org.shudu.rules.Rules;
import org.shudu.rules.Sandwich;

class RuleValuesTest {
    private static final Puzzle FOUR = Puzzle.empty(Shape.ofSize(4));

    private static List<Cell> cells(String names) {
        return Arrays.stream(names.split(" ", -1)).map(Cell::parse).toList();
    }

    /** Whether a rule holds when the cells of a line have these digits. */
    private static boolean holds(Rule rule, int size, List<Cell> line, int... digits) {
        Grid grid = Grid.empty(Shape.ofSize(size));
        for (int place = 0; place < digits.length; place++) {
            grid = grid.with(line.get(place), digits[place]);
        }
        return rule.isMetBy(grid, Puzzle.empty(grid.shape()).with(rule));
    }

    @Test
    void rulesAreASetThatMakesAPuzzleNotClassic() {
        Puzzle both = FOUR.with(new AntiKing()).with(new AntiKnight()).with(new AntiKing());
        assertThat(both.rules()).containsExactly(new AntiKing(), new AntiKnight());
        assertThat(both.isClassic()).isFalse();
        assertThat(both)
                .isEqualTo(FOUR.with(new AntiKnight()).with(new AntiKing()))
                .hasSameHashCodeAs(FOUR.with(new AntiKnight()).with(new AntiKing()));
        assertThat(both.without(new AntiKing()).without(new AntiKnight()))
                .isEqualTo(FOUR)
                .isNotEqualTo(both);
    }

    @Test
    void aRuleThatDoesNotFitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.with(new Odd(new Cell(5, 1))))
                .withMessage("r5c1 is outside a 4x4 grid");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.with(new Regions(FOUR.regions())))
                .withMessageContaining("must be 1x4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.with(new Sandwich(new Ray(new Cell(2, 2), 0, 1), 0)))
                .withMessageContaining("edge");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.named("windoku", Shape.ofSize(6)))
                .withMessageContaining("not 6");
    }

    @Test
    void givensClashUnderRulesToo() {
        Puzzle puzzle = FOUR.with(new Cell(2, 2), 3).with(new Cell(3, 3), 3);
        assertThat(puzzle.clashes()).isEmpty();
        assertThat(Shudu.create().solve(puzzle.with(new AntiKing())))
                .isEqualTo(new Outcome.None(List.of(new Clash(new Cell(2, 2), new Cell(3, 3), 3))));
    }

    @Test
    void namedRulesAreTheUsualOnes() {
        assertThat(Shudu.create().count(FOUR.withRules(Rules.named("diagonal", FOUR.shape()))))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(48)));
        assertThat(Rules.named("windoku", Shape.ofSize(9)))
                .hasSize(4)
                .endsWith(new ExtraRegion(cells("r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7 r8c8")));
        assertThat(KillerCage.of(cells("r1c1 r1c2"), 3).describe(FOUR)).isEqualTo("killer cage from r1c1 to r1c2");
    }

    /** These meanings occur in none of the published puzzles, so they are pinned here. */
    @Test
    void theRarerRulesMeanWhatTheySay() {
        List<Cell> line = cells("r1c1 r1c2 r1c3 r1c4");
        assertThat(holds(new Nabner(line), 9, line, 1, 9, 3, 5)).isTrue();
        assertThat(holds(new Nabner(line), 9, line, 4, 9, 1, 5)).isFalse();
        assertThat(holds(new ModularLine(line), 9, line, 1, 5, 9, 7)).isTrue();
        assertThat(holds(new ModularLine(line), 9, line, 1, 5, 9, 8)).isFalse();
        assertThat(holds(new DoubleArrow(line), 9, line, 1, 2, 3, 4)).isTrue();
        assertThat(holds(new DoubleArrow(line), 9, line, 1, 2, 4, 3)).isFalse();
        assertThat(holds(new EntropicLine(line), 8, line, 3, 4, 6, 1)).isTrue();
        assertThat(holds(new EntropicLine(line), 7, line, 3, 4, 6, 1)).isFalse();
        assertThat(holds(new RowIndexer(new Cell(2, 1)), 4, cells("r2c1 r4c1"), 4, 2))
                .isTrue();
        assertThat(holds(new RowIndexer(new Cell(2, 1)), 4, cells("r2c1 r4c1"), 4, 1))
                .isFalse();
        assertThat(holds(new BoxIndexer(new Cell(1, 4)), 4, cells("r1c4 r2c3"), 3, 2))
                .isTrue();
        assertThat(holds(new BoxIndexer(new Cell(1, 4)), 4, cells("r1c4 r2c3"), 3, 4))
                .isFalse();
    }

    @Test
    void tenIsAWideDigitToo() {
        List<Cell> line = cells("r1c2 r3c1 r4c6 r5c3 r6c7 r7c4 r8c8 r9c5 r10c9 r3c10 r5c8 r7c9 r9c6 r2c7");
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(10))
                .with(new Arrow(cells("r1c1 r1c2"), line))
                .with(new Cell(1, 2), 10);
        assertThat(Shudu.create().solve(puzzle))
                .isInstanceOfSatisfying(
                        Outcome.Multiple.class,
                        both -> assertThat(line.stream()
                                        .skip(1)
                                        .mapToInt(both.first()::get)
                                        .sum())
                                .isEqualTo(110));
    }

    @Test
    void aRegionSumLineStartsAgainInEachRegionAndSkipsCellsInNone() {
        Puzzle boxes = FOUR.with(new RegionSumLine(cells("r1c1 r1c2 r1c3")));
        assertThat(Shudu.create()
                        .solutions(boxes)
                        .map(grid -> grid.toString().substring(0, 3))
                        .distinct())
                .containsExactly("123", "134", "213", "314");
        Puzzle sparse = Puzzle.empty(new Shape(1, 4))
                .with(new Regions(List.of(cells("r1c1 r1c2 r2c1 r2c2"))))
                .with(new RegionSumLine(cells("r1c1 r1c2 r1c3 r2c2")));
        assertThat(Shudu.create()
                        .solutions(sparse)
                        .map(grid -> "" + grid.get(1, 1) + grid.get(1, 2) + grid.get(2, 2))
                        .distinct())
                .containsExactlyInAnyOrder("123", "134", "213", "314");
    }

    @Test
    void aWideDigitTakesTwoPlacesInABulb() {
        List<Cell> line = cells("r1c2 r2c3 r3c5 r5c6 r6c9 r9c10 r10c13 r13c14 r14c1");
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(16))
                .with(new Arrow(cells("r1c1 r1c2"), line))
                .with(new Cell(1, 2), 12);
        assertThat(Shudu.create().solve(puzzle)).isInstanceOfSatisfying(Outcome.Multiple.class, both -> {
            assertThat(line.stream().skip(1).mapToInt(both.first()::get).sum()).isEqualTo(112);
            assertThat(puzzle.isSolvedBy(both.first())).isTrue();
        });
    }
}

package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.rules.AnyOf;
import org.shudu.rules.CompoundRule;
import org.shudu.rules.DistinctRanks;
import org.shudu.rules.FullRank;
import org.shudu.rules.Quadruple;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomRules;

/** What is written for ISS has the same solutions when it is read back. */
class IssWriterTest {
    private static final int ROUNDS = Integer.getInteger("shudu.rounds", Effort.of(1, 3));
    private static final Shudu SHUDU = Shudu.create().withThreads(1);
    private static final Layout FOUR = Layout.of(Shape.ofSize(4));

    static String written(Puzzle puzzle) {
        try {
            return new String(
                    WritersTest.written(Format.ISS, new Source("in", 1, "", ""), puzzle), StandardCharsets.UTF_8);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static List<Layout> layouts() {
        return List.of(
                FOUR,
                FOUR.withDigits(0, 3),
                FOUR.withoutBoxes(),
                FOUR.withDigits(1, 5),
                Layout.rectangle(3, 4),
                Layout.rectangle(3, 3).withoutHouses(),
                Layout.of(new Shape(3, 2)),
                Layout.of(Shape.ofSize(9)),
                Layout.rectangle(6, 6).withDigits(1, 9).withBoxes(3, 3),
                Layout.overlapping(Shape.ofSize(4), List.of(new Cell(1, 1), new Cell(1, 3))));
    }

    /** A puzzle with a rule of each kind in turn, alone, beside another or inside another, and with few solutions. */
    static List<Puzzle> samples(Layout layout, int rounds) {
        Random random = new Random(layout.toString().hashCode());
        RandomRules rules = new RandomRules(layout, random);
        Puzzle base = Puzzle.empty(layout);
        Grid full = SHUDU.solutions(base).findFirst().orElseThrow();
        List<Cell> cells = new ArrayList<>(layout.cells());
        Collections.shuffle(cells, random);
        for (Cell cell : cells) {
            if (SHUDU.solutions(base).limit(301).count() > 300) {
                base = base.with(cell, full.get(cell));
            }
        }
        List<Puzzle> samples = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            for (Class<? extends Rule> kind : RandomRules.kinds()) {
                Rule rule = rules.of(kind);
                List<Rule> chosen = switch (round % 3) {
                    case 0 -> List.of(rule);
                    case 1 -> List.of(rule, rules.any());
                    default -> List.of(new AnyOf(List.of(rule, rules.any())));
                };
                if (chosen.stream().allMatch(rules::fits)) {
                    samples.add(base.withRules(chosen));
                }
            }
        }
        return samples;
    }

    static Set<String> solutions(Puzzle puzzle) {
        return SHUDU.solutions(puzzle).map(Grid::toString).collect(Collectors.toSet());
    }

    /** Whether a rule has a full rank where ISS cannot have one. */
    static boolean hasRanks(List<Rule> rules) {
        return rules.stream()
                .anyMatch(rule -> rule instanceof FullRank
                        || rule instanceof DistinctRanks
                        || (rule instanceof CompoundRule compound && hasRanks(compound.rules())));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everyKindOfRuleKeepsItsSolutions(Layout layout) {
        for (Puzzle puzzle : samples(layout, ROUNDS)) {
            String text;
            try {
                text = written(puzzle);
            } catch (InvalidArgumentException refused) {
                assertThat(hasRanks(puzzle.rules()))
                        .as("%s: %s", puzzle.rules(), refused)
                        .isTrue();
                continue;
            }
            Read read = Read.of(text);
            assertThat(solutions(read.puzzles().get(0)))
                    .as("%s as %s", puzzle.rules(), text)
                    .isEqualTo(solutions(puzzle));
            assertThat(read.warnings()).as(text).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Shape~9x9.~R1C1_1~R1C2_2_3.Diagonal~1.DisjointSets.Cage~7~R3C1~R3C2.Thermo~R4C1~R4C2.StrictXV",
                ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333.RegionSumLine~R1C1~R1C2~R2C2",
                ".Shape~6x6.NoBoxes.Jigsaw~001122001122001122334455334455334455",
                ".Shape~6x6~9.RegionSize~9.Sandwich~5~R2.XSum~C3~~12.LittleKiller~9~R1C3",
                ".Shape~3x5~0-2~Raw.Or.~R1C1_0.And.X~R1C1~R1C2.~R3C5_2.End.End",
                ".Shape~16x16.~RgCa_16.Arrow~R1C1~R1C2~R2C1",
                ".Shape~9x9.GlobalEntropy.GlobalMod.DutchFlatmates.FullRankTies~any.FullRank~R1~3~.FullRank~C2~~7",
                ".Shape~4x4.Pair~CE~_a%2Eb%7E%20%E6%95%B0~R1C1~R2C2.WhiteDot~R1C1~R1C2.StrictKropki"
            })
    void itsOwnItemsComeBackAsTheyWere(String text) {
        assertThat(written(Read.of(text).puzzles().get(0))).isEqualTo(text + "\n");
    }

    @Test
    void twoCluesInOnePlaceAreBothKept() {
        List<Cell> square = List.of(new Cell(1, 1), new Cell(1, 2), new Cell(2, 1), new Cell(2, 2));
        Puzzle puzzle =
                Puzzle.empty(FOUR).with(new Quadruple(square, List.of(1))).with(new Quadruple(square, List.of(2)));
        assertThat(Read.of(written(puzzle)).puzzles()).containsExactly(puzzle);
    }

    private record Product(List<Cell> cells) implements Rule {
        @Override
        public String name() {
            return "product";
        }

        @Override
        public boolean isMetBy(Grid grid, Puzzle puzzle) {
            return cells.stream().mapToInt(grid::get).reduce(1, (product, digit) -> product * digit) == 12;
        }

        @Override
        public List<Cell> scope(Puzzle puzzle) {
            return cells;
        }
    }

    @Test
    void aRuleInJavaIsWrittenIfItHasFewCells() {
        Puzzle puzzle = Puzzle.empty(FOUR).with(new Product(FOUR.cells().subList(2, 5)));
        assertThat(solutions(Read.of(written(puzzle)).puzzles().get(0)))
                .isNotEmpty()
                .isEqualTo(solutions(puzzle));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> written(Puzzle.empty(FOUR).with(new Product(FOUR.cells()))))
                .withMessageContaining("iss cannot carry this rule (product");
    }

    @Test
    void layoutsPastItsLimitsAreRefusedByName() {
        for (Layout layout : List.of(Layout.named("samurai"), Layout.of(Shape.ofSize(25)), FOUR.withDigits(2, 5))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> written(Puzzle.empty(layout)))
                    .withMessageContaining(layout.toString());
        }
    }
}

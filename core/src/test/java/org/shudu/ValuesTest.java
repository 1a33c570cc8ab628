package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.shudu.testing.RandomPuzzles;

class ValuesTest {
    @Property(seed = "1", tries = 100)
    void aGridReadsBackFromItsLine(@ForAll long seed, @ForAll @IntRange(min = 1, max = 25) int size) {
        Grid grid = RandomPuzzles.any(Shape.ofSize(size), size * size / 2, new Random(seed))
                .givens();
        assertThat(Grid.parse(grid.toString())).isEqualTo(grid).hasSameHashCodeAs(grid);
        assertThat(Grid.parse(grid.toString().toLowerCase(Locale.ROOT).replace('.', '0')))
                .isEqualTo(grid);
    }

    @Test
    void badLinesNameTheirFault() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse("12.5............"))
                .withMessage("column 4: expected 1-4 or a dot, found '5'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse("1数.............."))
                .withMessageContaining("'数'");
        assertThatIllegalArgumentException().isThrownBy(() -> Grid.parse("123")).withMessageEndingWith("found 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse("1234", Shape.ofSize(4)))
                .withMessage("expected 16 cells, found 4");
    }

    @Test
    void defaultBoxesAreTheSquarestAndWiderThanTall() {
        assertThat(List.of(4, 6, 7, 8, 12, 18, 24, 25).stream()
                        .map(size -> Shape.ofSize(size).toString()))
                .containsExactly("2x2", "2x3", "1x7", "2x4", "3x4", "3x6", "4x6", "5x5");
        assertThatIllegalArgumentException().isThrownBy(() -> new Shape(65_536, 65_536));
    }

    @Test
    void aShapeIsReadAsRowsByColumns() {
        assertThat(Shape.parse("3x2")).isEqualTo(new Shape(3, 2));
        assertThat(Shape.parse("1X25")).isEqualTo(new Shape(1, 25));
        for (String bad : List.of("", "6", "2x", "2x3x4", "-2x3", "0x4", "5x6")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Shape.parse(bad))
                    .withMessageContaining(bad);
        }
    }

    @Test
    void valuesDoNotChange() {
        int[] digits = new int[16];
        Puzzle puzzle = Puzzle.of(Grid.of(Shape.ofSize(4), digits));
        digits[0] = 1;
        puzzle.givens().toArray()[1] = 2;
        assertThat(puzzle.with(Cell.parse("R2c1"), 3).givens()).hasToString("....3...........");
        assertThat(puzzle).isEqualTo(Puzzle.empty(Shape.ofSize(4)));
    }

    @Test
    void cellsAndDigitsOffTheGridAreRefused() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(4));
        assertThatIllegalArgumentException().isThrownBy(() -> puzzle.with(new Cell(1, 5), 1));
        assertThatIllegalArgumentException().isThrownBy(() -> puzzle.with(new Cell(1, 1), 5));
        assertThatIllegalArgumentException().isThrownBy(() -> puzzle.withAllowed(new Cell(1, 1), List.of(0)));
    }

    @Test
    void allowingEveryDigitLeavesAPuzzleClassic() {
        Cell cell = new Cell(2, 2);
        Puzzle limited = Puzzle.empty(Shape.ofSize(4)).withAllowed(cell, List.of(3, 1));
        assertThat(limited.isClassic()).isFalse();
        assertThat(limited.allowed(cell)).containsExactly(1, 3);
        assertThat(limited.withAllowed(cell, List.of(1, 2, 3, 4))).isEqualTo(Puzzle.empty(Shape.ofSize(4)));
    }
}

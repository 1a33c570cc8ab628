package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.shudu.formats.Samples.ONE;
import static org.shudu.formats.Samples.rows;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;

/** Grids other than 9x9: their alphabets, their boxes, and the lengths that collide. */
class SizesTest {
    private static final String LARGE = Samples.random(16, 120, 1);
    private static final String USUAL = "123456789ABCDEFG";

    private static String respelled(String cells, String symbols) {
        return cells.chars()
                .mapToObj(symbol -> symbol == '.' ? "." : "" + symbols.charAt(USUAL.indexOf(symbol)))
                .collect(Collectors.joining());
    }

    @Test
    void everySizeReadsInEveryPlainLayout() {
        for (int size = 4; size <= 25; size += Effort.of(3, 1)) {
            for (int percent : new int[] {0, 5, 45, 100}) {
                String cells = Samples.random(size, size * size * percent / 100, size);
                Grid grid = Grid.parse(cells);
                for (String text : List.of(
                        cells,
                        cells.replace('.', '0').toLowerCase(Locale.ROOT) + "\t1",
                        Samples.numbers(grid, " ", "0"),
                        Samples.numbers(grid, "\t", "."),
                        Samples.numbers(grid, ",", "0"),
                        size + "\n" + Samples.numbers(grid, " ", "-1"),
                        rows(cells, "# ".repeat(size)),
                        percent > 5 ? rows(cells, "#".repeat(size)) : cells,
                        percent > 5 ? Samples.numbers(grid, ";", "") : cells,
                        Pictures.of(grid))) {
                    assertThat(Read.of(text + "\n\n" + text).lines()).as(text).containsExactly(cells, cells);
                }
            }
        }
    }

    @Test
    void theAlphabetIsToldFromTheSymbols() {
        for (String symbols : List.of("ABCDEFGHIJKLMNOP", "0123456789ABCDEF")) {
            String cells = respelled(LARGE, symbols);
            for (String text : List.of(cells, rows(cells, "#### #### #### ####"), rows(cells, "# ".repeat(16)))) {
                Read read = Read.of(text);
                assertThat(read.lines()).containsExactly(LARGE);
                assertThat(read.warnings())
                        .singleElement()
                        .asString()
                        .contains(symbols.charAt(0) + "-" + symbols.charAt(15), "--symbols");
            }
        }
        String pairs = IntStream.of(Grid.parse(LARGE).toArray())
                .mapToObj("%02d"::formatted)
                .collect(Collectors.joining());
        assertThat(Read.of(pairs).lines()).containsExactly(LARGE);
    }

    @Test
    void aZeroThatCouldBeEitherIsRefusedUntilTheSymbolsAreNamed() {
        String full = Samples.random(16, 256, 2);
        String text = respelled(full, "0123456789ABCDEF");
        assertThat(Read.of(text).lines().get(0)).contains("0 could be a blank or a clue", "--symbols 0-F");
        assertThat(Read.of(text, ReadOptions.defaults().withSymbols("0-f")).lines())
                .containsExactly(full);
        assertThat(Read.of(text, ReadOptions.defaults().withSymbols("1-9A-G")).lines())
                .containsExactly(text.replace('0', '.'));
        assertThat(Read.of(
                                rows(respelled(ONE, "WORDGAMES"), "#########"),
                                ReadOptions.defaults().withSymbols("wordgames"))
                        .lines())
                .containsExactly(ONE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ReadOptions.defaults().withSymbols("1-9A-A9"));
    }

    @Test
    void linesOfSixteenAreSmallPuzzlesUnlessTheyHaveHighDigits() {
        List<String> small = IntStream.range(0, 16)
                .mapToObj(seed -> Samples.random(4, 4, seed))
                .toList();
        assertThat(Read.of(String.join("\n", small)).lines()).isEqualTo(small);
        String startsLow = "1.2.3.4........." + LARGE.substring(16);
        assertThat(Read.of(rows(startsLow, "#".repeat(16))).lines()).containsExactly(startsLow);
        for (String bad : List.of("1.....2..3..9..4", "1.....2..3....4", "1.2")) {
            assertThat(Read.of(small.get(0) + "\n" + bad + "\n" + String.join("\n", small))
                            .outline())
                    .hasSize(18)
                    .containsOnlyOnce("error");
        }
        ReadOptions large = ReadOptions.defaults().withShape(Shape.ofSize(16));
        assertThat(Read.of(String.join("\n", small), large).lines()).containsExactly(String.join("", small));
    }

    @Test
    void sizesMayBeMixed() {
        List<String> mixed = IntStream.of(9, 4, 9, 6, 9, 8, 16, 9, 12, 25, 4)
                .mapToObj(size -> Samples.random(size, size * size / 2, 5))
                .toList();
        assertThat(Read.of(String.join("\n", mixed)).lines()).isEqualTo(mixed);
        assertThat(Read.of(mixed.stream()
                                .map(cells -> Samples.numbers(Grid.parse(cells), " ", "0"))
                                .collect(Collectors.joining()))
                        .lines())
                .isEqualTo(mixed);
    }

    @Test
    void uprightBoxesAreTakenFromTheFrameOrWarnedOf() {
        Shape upright = new Shape(3, 2);
        Puzzle puzzle = RandomPuzzles.solvable(upright, 20, new Random(1));
        assertThat(Read.of(Pictures.of(puzzle.givens())).puzzles()).containsExactly(puzzle);
        assertThat(Read.of(puzzle.toString()).warnings())
                .singleElement()
                .asString()
                .contains("--box 3x2");
        Read told = Read.of(puzzle.toString(), ReadOptions.defaults().withShape(upright));
        assertThat(told.puzzles()).containsExactly(puzzle);
        assertThat(told.warnings()).isEmpty();
        assertThat(Read.of(ONE, ReadOptions.defaults().withShape(upright))
                        .lines()
                        .get(0))
                .contains("36 cells for --box 3x2");
    }
}

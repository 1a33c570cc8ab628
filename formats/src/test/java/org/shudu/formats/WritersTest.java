package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.rules.Rules;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;

class WritersTest {
    private static final Puzzle PLAIN = Puzzle.parse(Samples.ONE);

    static byte[] written(Format format, Source source, Puzzle... puzzles) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PuzzleWriter writer = PuzzleWriter.open(bytes, format)) {
            for (Puzzle puzzle : puzzles) {
                writer.write(puzzle, source);
            }
        }
        return bytes.toByteArray();
    }

    static List<Format> formatsThatAreRead() {
        return Stream.of(Format.values())
                .filter(format -> format.writer.isRead())
                .toList();
    }

    /** Half of them 9x9, some with odd boxes, candidates or a rule. */
    private static Puzzle any(Random random) {
        Shape shape = Shape.ofSize(random.nextBoolean() ? 9 : 4 + random.nextInt(22));
        shape = random.nextInt(8) == 0 ? new Shape(shape.boxColumns(), shape.boxRows()) : shape;
        Puzzle puzzle = RandomPuzzles.solvable(shape, shape.cellCount() * (45 + random.nextInt(40)) / 100, random);
        Cell cell = new Cell(1 + random.nextInt(shape.size()), 1 + random.nextInt(shape.size()));
        return switch (random.nextInt(4)) {
            case 0 -> puzzle.with(cell, 0).withAllowed(cell, List.of(1, 2 + random.nextInt(shape.size() - 1)));
            case 1 -> puzzle.withRules(Rules.named("anti-king", shape));
            default -> puzzle;
        };
    }

    @ParameterizedTest
    @MethodSource("formatsThatAreRead")
    void whatIsNotRefusedReadsBackTheSame(Format format) throws IOException {
        Random random = new Random(format.ordinal());
        List<Puzzle> carried = new ArrayList<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PuzzleWriter writer = PuzzleWriter.open(bytes, format)) {
            for (int count = 0; count < Effort.of(30, 100); count++) {
                Puzzle puzzle = any(random);
                try {
                    writer.write(puzzle);
                    carried.add(puzzle);
                } catch (IllegalArgumentException refused) {
                    assertThat(refused).hasMessageStartingWith(format + " cannot carry");
                    assertThat(puzzle.isClassic() && puzzle.shape().equals(Shape.ofSize(9)))
                            .isFalse();
                }
            }
        }
        assertThat(carried).hasSizeGreaterThan(Effort.of(2, 10));
        for (ReadOptions options :
                List.of(ReadOptions.defaults(), ReadOptions.defaults().withFormat(format))) {
            List<Puzzle> read = Read.of(bytes.toByteArray(), options).puzzles();
            if (format == Format.SDX || format == Format.PENCILMARKS) {
                assertThat(read.stream().map(WritersTest::solutions))
                        .isEqualTo(carried.stream().map(WritersTest::solutions).toList());
            } else if (format == Format.ISS) {
                assertThat(read)
                        .isEqualTo(carried.stream()
                                .map(WritersTest::withoutColumnBoxes)
                                .toList());
            } else {
                assertThat(read).isEqualTo(carried);
            }
        }
    }

    /** ISS has one Latin square, whether its boxes are said to be the rows or the columns. */
    private static Puzzle withoutColumnBoxes(Puzzle puzzle) {
        if (puzzle.shape().boxColumns() > 1) {
            return puzzle;
        }
        Puzzle latin = Puzzle.of(
                Grid.of(new Shape(1, puzzle.shape().size()), puzzle.givens().toArray()));
        for (Cell cell : puzzle.shape().cells()) {
            latin = latin.withAllowed(cell, puzzle.allowed(cell));
        }
        return latin.withRules(puzzle.rules());
    }

    private static List<Grid> solutions(Puzzle puzzle) {
        return Shudu.create().withThreads(1).solutions(puzzle).limit(20).toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"SDK", "CSV", "TSV", "XLSX", "FPUZZLES", "LINK"})
    void titlesComeBackAsHarmlessText(Format format) throws IOException {
        for (String title : List.of("=1+1", "@home, \"you\"; <b>&", "#1 数独", "-5", "puzzle", "{x} [1, 2, 3, 4]")) {
            byte[] bytes = written(format, new Source("in", 1, "", title), PLAIN, PLAIN);
            assertThat(Read.of(bytes).names()).containsExactly("/" + title, "/" + title);
            assertThat(Read.of(bytes).puzzles()).containsExactly(PLAIN, PLAIN);
        }
        assertThat(Read.of(written(format, new Source("in", 1, "", "a\u001b[2J\u009b\nb"), PLAIN))
                        .names())
                .containsExactly("/a\uFFFD[2J\uFFFD b");
    }

    @Test
    void aTableHoldsNoFormula() throws IOException {
        assertThat(new String(written(Format.CSV, new Source("in", 1, "+1", " =A1"), PLAIN), UTF_8))
                .isEqualTo("id,title,puzzle\n'+1,'=A1," + PLAIN + "\n");
    }

    @Test
    void pencilMarksAreFramedInColumnsAndLackWhatTheGivensRuleOut() throws IOException {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(9)).with(new Cell(5, 5), 7);
        List<String> lines = new String(written(Format.PENCILMARKS, new Source("in", 1, "", ""), puzzle), UTF_8)
                .lines()
                .toList();
        assertThat(lines).hasSize(13).allSatisfy(line -> assertThat(line).hasSameSizeAs(lines.get(0)));
        assertThat(IntStream.range(0, 13).filter(row -> lines.get(row).matches("(\\+-+){3}\\+")))
                .containsExactly(0, 4, 8, 12);
        assertThat(lines.get(1)
                        .replaceAll(" +", " ")
                        .replace("123456789", "all")
                        .replace("12345689", "less"))
                .isEqualTo("| all all all | all less all | all all all |");
        assertThat(String.join(" ", lines).split(" +"))
                .filteredOn("12345689"::equals)
                .hasSize(20);
    }

    @Test
    void theModelsOfTheClausesAreTheSolutions() throws IOException {
        for (Shape shape : List.of(Shape.ofSize(4), new Shape(2, 3), new Shape(3, 2), Shape.ofSize(5))) {
            Puzzle puzzle = RandomPuzzles.solvable(shape, shape.cellCount() * 2 / 5, new Random(2));
            int digit = solutions(puzzle).get(0).get(2, 2);
            puzzle = puzzle.withAllowed(new Cell(2, 2), List.of(digit, digit % shape.size() + 1));
            Source source = new Source("in", 1, "", "");
            List<String> lines = new String(written(Format.CNF, source, puzzle), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("c"))
                    .toList();
            int size = shape.size();
            assertThat(lines.get(0)).isEqualTo("p cnf " + size * size * size + " " + (lines.size() - 1));
            List<int[]> clauses = lines.stream()
                    .skip(1)
                    .map(line -> Arrays.stream(line.split(" "))
                            .mapToInt(Integer::parseInt)
                            .toArray())
                    .toList();
            assertThat(models(clauses, new int[shape.cellCount()], 0, size))
                    .isPositive()
                    .isEqualTo(Shudu.create().solutions(puzzle).count());
            assertThatIllegalArgumentException().isThrownBy(() -> written(Format.CNF, source, PLAIN, PLAIN));
        }
    }

    /** Counts the ways to give each further cell one digit without falsifying a clause. */
    private static long models(List<int[]> clauses, int[] digits, int cell, int size) {
        if (cell == digits.length) {
            return 1;
        }
        List<int[]> decided = clauses.stream()
                .filter(clause ->
                        (Math.max(Math.abs(clause[0]), Math.abs(clause[clause.length - 2])) - 1) / size == cell)
                .toList();
        long count = 0;
        for (digits[cell] = 1; digits[cell] <= size; digits[cell]++) {
            boolean holds = decided.stream()
                    .allMatch(clause -> IntStream.of(clause)
                            .anyMatch(literal -> literal != 0
                                    && (digits[(Math.abs(literal) - 1) / size] == (Math.abs(literal) - 1) % size + 1)
                                            == literal > 0));
            count += holds ? models(clauses, digits, cell + 1, size) : 0;
        }
        return count;
    }
}

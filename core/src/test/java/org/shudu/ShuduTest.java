package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

class ShuduTest {
    private final Shudu shudu = Shudu.create();

    @Test
    void everyEngineCountsTheEmptyFourByFour() {
        for (Engine engine : Engine.values()) {
            assertThat(shudu.withEngine(engine).count(Puzzle.empty(Shape.ofSize(4))))
                    .isEqualTo(new Count.Exact(BigInteger.valueOf(288)));
        }
    }

    @Test
    void boxesOfOneRowMakeLatinSquares() {
        assertThat(shudu.count(Puzzle.empty(Shape.ofSize(5)))).isEqualTo(new Count.Exact(BigInteger.valueOf(161_280)));
    }

    @Test
    void theShapeOfTheBoxesMatters() {
        String line = "123456456123231564564231312645645312";
        assertThat(shudu.solve(Puzzle.parse(line))).isInstanceOf(Outcome.Unique.class);
        assertThat(shudu.solve(Puzzle.of(Grid.parse(line, new Shape(3, 2))))).isInstanceOf(Outcome.None.class);
    }

    @Test
    void clashingGivensAreNamed() {
        assertThat(shudu.solve(Puzzle.parse("1..1........1...")))
                .isEqualTo(new Outcome.None(List.of(
                        new Clash(new Cell(1, 1), new Cell(1, 4), 1), new Clash(new Cell(1, 1), new Cell(4, 1), 1))));
    }

    @Test
    void theEmptyNineByNineListsLazilyFromTheSmallestGrid() {
        assertThat(shudu.solutions(Puzzle.empty(Shape.ofSize(9)))
                        .parallel()
                        .limit(5000)
                        .map(Grid::toString)
                        .toList())
                .startsWith("123456789456789123789123456214365897365897214897214365531642978642978531978531642")
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void everySizeIsSolvedFromEmpty() {
        for (int size = 1; size <= Shape.MAX_SIZE; size++) {
            Outcome outcome = shudu.solve(
                    Puzzle.empty(Shape.ofSize(size)), Budget.unlimited().withLimit(1));
            Grid solution = ((Outcome.Found) outcome).solution();
            assertThat(solution.toArray()).doesNotContain(0);
            assertThat(Puzzle.of(solution).clashes()).isEmpty();
        }
    }

    @Test
    void aBatchOfMixedSizesKeepsItsOrder() {
        Random random = new Random(1);
        List<Puzzle> puzzles = random.ints(3000, 0, 3)
                .mapToObj(kind -> Shape.ofSize(new int[] {4, 6, 9}[kind]))
                .map(shape -> RandomPuzzles.any(shape, shape.cellCount() / 2, random))
                .toList();
        assertThat(shudu.withThreads(4).solveAll(puzzles))
                .isEqualTo(puzzles.stream().map(shudu::solve).toList());
        assertThat(shudu.withThreads(4).countAll(puzzles))
                .isEqualTo(puzzles.stream().map(shudu::count).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"counts/troublemakers.tsv", "counts/small.tsv"})
    void publicGridsGetTheRightVerdict(String name) {
        for (String[] row : PublicData.rows(name)) {
            Class<?> expected = switch (row[1]) {
                case "0" -> Outcome.None.class;
                case "1" -> Outcome.Unique.class;
                default -> Outcome.Multiple.class;
            };
            assertThat(shudu.solve(Puzzle.parse(row[0]))).as(row[0]).isInstanceOf(expected);
        }
    }

    @Test
    void publicSixteenBySixteensAreUnique() {
        List<Puzzle> puzzles = PublicData.rows("sizes/16x16-janko.txt").stream()
                .map(row -> Puzzle.parse(row[0]))
                .toList();
        assertThat(shudu.solveAll(puzzles)).hasSize(55).hasOnlyElementsOfType(Outcome.Unique.class);
    }
}

package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.runtime.Meter;
import org.shudu.search.PlainSearch;
import org.shudu.search.PropagatingSearch;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;

/** Holds every engine to the plain search, which finds solutions in list order by its nature. */
class EnginesAgreeTest {
    private static final Shudu SHUDU = Shudu.create().withThreads(3);

    @Property(seed = "1", tries = 3000)
    @QuickTries(500)
    void onAnyFourByFour(@ForAll long seed, @ForAll @IntRange(max = 8) int scribbles) {
        Random random = new Random(seed);
        int[] digits = new int[16];
        for (int scribble = 0; scribble < scribbles; scribble++) {
            digits[random.nextInt(16)] = 1 + random.nextInt(4);
        }
        assertAgreement(Puzzle.of(Grid.of(Shape.ofSize(4), digits)));
    }

    @Property(seed = "2", tries = 300)
    @QuickTries(40)
    void onNineByNine(@ForAll long seed, @ForAll @IntRange(min = 28, max = 81) int givens) {
        assertAgreement(RandomPuzzles.any(Shape.ofSize(9), givens, new Random(seed)));
    }

    @Property(seed = "3", tries = 300)
    @QuickTries(60)
    void onOtherShapes(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int rows,
            @ForAll @IntRange(min = 1, max = 5) int columns) {
        Shape shape = new Shape(rows, columns);
        int blanks = Math.min(shape.cellCount() * 2 / 3, 24 + 3 * shape.size());
        assertAgreement(RandomPuzzles.any(shape, shape.cellCount() - blanks, new Random(seed)));
    }

    @Property(seed = "4", tries = 200)
    @QuickTries(40)
    void whereCandidatesAreLimited(@ForAll long seed, @ForAll boolean nine) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(nine ? 9 : 6), nine ? 30 : 8, random);
        int size = puzzle.shape().size();
        for (int round = 0; round < 6; round++) {
            List<Integer> digits = IntStream.rangeClosed(1, size)
                    .filter(digit -> random.nextInt(4) > 0)
                    .boxed()
                    .toList();
            puzzle = puzzle.withAllowed(new Cell(1 + random.nextInt(size), 1 + random.nextInt(size)), digits);
        }
        assertAgreement(puzzle);
    }

    private static void assertAgreement(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        List<byte[]> plain = new PlainSearch(Puzzle.empty(shape), (grid, cell) -> true)
                .find(puzzle.candidates(), Integer.MAX_VALUE, Meter.unlimited());
        List<Grid> expected =
                plain.stream().map(digits -> new Grid(Layout.of(shape), digits)).toList();

        List<byte[]> propagated = new ArrayList<>(new PropagatingSearch(PuzzleCompiler.compile(puzzle))
                .find(puzzle.candidates(), Integer.MAX_VALUE, Meter.unlimited()));
        propagated.sort(Arrays::compare);
        assertThat(propagated.toArray()).isEqualTo(plain.toArray());
        assertThat(SHUDU.withThreads(3).countPart(puzzle, 0, 1, Budget.unlimited()))
                .isEqualTo(new Count.Exact(BigInteger.valueOf(expected.size())));
        assertThat(SHUDU.solutions(puzzle).toList()).isEqualTo(expected);
        assertThat(SHUDU.count(puzzle)).isEqualTo(new Count.Exact(BigInteger.valueOf(expected.size())));
        assertOutcome(puzzle, expected);
    }

    private static void assertOutcome(Puzzle puzzle, List<Grid> expected) {
        Outcome outcome = SHUDU.solve(puzzle);
        assertThat(SHUDU.solveAll(List.of(puzzle))).containsExactly(outcome);
        if (expected.isEmpty()) {
            assertThat(outcome).isEqualTo(new Outcome.None(puzzle.clashes()));
        } else if (expected.size() == 1) {
            assertThat(outcome).isEqualTo(new Outcome.Unique(expected.get(0)));
        } else if (puzzle.isClassic() && puzzle.shape().size() <= 9) {
            assertThat(outcome).isEqualTo(new Outcome.Multiple(expected.get(0), expected.get(1)));
        } else {
            Outcome.Multiple multiple = (Outcome.Multiple) outcome;
            assertThat(expected).contains(multiple.first(), multiple.second());
            assertThat(multiple.first()).isNotEqualTo(multiple.second());
        }
    }
}

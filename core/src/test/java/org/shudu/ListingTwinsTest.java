package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.runtime.Meter;
import org.shudu.search.OrderedSolutions;
import org.shudu.search.PropagatingSearch;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;

/** Holds the listing of a 9x9 in batches equal to the listing of any grid by one search. */
class ListingTwinsTest {
    private static final Shape NINE = Shape.ofSize(9);

    @Property(seed = "1", tries = 12)
    @QuickTries(4)
    void bothGiveTheSameSolutionsInTheSameOrder(@ForAll long seed) {
        Random random = new Random(seed);
        assertSameList(RandomPuzzles.any(NINE, random.nextInt(28), random), random);
    }

    @Property(seed = "2", tries = 12)
    @QuickTries(4)
    void theyAgreeWhereTheLastBandHasFewGivens(@ForAll long seed) {
        Random random = new Random(seed);
        int[] solved = RandomPuzzles.solved(NINE, random).toArray();
        int[] givens = new int[81];
        random.ints(random.nextInt(50), 0, 54).forEach(cell -> givens[cell] = solved[cell]);
        random.ints(random.nextInt(3), 54, 81).forEach(cell -> givens[cell] = solved[cell]);
        assertSameList(Puzzle.of(Grid.of(NINE, givens)), random);
    }

    @Test
    void theyAgreeOnTheLastBandWithTheMostSolutions() {
        String sixRows = "123456789456789123789123456231564897564897231897231564";
        assertSameList(Puzzle.parse(sixRows + ".".repeat(27)), new Random(3));
        assertSameList(Puzzle.parse(sixRows.substring(0, 40) + ".".repeat(41)), new Random(3));
    }

    private static void assertSameList(Puzzle puzzle, Random random) {
        OrderedSolutions plain = new OrderedSolutions(
                new PropagatingSearch(PuzzleCompiler.compile(puzzle)), puzzle.candidates(), Meter.unlimited());
        List<Grid> expected = Stream.generate(plain::next)
                .takeWhile(digits -> digits != null)
                .limit(12_000)
                .map(digits -> new Grid(Layout.of(NINE), digits))
                .toList();
        for (Engine engine : List.of(Engine.SCALAR, Engine.VECTOR)) {
            Shudu shudu = Shudu.create().withEngine(engine).withThreads(1 + random.nextInt(2));
            assertThat(shudu.solutions(puzzle).limit(12_000).toList()).isEqualTo(expected);
        }
    }

    @Test
    void aLongListRisesAndHasAsManyAsAreCounted() {
        Puzzle draft =
                Puzzle.parse(".......3...3.1........8..1.1....2.453...6..9...5.4....2...9..8.7.........3.6.....");
        Shudu shudu = Shudu.create().withEngine(Engine.SCALAR).withThreads(2);
        Iterator<Grid> solutions = shudu.solutions(draft).iterator();
        long count = 0;
        long falls = 0;
        for (String last = ""; solutions.hasNext(); count++) {
            String next = solutions.next().toString();
            falls += next.compareTo(last) > 0 ? 0 : 1;
            last = next;
        }
        assertThat(falls).isZero();
        assertThat(count).isGreaterThan(100_000);
        assertThat(shudu.count(draft)).isEqualTo(new Count.Exact(BigInteger.valueOf(count)));
    }

    @Test
    void aListThatReadsAheadStopsWhenItsTimeIsUp() {
        Stream<Grid> endless = Shudu.create()
                .withEngine(Engine.SCALAR)
                .withThreads(2)
                .solutions(Puzzle.empty(NINE), Budget.of(Duration.ofMillis(500)));
        assertThatThrownBy(endless::count)
                .isInstanceOfSatisfying(
                        StoppedException.class,
                        stopped -> assertThat(stopped.reason()).isEqualTo(Stop.TIME));
    }
}

package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.Effort;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

/** Holds the vector and scalar kernels equal. Where vector code cannot load, these tests fail. */
class KernelTwinsTest {
    private static final Shape NINE = Shape.ofSize(9);

    private final Shudu vector = Shudu.create().withEngine(Engine.VECTOR);
    private final Shudu scalar = Shudu.create().withEngine(Engine.SCALAR);

    @Test
    void eachChoiceRunsItsOwnKernel() {
        List<Puzzle> puzzles = List.of(Puzzle.parse(RandomPuzzles.PROPER));
        Set<String> notes = ConcurrentHashMap.newKeySet();
        vector.withNotes(notes::add).solveAll(puzzles);
        assertThat(notes).containsExactly("engine: 9x9 kernel, vector lanes");
        notes.clear();
        scalar.withNotes(notes::add).solveAll(puzzles);
        assertThat(notes).containsExactly("engine: 9x9 kernel, scalar");
    }

    @Property(seed = "1", tries = 25)
    @QuickTries(8)
    void bothAgreeWithThePlainSearch(@ForAll long seed, @ForAll @IntRange(max = 150) int size) {
        Random random = new Random(seed);
        List<Puzzle> puzzles = Stream.generate(() -> RandomPuzzles.any(NINE, 30 + random.nextInt(52), random))
                .limit(size)
                .toList();
        Shudu plain = Shudu.create().withEngine(Engine.PLAIN);
        assertThat(vector.countAll(puzzles)).isEqualTo(scalar.countAll(puzzles)).isEqualTo(plain.countAll(puzzles));
        assertThat(vector.solveAll(puzzles)).isEqualTo(scalar.solveAll(puzzles)).isEqualTo(plain.solveAll(puzzles));
    }

    @Property(seed = "2", tries = 25)
    @QuickTries(8)
    void theyAgreeOnSparseGridsUpToAnyLimit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 300) int limit) {
        Random random = new Random(seed);
        List<Puzzle> puzzles = Stream.generate(() -> RandomPuzzles.any(NINE, random.nextInt(30), random))
                .limit(70)
                .toList();
        Budget budget = Budget.unlimited().withLimit(limit);
        assertThat(vector.countAll(puzzles, budget)).isEqualTo(scalar.countAll(puzzles, budget));
    }

    @Test
    void neitherAcceptsAFullGridWithTwoCellsSwapped() {
        Grid solved = RandomPuzzles.solved(NINE, new Random(3));
        List<Puzzle> puzzles = new ArrayList<>();
        for (int pair = 0; pair < 81 * 81; pair++) {
            Cell one = NINE.cellAt(pair / 81);
            Cell other = NINE.cellAt(pair % 81);
            if (one.compareTo(other) < 0 && solved.get(one) != solved.get(other)) {
                puzzles.add(Puzzle.of(solved.with(one, solved.get(other)).with(other, solved.get(one))));
            }
        }
        assertThat(vector.countAll(puzzles)).containsOnly(new Count.Exact(BigInteger.ZERO));
        assertThat(scalar.countAll(puzzles)).containsOnly(new Count.Exact(BigInteger.ZERO));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kaggle.csv", "17-clue.txt", "top1465.txt", "hardest.txt"})
    void bothProvePublicPuzzlesUnique(String name) {
        List<Puzzle> puzzles = Effort.sample(300, puzzles(name));
        List<Outcome> outcomes = vector.solveAll(puzzles);
        assertThat(outcomes).hasOnlyElementsOfType(Outcome.Unique.class).isEqualTo(scalar.solveAll(puzzles));
    }

    @Test
    void bothFindThePublishedSolutions() {
        List<Outcome.Unique> published = PublicData.rows("bench/kaggle.csv").stream()
                .map(row -> new Outcome.Unique(Grid.parse(row[1])))
                .toList();
        assertThat(vector.solveAll(puzzles("kaggle.csv"))).isEqualTo(published);
        assertThat(scalar.solveAll(puzzles("kaggle.csv"))).isEqualTo(published);
    }

    @Test
    void bothCountThePublishedTotal() {
        List<Puzzle> puzzles = puzzles("several-solutions.txt");
        List<Count> counts = vector.countAll(puzzles);
        assertThat(Effort.sample(500, counts)).isEqualTo(scalar.countAll(Effort.sample(500, puzzles)));
        assertThat(counts.stream()
                        .mapToLong(count -> ((Count.Exact) count).value().longValue())
                        .sum())
                .isEqualTo(1_982_741);
    }

    private static List<Puzzle> puzzles(String name) {
        return PublicData.rows("bench/" + name).stream()
                .map(row -> Puzzle.parse(row[0]))
                .toList();
    }
}

package org.shudu;

import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.shudu.generate.HuntMessages;
import org.shudu.generate.Neighbours;
import org.shudu.generate.UnavoidableSets;
import org.shudu.generate.Vicinity;
import org.shudu.generate.disguise.Automorphisms;
import org.shudu.generate.disguise.Shuffling;
import org.shudu.runtime.Halt;
import org.shudu.solve.Engines;

/**
 * The questions of those who collect puzzles and hunt for rare ones. {@link Shudu#hunter} gives an instance, which is
 * immutable and thread-safe, and whose answers do not depend on the engine or the number of threads.
 */
public final class Hunter {
    private final Engines engines;

    Hunter(Engines engines) {
        this.engines = engines;
    }

    /**
     * Lists the proper puzzles that are reached by taking out so many givens and then putting in so many, in any blank
     * cells: {-out+in}. The puzzle itself need not be proper, and its rules and pencil marks stay. Each result differs from it
     * and from those before: by {@linkplain Shudu#canonical canonical form} if there is one, and otherwise as it stands.
     * The stream is lazy.
     *
     * @throws IllegalArgumentException unless each number is 0 to 9, and one is above 0
     */
    public Stream<Puzzle> vicinity(Puzzle puzzle, int out, int in) {
        return vicinity(puzzle, out, in, Budget.unlimited());
    }

    /**
     * Lists a vicinity within a budget, whose clock starts now. Reading past the budget, or past a million puzzles, throws
     * {@link StoppedException}.
     */
    public Stream<Puzzle> vicinity(Puzzle puzzle, int out, int in, Budget budget) {
        return StreamSupport.stream(new Vicinity(engines, puzzle, out, in, budget.limit(), budget.start()), false);
    }

    /**
     * Returns the proper puzzles at {-1+1} from each of several, on the caller's thread. Classic 9x9 puzzles share the
     * vector lanes, so that thirty or more take about half the time of their {@linkplain #vicinity vicinities}. The lists keep
     * that order, but also the puzzles that are disguises of each other or of the start: a {@link CanonicalSet} drops those.
     */
    public List<List<Puzzle>> neighbours(List<Puzzle> puzzles) {
        return Halt.asException(
                () -> Neighbours.ofEach(engines, puzzles, Budget.unlimited().start()));
    }

    /**
     * Returns an endless stream of random disguises of a puzzle in any layout, each with as many solutions as it has. Rules move
     * with their cells and keep their shapes, and so allow fewer disguises; if they allow none, the stream is empty.
     * Disguises may repeat. A puzzle and seed always give the same ones, and other puzzles get others from that seed.
     */
    public Stream<Puzzle> shuffle(Puzzle puzzle, long seed) {
        return Shuffling.stream(puzzle, seed);
    }

    /**
     * Finds at most so many of the disguises that leave a classic puzzle of any size as it is, starting with the one that
     * moves nothing. There is one for each way to move the cells: digits that are not given keep their names.
     *
     * @throws IllegalArgumentException unless the puzzle is classic, and at least one is asked for
     * @throws StoppedException past the budget
     */
    public List<Disguise> automorphisms(Puzzle puzzle, int most, Budget budget) {
        return Halt.asException(() -> Automorphisms.of(puzzle, positive(most), budget.start()));
    }

    /**
     * Finds at most so many of the smallest unavoidable sets that a draft leaves open in one of its solutions. Such a set is
     * the cells in which another solution differs, and holds no smaller one; each needs a given before the draft is
     * proper. They come by size, and then in reading order. For those of a full grid, pass a draft with no givens.
     *
     * @throws IllegalArgumentException unless the grid solves the draft, and at least one set is asked for
     * @throws StoppedException past the budget
     */
    public List<List<Cell>> unavoidableSets(Puzzle draft, Grid solution, int most, Budget budget) {
        return Halt.asException(
                () -> new UnavoidableSets(engines, draft, solution, budget.start()).smallest(positive(most)));
    }

    private static int positive(int most) {
        if (most < 1) {
            throw new InvalidArgumentException(HuntMessages.of("most", most));
        }
        return most;
    }
}

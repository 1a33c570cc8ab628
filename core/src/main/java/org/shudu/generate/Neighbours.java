package org.shudu.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.generate.LastClues.Draft;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.problem.compile.Internals;
import org.shudu.runtime.Meter;
import org.shudu.solve.Engines;

/**
 * The puzzles at {-1+1} from each of several. A batch lasts as long as its slowest trial, so that one hard puzzle leaves
 * most lanes idle for most of the time. Several together keep them full.
 */
public final class Neighbours {
    /** More would take memory and gain no speed. */
    private static final int TOGETHER = 32;

    private Neighbours() {}

    /** Each puzzle's neighbours, in the order of its {@link Vicinity}. */
    public static List<List<Puzzle>> ofEach(Engines engines, List<Puzzle> puzzles, Meter meter) {
        List<List<Puzzle>> neighbours = new ArrayList<>();
        for (int from = 0, to = 0; from < puzzles.size(); from = to) {
            CompiledPuzzle blank = CompiledPuzzle.of(puzzles.get(to++)).withoutGivens();
            while (to < Math.min(puzzles.size(), from + TOGETHER)
                    && engines.fitsBatch(puzzles.get(from))
                    && engines.fitsBatch(puzzles.get(to))) {
                to++;
            }
            neighbours.addAll(together(puzzles.subList(from, to), blank, new DraftCounter(engines, blank, meter)));
        }
        return neighbours;
    }

    private static List<List<Puzzle>> together(List<Puzzle> puzzles, CompiledPuzzle blank, DraftCounter counter) {
        List<byte[]> starts = puzzles.stream()
                .map(puzzle -> Internals.digits(puzzle.givens()))
                .toList();
        List<List<Draft>> drafts = starts.stream()
                .map(start -> new Exchanges(blank.problem().houses(), start, 1, 0).take(Integer.MAX_VALUE))
                .toList();
        Iterator<List<byte[]>> completed = LastClues.completeEach(
                        drafts.stream().flatMap(List::stream).toList(), counter)
                .iterator();
        List<List<Puzzle>> neighbours = new ArrayList<>();
        for (int index = 0; index < starts.size(); index++) {
            List<Puzzle> found = new ArrayList<>();
            for (int draft = 0; draft < drafts.get(index).size(); draft++) {
                for (byte[] givens : completed.next()) {
                    if (!Arrays.equals(givens, starts.get(index))) {
                        found.add(puzzles.get(index).withGivens(blank.grid(givens)));
                    }
                }
            }
            neighbours.add(List.copyOf(found));
        }
        return neighbours;
    }
}

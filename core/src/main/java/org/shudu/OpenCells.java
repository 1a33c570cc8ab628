package org.shudu;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shudu.engine.Candidates;
import org.shudu.engine.Meter;
import org.shudu.engine.TrueCandidates;

/** What can go in some of a puzzle's cells that have no given? */
final class OpenCells {
    private final Engines engines;
    private final Puzzle puzzle;
    private final int[] cells;

    OpenCells(Engines engines, Puzzle puzzle, Collection<Cell> cells) {
        this.engines = engines;
        this.puzzle = puzzle;
        this.cells = cells.stream()
                .mapToInt(puzzle.shape()::indexOf)
                .distinct()
                .sorted()
                .filter(cell -> puzzle.givens().digits()[cell] == 0)
                .toArray();
    }

    List<Candidate> candidates(Meter meter) {
        int[] masks = TrueCandidates.find(engines.search(puzzle), puzzle.candidates(), cells, meter);
        List<Candidate> candidates = new ArrayList<>();
        for (int cell : cells) {
            Candidates.list(masks[cell]).forEach(digit -> candidates.add(candidate(cell, digit)));
        }
        return List.copyOf(candidates);
    }

    Map<Candidate, BigInteger> counts(Meter meter) {
        Map<Candidate, BigInteger> counts = new LinkedHashMap<>();
        if (cells.length > 0) {
            BigInteger[][] byCell = new Population(engines, puzzle, meter).countCandidates(cells);
            for (int cell : cells) {
                for (int digit = 1; digit <= byCell[cell].length; digit++) {
                    counts.put(candidate(cell, digit), byCell[cell][digit - 1]);
                }
            }
            counts.values().removeIf(count -> count.signum() == 0);
        }
        return Collections.unmodifiableMap(counts);
    }

    private Candidate candidate(int cell, int digit) {
        return new Candidate(puzzle.shape().cellAt(cell), digit);
    }
}

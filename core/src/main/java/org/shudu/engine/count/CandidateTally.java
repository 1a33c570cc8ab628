package org.shudu.engine.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.shudu.engine.Meter;
import org.shudu.engine.Search;
import org.shudu.engine.Share;

/** Counts the solutions for each digit in each cell, by looking at every solution. */
public final class CandidateTally {
    private final long[][] counts;

    private CandidateTally(int size) {
        counts = new long[size * size][size];
    }

    /** The counts among these solutions, by cell and digit, from 0. */
    public static BigInteger[][] of(int size, List<byte[]> solutions) {
        CandidateTally tally = new CandidateTally(size);
        solutions.forEach(tally::add);
        return tally.result();
    }

    /** The counts among all solutions, found on several threads. */
    public static BigInteger[][] bySearch(
            int size, Supplier<Search> newSearch, int[] candidates, int threads, Meter meter) {
        CandidateTally total = new CandidateTally(size);
        Branches branches = new Branches(newSearch, candidates, Share.WHOLE, meter);
        branches.forEach(threads, meter, (search, branch) -> {
            CandidateTally part = new CandidateTally(size);
            search.visit(branches.get(branch), meter, solution -> {
                part.add(solution.get());
                meter.addSolutions(1);
                return true;
            });
            total.add(part);
        });
        return total.result();
    }

    private void add(byte[] solution) {
        for (int cell = 0; cell < solution.length; cell++) {
            counts[cell][solution[cell] - 1]++;
        }
    }

    private synchronized void add(CandidateTally part) {
        for (int cell = 0; cell < counts.length; cell++) {
            for (int digit = 0; digit < counts[cell].length; digit++) {
                counts[cell][digit] += part.counts[cell][digit];
            }
        }
    }

    private BigInteger[][] result() {
        return Arrays.stream(counts)
                .map(byDigit ->
                        Arrays.stream(byDigit).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new))
                .toArray(BigInteger[][]::new);
    }
}

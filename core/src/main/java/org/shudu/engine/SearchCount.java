package org.shudu.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Counts solutions one by one, up to a limit. The meter holds the running total. */
public final class SearchCount {
    private static final int BRANCHES_PER_THREAD = 256;
    private static final int MOST_BRANCHES = 8192;

    private SearchCount() {}

    /** Counts on this thread. */
    public static long alone(Search search, int[] candidates, long limit, Meter meter) {
        if (meter.solutions() < limit) {
            new Tally(limit, meter).run(search, candidates);
        }
        return Math.min(meter.solutions(), limit);
    }

    /** Counts on several threads, by cutting the search tree into many more branches than there are threads. */
    public static long shared(Supplier<Search> newSearch, int[] candidates, long limit, int threads, Meter meter) {
        int wanted = Math.min(threads * BRANCHES_PER_THREAD, MOST_BRANCHES);
        List<int[]> branches = split(newSearch.get(), candidates, wanted, meter);
        AtomicInteger done = new AtomicInteger();
        Workers.run(threads, branches.size(), meter, () -> {
            Search search = newSearch.get();
            return branch -> {
                alone(search, branches.get(branch), limit, meter);
                meter.setFraction((double) done.incrementAndGet() / branches.size());
            };
        });
        return Math.min(meter.solutions(), limit);
    }

    private static List<int[]> split(Search search, int[] candidates, int wanted, Meter meter) {
        List<int[]> branches = new ArrayList<>();
        Deque<int[]> open = new ArrayDeque<>();
        open.add(candidates.clone());
        while (!open.isEmpty() && open.size() + branches.size() < wanted) {
            meter.check();
            int[] branch = open.remove();
            if (search.narrow(branch)) {
                int cell = Candidates.tightestOpen(branch);
                if (cell < 0) {
                    branches.add(branch);
                } else {
                    open.addAll(Candidates.branches(branch, cell));
                }
            }
        }
        branches.addAll(open);
        return branches;
    }

    /** Passes solutions to the shared total in lots, so that threads do not fight over it. */
    private static final class Tally implements Search.Visitor {
        private static final int LOT = 64;

        private final long limit;
        private final Meter meter;
        private int held;

        Tally(long limit, Meter meter) {
            this.limit = limit;
            this.meter = meter;
        }

        void run(Search search, int[] branch) {
            try {
                search.visit(branch, meter, this);
            } finally {
                meter.addSolutions(held);
            }
        }

        @Override
        public boolean accept(Supplier<byte[]> solution) {
            if (++held < Math.min(LOT, limit)) {
                return true;
            }
            meter.addSolutions(held);
            held = 0;
            return meter.solutions() < limit;
        }
    }
}

package org.shudu.engine.count;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.shudu.engine.Candidates;
import org.shudu.engine.Meter;
import org.shudu.engine.Search;
import org.shudu.engine.Workers;

/** A search tree cut into parts that share no solution, for threads to work on. The cut does not depend on the threads. */
final class Branches {
    /** Enough to keep many cores busy, and to tell within seconds that a count will take hours. */
    private static final int WANTED = 4096;

    private final Supplier<Search> newSearch;
    private final List<int[]> parts = new ArrayList<>();

    Branches(Supplier<Search> newSearch, int[] candidates, Meter meter) {
        this.newSearch = newSearch;
        Search search = newSearch.get();
        Deque<int[]> open = new ArrayDeque<>();
        open.add(candidates.clone());
        while (!open.isEmpty() && open.size() + parts.size() < WANTED) {
            meter.check();
            int[] branch = open.remove();
            if (search.narrow(branch)) {
                int cell = Candidates.tightestOpen(branch);
                if (cell < 0) {
                    parts.add(branch);
                } else {
                    open.addAll(Candidates.branches(branch, cell));
                }
            }
        }
        parts.addAll(open);
    }

    int size() {
        return parts.size();
    }

    int[] get(int branch) {
        return parts.get(branch);
    }

    /** Gives each branch's number to the work, with a search that belongs to the thread. */
    void forEach(int threads, Meter meter, ObjIntConsumer<Search> work) {
        AtomicInteger done = new AtomicInteger();
        Workers.run(threads, size(), meter, () -> {
            Search search = newSearch.get();
            return branch -> {
                work.accept(search, branch);
                meter.setFraction((double) done.incrementAndGet() / size());
            };
        });
    }
}

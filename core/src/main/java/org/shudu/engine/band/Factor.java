package org.shudu.engine.band;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.shudu.engine.Meter;

/** The table of one of the two bands in the inner loop, addressed by triples. */
final class Factor {
    private final Plan plan;
    private final int band;
    private final BandTable table;
    private final int[] columns;

    Factor(Plan plan, int band, int[][] runs, int threads, Meter meter) {
        this.plan = plan;
        this.band = band;
        table = new BandTable(plan, band, threads, meter);
        Triples inner = plan.innerStack();
        columns = Arrays.stream(runs)
                .flatMapToInt(IntStream::of)
                .map(triple -> table.inner().place(inner.kind(triple, band)))
                .toArray();
    }

    short[] sheet(int outerTriple) {
        return table.sheet(plan.outerStack().kind(outerTriple, band));
    }

    /** Where a middle triple's row starts in a sheet. */
    int row(int middleTriple) {
        return table.middle().place(plan.middleStack().kind(middleTriple, band)) * rowLength();
    }

    /** Each inner triple's place in a row, run after run. */
    int[] columns() {
        return columns;
    }

    int rowLength() {
        return table.inner().size();
    }

    int sheetLength() {
        return table.middle().size() * rowLength();
    }

    /** A bound on the entries. */
    int largest() {
        return table.largest();
    }
}

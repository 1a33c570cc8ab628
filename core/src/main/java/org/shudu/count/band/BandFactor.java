package org.shudu.count.band;

import java.util.Arrays;

/** The table of one of the two bands in the inner loop, addressed by triples. A <i>term</i> is an inner triple, run after run. */
final class BandFactor {
    private final SumPlan plan;
    private final int band;
    private final BandTable table;
    private final int[] rows;
    private final int[] columns;
    private final int[][] termsByColumn;

    BandFactor(SumPlan plan, int band, BandTable table, int[] innerTriples) {
        this.plan = plan;
        this.band = band;
        this.table = table;
        Triples middle = plan.middleStack();
        Triples inner = plan.innerStack();
        rows = new int[middle.size()];
        Arrays.setAll(rows, triple -> table.row(middle.kind(triple, band)));
        columns = new int[innerTriples.length];
        Arrays.setAll(columns, term -> table.column(inner.kind(innerTriples[term], band)));
        termsByColumn = InverseIndex.byValue(columns, table.width());
    }

    int outerKind(int outerTriple) {
        return plan.outerStack().kind(outerTriple, band);
    }

    short[] sheet(int outerTriple) {
        return table.sheet(outerKind(outerTriple));
    }

    /** Where a middle triple's row starts in a sheet. */
    int row(int middleTriple) {
        return rows[middleTriple];
    }

    /** Each term's place in a row. */
    int[] columns() {
        return columns;
    }

    int[] termsIn(int column) {
        return termsByColumn[column];
    }

    /** Where an outer triple's sheet has an entry too large for the inner loop, or -1. */
    int peak(int outerTriple) {
        return table.peak(outerKind(outerTriple));
    }

    BandTable table() {
        return table;
    }
}

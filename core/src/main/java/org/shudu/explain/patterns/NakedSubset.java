package org.shudu.explain.patterns;

import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.SubsetSearch;

/** So many cells of a house have only so many digits among them, which leave its other cells. */
final class NakedSubset extends SubsetFinder {

    /** Subsets of this many cells. */
    NakedSubset(int count) {
        super(count, "step.naked-subset");
    }

    @Override
    void searchHouse(Board board, int house, int score, DeductionCollector collector) {
        SubsetSearch.search(board.candidatesIn(house), count, (places, digits) -> {
            CandidateSet others = new CandidateSet(board).inHouse(house, ~places, digits);
            collector.eliminate(score, others, () -> justify(board, house, digits, places));
        });
    }
}

package org.shudu.explain.patterns;

import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.SubsetSearch;
import org.shudu.explain.techniques.TechniqueFinder;

/** So many cells of a house have only so many digits among them, which leave its other cells. */
final class NakedSubset implements TechniqueFinder {
    private final int count;

    /** Subsets of this many cells. */
    NakedSubset(int count) {
        this.count = count;
    }

    @Override
    public void search(Board board, int score, DeductionCollector collector) {
        for (int house = 0; house < board.open.length && collector.wants(score); house++) {
            if (Integer.bitCount(board.open[house]) > count) {
                searchHouse(board, house, score, collector);
            }
        }
    }

    private void searchHouse(Board board, int house, int score, DeductionCollector collector) {
        SubsetSearch.search(board.candidatesIn(house), count, (places, digits) -> {
            CandidateSet others = new CandidateSet(board).inHouse(house, ~places, digits);
            collector.eliminate(
                    score, others, () -> new Subset(house, places, digits).justify(board, "step.naked-subset"));
        });
    }
}

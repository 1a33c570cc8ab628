package org.shudu.explain.patterns;

import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.SubsetSearch;

/**
 * So many digits have only so many places in a house, which other digits leave. The direct form goes on to a hidden
 * single that this uncovers in the house.
 */
final class HiddenSubset extends SubsetFinder {
    private final boolean direct;

    /** Subsets of this many digits. */
    HiddenSubset(int count) {
        this(count, false);
    }

    private HiddenSubset(int count, boolean direct) {
        super(count, "step.hidden-subset");
        this.direct = direct;
    }

    /** The form that places a digit. */
    HiddenSubset direct() {
        return new HiddenSubset(count, true);
    }

    @Override
    void searchHouse(Board board, int house, int score, DeductionCollector collector) {
        SubsetSearch.search(board.placesIn(house), count, (digits, places) -> {
            if (!direct) {
                CandidateSet others = new CandidateSet(board).inHouse(house, places, ~digits);
                collector.eliminate(score, others, () -> justify(board, house, digits, places));
                return;
            }
            for (int digit = 1; digit <= board.size; digit++) {
                int left = board.places(house, digit) & ~places;
                if (Integer.bitCount(left) == 1 && left != board.places(house, digit)) {
                    int single = digit;
                    collector.place(
                            score,
                            board.layout.cellAt(house, left),
                            digit,
                            () -> justify(board, house, digits, places)
                                    .then("step.uncovers-single", board.phrases.digit(single)));
                }
            }
        });
    }
}

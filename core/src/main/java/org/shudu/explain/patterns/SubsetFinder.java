package org.shudu.explain.patterns;

import org.shudu.Message;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.Justification;
import org.shudu.explain.techniques.TechniqueFinder;

/** Looks in each house for so many places that hold just as many digits between them. */
abstract class SubsetFinder implements TechniqueFinder {
    final int count;
    private final String key;

    /** The message with this key gets the house, the cells and the digits. */
    SubsetFinder(int count, String key) {
        this.count = count;
        this.key = key;
    }

    @Override
    public final void search(Board board, int score, DeductionCollector collector) {
        for (int house = 0; house < board.open.length && collector.wants(score); house++) {
            if (Integer.bitCount(board.open[house]) > count) {
                searchHouse(board, house, score, collector);
            }
        }
    }

    abstract void searchHouse(Board board, int house, int score, DeductionCollector collector);

    final Justification justify(Board board, int house, int digits, int places) {
        int[] cells = board.layout.cellsAt(house, places);
        Message where = board.phrases.house(house);
        Message reason = Message.of(key, where, board.phrases.allCells(cells), board.phrases.allOf(digits));
        return new Justification(board, where, reason).cells(digits, cells).houses(house);
    }
}

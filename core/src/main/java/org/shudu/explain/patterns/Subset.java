package org.shudu.explain.patterns;

import org.shudu.Message;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.Justification;

/** Some places of a house that hold just as many digits between them. Both are masks. */
record Subset(int house, int places, int digits) {
    /** The message with this key gets the house, the cells and the digits. */
    Justification justify(Board board, String key) {
        int[] cells = board.layout.cellsAt(house, places);
        Message where = board.phrases.house(house);
        Message reason = Message.of(key, where, board.phrases.allCells(cells), board.phrases.allOf(digits));
        return new Justification(board, where, reason).cells(digits, cells).houses(house);
    }
}

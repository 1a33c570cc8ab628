package org.shudu.engine.logic;

import java.util.Arrays;
import java.util.function.Supplier;
import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/**
 * A board's candidates as a graph, for chains. Its nodes are claims: an even number says that a candidate is true, and
 * the next number that it is false. Two candidates are weakly linked if at most one is true, and strongly if they are
 * the last two of a cell, or of a digit in a house.
 */
final class Links {
    final Board board;

    /** The number of claims. */
    final int count;

    /** For each claim, those that follow from it alone: over weak links from a true one, over strong from a false. */
    final int[][] next;

    private final int[] marks;

    /** The claim that each cell's lowest candidate is true. */
    private final int[] firstOfCell;

    Links(Board board) {
        this.board = board;
        firstOfCell = new int[board.candidates.length];
        int claims = 0;
        for (int cell = 0; cell < firstOfCell.length; cell++) {
            firstOfCell[cell] = claims;
            claims += 2 * board.count(cell);
        }
        count = claims;
        marks = new int[count / 2];
        next = new int[count][];
        int[] scratch = new int[firstOfCell.length + board.size];
        for (int cell = 0; cell < firstOfCell.length; cell++) {
            for (int rest = board.candidates[cell]; rest != 0; rest &= rest - 1) {
                int digit = Candidates.lowest(rest);
                int claim = claim(cell, digit);
                marks[claim / 2] = Marks.of(cell, digit);
                next[claim] = weak(cell, digit, scratch);
                next[not(claim)] = strong(cell, digit, scratch);
            }
        }
    }

    private int[] weak(int cell, int digit, int[] found) {
        int length = 0;
        for (int rest = board.candidates[cell] & ~Candidates.only(digit); rest != 0; rest &= rest - 1) {
            found[length++] = not(claim(cell, Candidates.lowest(rest)));
        }
        for (int peer : board.layout.peers[cell]) {
            if (board.has(peer, digit)) {
                found[length++] = not(claim(peer, digit));
            }
        }
        for (int neighbour : board.layout.neighbours[cell]) {
            for (int rest = board.candidates[neighbour] & Layout.nextTo(digit); rest != 0; rest &= rest - 1) {
                found[length++] = not(claim(neighbour, Candidates.lowest(rest)));
            }
        }
        return Arrays.copyOf(found, length);
    }

    private int[] strong(int cell, int digit, int[] found) {
        int length = 0;
        if (board.count(cell) == 2) {
            found[length++] = claim(cell, Candidates.lowest(board.candidates[cell] & ~Candidates.only(digit)));
        }
        for (int house : board.layout.housesOf[cell]) {
            int others = board.places(house, digit) & ~board.layout.placeOf(house, cell);
            if (Integer.bitCount(others) == 1) {
                found[length++] = claim(board.layout.cellAt(house, others), digit);
            }
        }
        return Arrays.copyOf(found, length);
    }

    static boolean isTrue(int claim) {
        return (claim & 1) == 0;
    }

    static int not(int claim) {
        return claim ^ 1;
    }

    /** What a proof of this many claims adds to a score: a tenth each time it passes 6, 8, 10, 14, 18, 26, 34 and so on. */
    static int lengthScore(int claims) {
        int tenths = 0;
        for (int step = 4; claims - 2 > step; tenths++) {
            step = tenths % 2 == 0 ? step * 3 / 2 : step * 4 / 3;
        }
        return tenths;
    }

    /** The claim that the cell holds the digit, which must be one of its candidates. */
    int claim(int cell, int digit) {
        return firstOfCell[cell] + 2 * Integer.bitCount(board.candidates[cell] & (Candidates.only(digit) - 1));
    }

    int cell(int claim) {
        return Marks.cell(marks[claim >> 1]);
    }

    int digit(int claim) {
        return Marks.digit(marks[claim >> 1]);
    }

    int[] cells(int[] claims) {
        return Arrays.stream(claims).map(this::cell).toArray();
    }

    String say(int claim) {
        return board.words.cell(cell(claim)) + (isTrue(claim) ? " is " : " is not ") + digit(claim);
    }

    /** Whether a proof of this many claims could still be kept. */
    static boolean wanted(Finds finds, int score, int claims) {
        return finds.wants(score + lengthScore(claims), claims);
    }

    /** Offers a claim that a proof of this length has shown. */
    void offer(Finds finds, int score, int length, int proved, Supplier<Account> account) {
        if (wanted(finds, score, length)) {
            int scored = score + lengthScore(length);
            Marks mark = new Marks(board).inCell(cell(proved), Candidates.only(digit(proved)));
            finds.offer(
                    isTrue(proved)
                            ? Deduction.placing(scored, cell(proved), digit(proved), account)
                            : Deduction.eliminating(scored, mark, account),
                    length);
        }
    }
}

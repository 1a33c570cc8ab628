package org.shudu.engine.logic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.shudu.engine.logic.Deduction.Account;

/** Two cells cannot take a pair of digits that would empty a cell which sees both. A digit left with no partner goes. */
public final class AlignedPair implements Finder {
    @Override
    public void search(Board board, int score, Finds finds) {
        int[] pairs = IntStream.range(0, board.candidates.length)
                .filter(cell -> board.count(cell) == 2)
                .toArray();
        for (int first = 0; first < board.candidates.length && finds.wants(score); first++) {
            if (board.count(first) < 2) {
                continue;
            }
            board.tick();
            int[] seen = seenBy(board, first, pairs);
            for (int second = first + 1; second < board.candidates.length && seen.length > 1; second++) {
                if (board.count(second) > 1) {
                    check(board, first, second, seenBy(board, second, seen), score, finds);
                }
            }
        }
    }

    private static int[] seenBy(Board board, int cell, int[] others) {
        int[] seen = new int[others.length];
        int count = 0;
        for (int other : others) {
            if (board.layout.sees(cell, other)) {
                seen[count++] = other;
            }
        }
        return Arrays.copyOf(seen, count);
    }

    private static void check(Board board, int first, int second, int[] watchers, int score, Finds finds) {
        if (watchers.length < 2) {
            return;
        }
        Marks marks = new Marks(board)
                .inCell(first, partnerless(board, first, second, watchers))
                .inCell(second, partnerless(board, second, first, watchers));
        finds.eliminate(score, marks, () -> {
            Wording words = board.words;
            List<String> pairs = Arrays.stream(watchers)
                    .mapToObj(cell ->
                            Wording.allOf(board.candidates[cell]) + " (which would empty " + words.cell(cell) + ")")
                    .toList();
            return new Account(
                    words.allCells(first, second),
                    IntStream.concat(IntStream.of(first, second), Arrays.stream(watchers))
                            .toArray(),
                    "Together " + words.allCells(first, second) + " cannot hold " + Wording.join(pairs, "or")
                            + (board.layout.sees(first, second) ? ", nor one digit twice" : ""));
        });
    }

    private static int partnerless(Board board, int cell, int other, int[] watchers) {
        int lonely = 0;
        for (int rest = board.candidates[cell]; rest != 0; rest &= rest - 1) {
            int digit = Integer.lowestOneBit(rest);
            int partners = board.candidates[other] & ~(board.layout.sees(cell, other) ? digit : 0);
            for (int watcher : watchers) {
                if ((board.candidates[watcher] & digit) != 0) {
                    partners &= ~(board.candidates[watcher] ^ digit);
                }
            }
            lonely |= partners == 0 ? digit : 0;
        }
        return lonely;
    }
}

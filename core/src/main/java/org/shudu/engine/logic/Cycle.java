package org.shudu.engine.logic;

import java.util.Arrays;
import java.util.function.Supplier;
import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Deduction.Account;

/**
 * Weak and strong links take turns round a ring, so either the first candidate and every second one are true, or all the
 * others are. A candidate outside the ring that sees one of each kind is false.
 */
public final class Cycle implements Finder {
    private final Walk.Along along;

    /** Cycles of these links. */
    public Cycle(Walk.Along along) {
        this.along = along;
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        Links links = board.links();
        Walk walk = new Walk(links, along);
        boolean[] closes = new boolean[links.count];
        for (int start = 0; start < links.count; start += 2) {
            int[] partners = walk.next(Links.not(start));
            if (partners.length == 0) {
                continue;
            }
            Arrays.fill(closes, false);
            for (int partner : partners) {
                closes[Links.not(partner)] = true;
            }
            int first = start;
            walk.from(start, length -> Links.wanted(finds, score, length), (from, to) -> {
                if (closes[to] && from != first) {
                    offer(links, walk, walk.chain(from, to), score, finds);
                }
            });
        }
    }

    private static void offer(Links links, Walk walk, int[] ring, int score, Finds finds) {
        Board board = links.board;
        Marks marks = new Marks(board);
        for (int one = 0; one < ring.length; one += 2) {
            int digit = links.digit(ring[one]);
            for (int other = 1; other < ring.length; other += 2) {
                if (links.digit(ring[other]) == digit) {
                    addSeeingBoth(links, ring, ring[one], ring[other], marks);
                }
            }
        }
        if (!marks.isEmpty() && !meetsItself(ring)) {
            Supplier<Account> account = () -> new Account(
                    board.words.cell(links.cell(ring[0])),
                    links.cells(ring),
                    walk.say(ring) + ", and round again; otherwise the opposite of each of these holds");
            finds.offer(Deduction.eliminating(score + Links.lengthScore(ring.length), marks, account), ring.length);
        }
    }

    /** A walk that comes back to a candidate on its way is no ring. What it shows, a shorter ring or a chain shows too. */
    private static boolean meetsItself(int[] ring) {
        return Arrays.stream(ring)
                        .map(claim -> Math.min(claim, Links.not(claim)))
                        .distinct()
                        .count()
                < ring.length;
    }

    private static void addSeeingBoth(Links links, int[] ring, int one, int other, Marks marks) {
        for (int victim : links.next[one]) {
            int cell = links.cell(victim);
            if (links.digit(victim) == links.digit(one)
                    && links.board.layout.sees(cell, links.cell(other))
                    && !passesThrough(links, ring, cell)) {
                marks.inCell(cell, Candidates.only(links.digit(one)));
            }
        }
    }

    private static boolean passesThrough(Links links, int[] ring, int cell) {
        for (int claim : ring) {
            if (links.cell(claim) == cell) {
                return true;
            }
        }
        return false;
    }
}

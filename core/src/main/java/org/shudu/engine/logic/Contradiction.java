package org.shudu.engine.logic;

import org.shudu.engine.logic.Consequences.Reach;
import org.shudu.engine.logic.Deduction.Account;

/** The consequences of a claim contradict each other, so its opposite is true. On one digit, this is Nishio. */
public final class Contradiction implements Finder {
    private final Reach reach;

    Contradiction(Reach reach) {
        this.reach = reach;
    }

    /** Contradictions among the places of one digit. */
    public static Contradiction nishio() {
        return new Contradiction(Reach.ONE_DIGIT);
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        Links links = board.links();
        Consequences consequences = new Consequences(links, reach);
        for (int claim = 0; claim < links.count; claim++) {
            int start = claim;
            int absurd = consequences.of(start).contradiction();
            if (absurd != Consequences.NONE) {
                int length = consequences.proofLength(absurd) + consequences.proofLength(Links.not(absurd));
                links.offer(finds, score, length, Links.not(start), () -> {
                    String told = consequences.of(start).say(absurd, Links.not(absurd));
                    return new Account(
                            board.words.cell(links.cell(start)),
                            links.cells(consequences.proof(absurd, Links.not(absurd))),
                            "I" + told.substring(1) + ": a contradiction");
                });
            }
        }
    }
}

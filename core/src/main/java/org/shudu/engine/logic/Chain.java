package org.shudu.engine.logic;

import org.shudu.engine.logic.Deduction.Account;

/** Single links lead from a claim to its opposite, which is therefore true. */
public final class Chain implements Finder {
    private final Walk.Along along;

    /** Chains of these links. */
    public Chain(Walk.Along along) {
        this.along = along;
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        Links links = board.links();
        Walk walk = new Walk(links, along);
        for (int claim = 0; claim < links.count; claim++) {
            int start = claim;
            walk.from(start, length -> Links.wanted(finds, score, length), (from, to) -> {
                if (to == Links.not(start)) {
                    int[] chain = walk.chain(from, to);
                    links.offer(finds, score, chain.length, to, () -> {
                        String where = board.words.cell(links.cell(start));
                        return new Account(where, links.cells(chain), walk.say(chain) + ": a contradiction");
                    });
                }
            });
        }
    }
}

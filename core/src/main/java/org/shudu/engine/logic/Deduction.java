package org.shudu.engine.logic;

import java.util.function.Supplier;

/** One use of a technique: the {@link Marks} that it places or eliminates, and why. */
public final class Deduction {
    /** The reasoning, for people. */
    public static final class Account {
        private final String where;
        private final int[] cells;
        private final String reason;

        /** The reason is a clause that ", so ..." can follow. */
        Account(String where, int[] cells, String reason) {
            this.where = where;
            this.cells = cells;
            this.reason = reason;
        }

        Account followedBy(String sequel) {
            return new Account(where, cells, reason + sequel);
        }

        /** Where to look, such as "row 3". */
        public String where() {
            return where;
        }

        /** The cells of the pattern, perhaps with repeats. */
        public int[] cells() {
            return cells;
        }
    }

    private final int score;
    private final int[] placements;
    private final int[] eliminations;
    private final Supplier<Account> account;

    private Deduction(int score, int[] placements, int[] eliminations, Supplier<Account> account) {
        this.score = score;
        this.placements = placements;
        this.eliminations = eliminations;
        this.account = account;
    }

    static Deduction placing(int score, int cell, int digit, Supplier<Account> account) {
        return new Deduction(score, new int[] {Marks.of(cell, digit)}, Marks.NONE, account);
    }

    static Deduction eliminating(int score, Marks marks, Supplier<Account> account) {
        return new Deduction(score, Marks.NONE, marks.toArray(), account);
    }

    /** The difficulty, in tenths. */
    public int score() {
        return score;
    }

    /** The marks that are true. */
    public int[] placements() {
        return placements;
    }

    /** The marks that are false. */
    public int[] eliminations() {
        return eliminations;
    }

    /** Works out the reasoning, which a rating never needs. Ask before the board changes. */
    public Account account() {
        return account.get();
    }

    /** The account as a whole sentence, with its conclusion. */
    public String sentence(Account told, Board board) {
        String conclusion =
                placements.length > 0 ? board.words.placed(placements[0]) : board.words.eliminated(eliminations);
        return told.reason + ", so " + conclusion + ".";
    }
}

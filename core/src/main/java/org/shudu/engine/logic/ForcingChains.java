package org.shudu.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.shudu.engine.Candidates;
import org.shudu.engine.logic.Consequences.Reach;
import org.shudu.engine.logic.Deduction.Account;

/**
 * Whatever follows from every one of some cases is true. The cases are the candidates of a cell, or the places of a
 * digit in a house; dynamic chains also take a candidate as true and as false, and use contradictions.
 */
public final class ForcingChains implements Finder {
    private final Reach reach;

    private ForcingChains(Reach reach) {
        this.reach = reach;
    }

    /** Each case leads along single links. */
    public static ForcingChains multiple() {
        return new ForcingChains(Reach.LINKS);
    }

    /** Each case builds on all that it has shown. */
    public static ForcingChains dynamic() {
        return new ForcingChains(Reach.DYNAMIC);
    }

    @Override
    public void search(Board board, int score, Finds finds) {
        Links links = board.links();
        Cases cases = new Cases(links, score, finds);
        if (reach == Reach.DYNAMIC) {
            // First, since what they find lets the rest be cut short.
            new Contradiction(reach).search(board, score, finds);
            for (int claim = 0; claim < links.count; claim += 2) {
                int cell = links.cell(claim);
                if (board.count(cell) > 2) {
                    cases.compare(new int[] {claim, Links.not(claim)}, () -> board.words.cell(cell));
                }
            }
        }
        for (int cell = 0; cell < board.candidates.length; cell++) {
            searchCell(links, cell, cases);
        }
        for (int house = 0; house < board.open.length; house++) {
            for (int digit = 1; digit <= board.size; digit++) {
                searchHouse(links, house, digit, cases);
            }
        }
    }

    private static void searchCell(Links links, int cell, Cases cases) {
        int[] claims = Candidates.list(links.board.candidates[cell]).stream()
                .mapToInt(digit -> links.claim(cell, digit))
                .toArray();
        cases.compare(claims, () -> links.board.words.cell(cell));
    }

    private static void searchHouse(Links links, int house, int digit, Cases cases) {
        int[] claims = links.board.layout.cellsAt(house, links.board.places(house, digit));
        Arrays.setAll(claims, index -> links.claim(claims[index], digit));
        cases.compare(claims, () -> "the " + digit + " of " + links.board.words.house(house));
    }

    private final class Cases {
        private final Links links;
        private final int score;
        private final Finds finds;
        private final List<Consequences> branches = new ArrayList<>();

        Cases(Links links, int score, Finds finds) {
            this.links = links;
            this.score = score;
            this.finds = finds;
        }

        /** Offers what follows from all these claims, of which one is true. */
        void compare(int[] claims, Supplier<String> subject) {
            if (claims.length < 2) {
                return;
            }
            follow(claims);
            Consequences first = branches.get(0);
            for (int index = 0; index < first.count(); index++) {
                int goal = first.get(index);
                int least = leastLength(goal, claims.length);
                if (least > 0 && Links.wanted(finds, score, least)) {
                    int length = 0;
                    for (int branch = 0; branch < claims.length; branch++) {
                        length += branches.get(branch).proofLength(goal);
                    }
                    links.offer(finds, score, length, goal, () -> account(claims, goal, subject.get()));
                }
            }
        }

        private void follow(int[] claims) {
            for (int branch = 0; branch < claims.length; branch++) {
                if (branch == branches.size()) {
                    branches.add(new Consequences(links, reach));
                }
                branches.get(branch).of(claims[branch]);
            }
        }

        /** A lower bound on the length of the whole proof, or 0 if some case does not reach the goal. */
        private int leastLength(int goal, int caseCount) {
            int sum = 0;
            for (int branch = 0; branch < caseCount; branch++) {
                int depth = branches.get(branch).depth(goal);
                if (depth == 0) {
                    return 0;
                }
                sum += depth;
            }
            return sum;
        }

        private Account account(int[] claims, int goal, String subject) {
            follow(claims);
            List<Consequences> used = branches.subList(0, claims.length);
            List<String> told = used.stream().map(branch -> branch.say(goal)).toList();
            int[] proof = used.stream()
                    .flatMapToInt(branch -> IntStream.of(branch.proof(goal)))
                    .toArray();
            return new Account(
                    subject,
                    links.cells(proof),
                    "Take each case for " + subject + ": " + String.join("; ", told) + "; every case agrees");
        }
    }
}

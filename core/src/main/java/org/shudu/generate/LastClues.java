package org.shudu.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.shudu.problem.Candidates;

/**
 * Finds each clue that would make a draft proper, which is a candidate that occurs in exactly one of its solutions. A draft
 * with few solutions has them all listed. In another, each candidate is tried, but every solution that turns up on the way
 * is tallied, and a candidate that has been seen in two needs no trial.
 */
final class LastClues {
    /** Some givens, which may take their last clue in any blank cell from the first on. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Draft(byte[] givens, int firstCell) {}

    private static final int FEW_SOLUTIONS = 48;

    /** So many drafts keep the lanes full, where a solution then costs less than listing it. Their lists are half as long. */
    private static final int MANY_DRAFTS = 150;

    /** So many rounds try a sample of the candidates, for the solutions that they bring. */
    private static final int SAMPLES = 2;

    /** A sample takes one candidate from every so many cells. */
    private static final int STRIDE = 2;

    /** A round lasts as long as its slowest lane, so a sample pays only if the trials would fill the lanes many times. */
    private static final int WORTH_SAMPLING = 2500;

    private final Draft draft;
    private final int[] untried;
    private final int[] once;
    private final int[] twice;
    private final int[] found;

    /** Solutions with different hash codes differ. One that is skipped in error only costs a trial. */
    private int[] tallied = new int[2 * FEW_SOLUTIONS];

    private int tallies;

    private LastClues(Draft draft, int few, DraftCounter counter) {
        this.draft = draft;
        untried = counter.candidates(draft.givens());
        once = new int[untried.length];
        twice = new int[untried.length];
        found = new int[untried.length];
        List<byte[]> solutions = counter.solutions(untried.clone(), few);
        solutions.forEach(solution -> tally(solution, Arrays.hashCode(solution)));
        boolean listed = solutions.size() < few;
        for (int cell = 0; cell < untried.length; cell++) {
            boolean free = cell >= draft.firstCell() && draft.givens()[cell] == 0;
            found[cell] = free && listed ? once[cell] & ~twice[cell] : 0;
            untried[cell] = free && !listed ? untried[cell] : 0;
        }
    }

    /** The proper puzzles that one more clue makes of some drafts: by draft, then cell, then digit. */
    static List<byte[]> complete(List<Draft> drafts, DraftCounter counter) {
        return completeEach(drafts, counter).stream().flatMap(List::stream).toList();
    }

    /** The same, with a list for each draft. */
    static List<List<byte[]>> completeEach(List<Draft> drafts, DraftCounter counter) {
        int few = drafts.size() < MANY_DRAFTS ? FEW_SOLUTIONS : FEW_SOLUTIONS / 2;
        List<LastClues> searches =
                drafts.stream().map(draft -> new LastClues(draft, few, counter)).toList();
        int fewest = counter.hasLanes() ? WORTH_SAMPLING : 0;
        for (int round = 0;
                round < SAMPLES
                        && searches.stream().mapToInt(LastClues::trialsLeft).sum() > fewest;
                round++) {
            runRound(searches, round, counter);
        }
        runRound(searches, SAMPLES, counter);
        return searches.stream().map(LastClues::puzzles).toList();
    }

    private List<byte[]> puzzles() {
        List<byte[]> puzzles = new ArrayList<>();
        for (int cell = 0; cell < found.length; cell++) {
            for (int digits = found[cell]; digits != 0; digits &= digits - 1) {
                puzzles.add(with(cell, digits));
            }
        }
        return puzzles;
    }

    private record Trial(LastClues search, int cell) {}

    private static void runRound(List<LastClues> searches, int round, DraftCounter counter) {
        boolean last = round == SAMPLES;
        List<Trial> trials = new ArrayList<>();
        List<byte[]> grids = new ArrayList<>();
        for (LastClues search : searches) {
            for (int cell = last ? 0 : round % STRIDE; cell < search.untried.length; cell += last ? 1 : STRIDE) {
                int open = search.untried[cell] & ~search.twice[cell];
                int digits = last ? open : Integer.highestOneBit(open);
                for (search.untried[cell] &= ~digits; digits != 0; digits &= digits - 1) {
                    trials.add(new Trial(search, cell));
                    grids.add(search.with(cell, digits));
                }
            }
        }
        ObjIntConsumer<byte[]> witness =
                (solution, index) -> trials.get(index).search().tallyIfNew(solution);
        int[] counts = counter.counts(grids, 2, last ? null : witness);
        for (int index = 0; index < counts.length; index++) {
            if (counts[index] == 1) {
                Trial trial = trials.get(index);
                trial.search().found[trial.cell()] |= Candidates.only(grids.get(index)[trial.cell()]);
            }
        }
    }

    private int trialsLeft() {
        int trials = 0;
        for (int cell = 0; cell < untried.length; cell++) {
            trials += Integer.bitCount(untried[cell] & ~twice[cell]);
        }
        return trials;
    }

    /** The draft with the lowest of some digits in a cell. */
    private byte[] with(int cell, int digits) {
        byte[] givens = draft.givens().clone();
        givens[cell] = (byte) Candidates.lowest(digits);
        return givens;
    }

    private void tallyIfNew(byte[] solution) {
        int hash = Arrays.hashCode(solution);
        for (int index = 0; index < tallies; index++) {
            if (tallied[index] == hash) {
                return;
            }
        }
        tally(solution, hash);
    }

    private void tally(byte[] solution, int hash) {
        tallied = tallies == tallied.length ? Arrays.copyOf(tallied, 2 * tallies) : tallied;
        tallied[tallies++] = hash;
        for (int cell = 0; cell < solution.length; cell++) {
            int digit = Candidates.only(solution[cell]);
            twice[cell] |= once[cell] & digit;
            once[cell] |= digit;
        }
    }
}

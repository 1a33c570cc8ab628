package org.shudu.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Technique;
import org.shudu.UnmetRecipeException;
import org.shudu.explain.Reasoner;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.Techniques;
import org.shudu.problem.compile.CompiledPuzzle;
import org.shudu.rules.Regions;
import org.shudu.runtime.Meter;
import org.shudu.solve.Engines;

/**
 * All the 4x4 puzzles that meet a plan, for when random attempts find none. It goes through every solution and every set of
 * its cells, so that a no is a proof. A set of cells has a bit for each, in reading order.
 */
final class FourByFours {
    /** So many failures in a row take about as long as going through them all. */
    static final int ATTEMPTS_FIRST = 500;

    /** Likewise for what can be proved of killers. */
    static final int KILLERS_FIRST = 20;

    private static final int SIDE = 4;
    private static final int CELLS = SIDE * SIDE;
    private static final int FULL = (1 << CELLS) - 1;

    /** More givens never make a puzzle harder that these solve. */
    private static final Set<Technique> SINGLES =
            Set.of(Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE);

    private record Match(CompiledPuzzle solved, int cells) {}

    private final Engines engines;
    private final RecipePlan plan;
    private final Meter meter;
    private final List<Match> matches = new ArrayList<>();

    /** The sets of cells that the plan's clues, symmetry and pattern allow. */
    private final boolean[] fits = new boolean[FULL];

    /** Where no rule minds the digits, a solution with 1 2 3 4 on top stands for its 24 renamings. */
    private final List<int[]> renamings;

    private long dealt;

    private FourByFours(Engines engines, RecipePlan plan, Meter meter) {
        this.engines = engines;
        this.plan = plan;
        this.meter = meter;
        boolean renames = plan.recipe.blank.rules().stream().allMatch(Regions.class::isInstance);
        renamings = new ArrayList<>(renames ? renamings() : renamings().subList(0, 1));
        int pattern = plan.recipe.pattern == null
                ? -1
                : IntStream.of(plan.blank.problem().geometry().numbers(plan.recipe.pattern))
                        .map(cell -> 1 << cell)
                        .sum();
        for (int cells = 0; cells < FULL; cells++) {
            fits[cells] = fits(cells) && (pattern < 0 || cells == pattern);
        }
    }

    /** Finds them all. The plan must be no killer, since there are too many ways to cut cages. */
    static FourByFours census(Engines engines, RecipePlan plan, long seed, Meter meter) {
        FourByFours census = new FourByFours(engines, plan, meter);
        for (CompiledPuzzle blank : census.blanks()) {
            BoardLayout layout = BoardLayout.of(blank.problem());
            List<byte[]> solutions = census.solutions(blank);
            census.unlike(solutions)
                    .forEach(solution -> census.sift(blank, layout, solution, ambiguous(solution, solutions)));
        }
        Random random = new Random(seed);
        Collections.shuffle(census.renamings, random);
        Collections.shuffle(census.matches, random);
        census.matches.sort(Comparator.comparingInt(match -> Integer.bitCount(match.cells())));
        return census;
    }

    /** Refuses a killer that no cages can save: its rules have no grid, or its givens alone make it too easy. */
    static void checkKiller(Engines engines, RecipePlan plan, Meter meter) {
        FourByFours all = new FourByFours(engines, plan, meter);
        int[] fitting =
                IntStream.range(0, FULL).filter(cells -> all.fits[cells]).toArray();
        for (CompiledPuzzle blank : all.blanks()) {
            for (byte[] solution : all.unlike(all.solutions(blank))) {
                HiddenSingles singles = new HiddenSingles(blank.problem().houses(), solution);
                if (!all.needsMoreThanHiddenSingles() || !IntStream.of(fitting).allMatch(singles::solve)) {
                    return;
                }
            }
        }
        throw new UnmetRecipeException(Message.of("recipe.no-4x4-killer"));
    }

    /** Whether a plan is for a 4x4 grid. */
    static boolean covers(RecipePlan plan) {
        return plan.recipe
                .blank
                .layout()
                .shape()
                .filter(shape -> shape.size() == SIDE)
                .isPresent();
    }

    private List<byte[]> solutions(CompiledPuzzle blank) {
        return engines.search(blank).find(blank.problem().candidates(), FULL, meter);
    }

    /** Those that are no renaming of another. */
    private List<byte[]> unlike(List<byte[]> solutions) {
        return solutions.stream()
                .filter(solution -> renamings.size() == 1 || (solution[0] == 1 && solution[1] == 2 && solution[2] == 3))
                .sorted(Arrays::compare)
                .toList();
    }

    private boolean needsMoreThanHiddenSingles() {
        return plan.difficulty.floor() > HiddenSingles.HIGHEST_SCORE;
    }

    /** A puzzle that has not been dealt yet. */
    Puzzle next() {
        if (dealt == (long) matches.size() * renamings.size()) {
            throw new UnmetRecipeException(
                    dealt == 0 ? Message.of("recipe.no-4x4") : Message.of("recipe.no-more-4x4", dealt));
        }
        int index = (int) (dealt % matches.size());
        int[] names = renamings.get((int) ((dealt++ / matches.size() + index) % renamings.size()));
        Match match = matches.get(index);
        byte[] givens = givens(match.solved().problem().givens(), match.cells());
        for (int cell = 0; cell < CELLS; cell++) {
            givens[cell] = (byte) names[givens[cell]];
        }
        return match.solved().withGivens(givens).puzzle();
    }

    /** Each takes a blank to a blank. The first changes nothing. */
    private static List<int[]> renamings() {
        return IntStream.range(0, 1 << 8)
                .mapToObj(code ->
                        new int[] {0, 1 + (code >> 6), 1 + (code >> 4 & 3), 1 + (code >> 2 & 3), 1 + (code & 3)})
                .filter(names -> IntStream.of(names).distinct().count() == names.length)
                .toList();
    }

    private List<CompiledPuzzle> blanks() {
        Puzzle blank = plan.recipe.blank;
        if (!plan.recipe.jigsaw) {
            return List.of(plan.blank);
        }
        Puzzle boxless = Puzzle.empty(Layout.of(new Shape(1, SIDE))).withRules(blank.rules());
        return Tetrominoes.tilings().stream()
                .filter(regions -> !blank.regions().containsAll(regions))
                .map(regions -> CompiledPuzzle.of(boxless.with(new Regions(regions))))
                .toList();
    }

    private boolean fits(int cells) {
        for (int[] group : plan.groups) {
            for (int cell : group) {
                if ((cells >> cell & 1) != (cells >> group[0] & 1)) {
                    return false;
                }
            }
        }
        return Integer.bitCount(cells) >= plan.recipe.fewestClues && Integer.bitCount(cells) <= plan.recipe.mostClues;
    }

    /** The sets of cells in which another solution agrees with this one. */
    private static boolean[] ambiguous(byte[] solution, List<byte[]> solutions) {
        boolean[] ambiguous = new boolean[FULL + 1];
        for (byte[] other : solutions) {
            int same = 0;
            for (int cell = 0; cell < CELLS; cell++) {
                same |= other[cell] == solution[cell] ? 1 << cell : 0;
            }
            ambiguous[same] = same != FULL;
        }
        for (int cells = FULL; cells > 0; cells--) {
            for (int rest = ambiguous[cells] ? cells : 0; rest != 0; rest &= rest - 1) {
                ambiguous[cells ^ Integer.lowestOneBit(rest)] = true;
            }
        }
        return ambiguous;
    }

    /** Minimal puzzles are rated even if they do not fit, since one that is too easy settles all that hold it. */
    private void sift(CompiledPuzzle blank, BoardLayout layout, byte[] solution, boolean[] ambiguous) {
        meter.check();
        CompiledPuzzle solved = blank.withGivens(solution);
        HiddenSingles singles = new HiddenSingles(blank.problem().houses(), solution);
        boolean[] tooEasy = new boolean[FULL];
        for (int cells = 0; cells < FULL; cells++) {
            boolean isMinimal = true;
            for (int rest = ambiguous[cells] ? 0 : cells; rest != 0 && !tooEasy[cells]; rest &= rest - 1) {
                isMinimal &= ambiguous[cells ^ Integer.lowestOneBit(rest)];
                tooEasy[cells] = tooEasy[cells ^ Integer.lowestOneBit(rest)];
            }
            if (ambiguous[cells] || tooEasy[cells] || !(fits[cells] || isMinimal)) {
                continue;
            }
            if (needsMoreThanHiddenSingles() && singles.solve(cells)) {
                tooEasy[cells] = true;
                continue;
            }
            Reasoner reasoner = new Reasoner(
                    blank.problem().withGivens(givens(solution, cells)),
                    layout,
                    plan.techniques,
                    plan.difficulty.ceiling(),
                    meter);
            if (plan.difficulty.asksAnything() && !plan.difficulty.accepts(reasoner)) {
                tooEasy[cells] = isTooEasy(reasoner);
            } else if (fits[cells]) {
                matches.add(new Match(solved, cells));
            }
        }
    }

    /** Whether a puzzle that missed the difficulty would miss it with any more givens too. */
    private boolean isTooEasy(Reasoner reasoner) {
        Technique wanted = plan.recipe.technique;
        return reasoner.board().isSolved()
                && SINGLES.containsAll(reasoner.soFar().techniques())
                && (wanted == null || Techniques.score(wanted) > reasoner.score());
    }

    private static byte[] givens(byte[] solution, int cells) {
        byte[] givens = new byte[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            givens[cell] = (cells >> cell & 1) == 0 ? 0 : solution[cell];
        }
        return givens;
    }
}

package org.shudu;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.shudu.explain.Reasoner;
import org.shudu.explain.Repertoire;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.BoardLayout;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.Deduction;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.problem.Candidates;
import org.shudu.problem.Problem;
import org.shudu.problem.compile.PuzzleCompiler;
import org.shudu.runtime.Meter;
import org.shudu.testing.PublicData;

/** Holds each technique to its cases in Bernhard Hobiger's HoDoKu regression library. */
class TechniquesTest {
    /** Cases whose step is one deduction of ours. */
    private static final Map<String, Technique> WHOLE = Map.ofEntries(
            entry("0000", Technique.FULL_HOUSE),
            entry("0002", Technique.HIDDEN_SINGLE),
            entry("0003", Technique.NAKED_SINGLE),
            entry("0100", Technique.POINTING),
            entry("0101", Technique.CLAIMING),
            entry("0200", Technique.NAKED_PAIR),
            entry("0201", Technique.NAKED_TRIPLE),
            entry("0202", Technique.NAKED_QUAD),
            entry("0210", Technique.HIDDEN_PAIR),
            entry("0211", Technique.HIDDEN_TRIPLE),
            entry("0212", Technique.HIDDEN_QUAD),
            entry("0300", Technique.X_WING),
            entry("0301", Technique.SWORDFISH),
            entry("0302", Technique.JELLYFISH),
            entry("0600", Technique.UNIQUE_RECTANGLE),
            entry("0601", Technique.UNIQUE_RECTANGLE),
            entry("0603", Technique.UNIQUE_RECTANGLE),
            entry("0604", Technique.UNIQUE_RECTANGLE),
            entry("0610", Technique.BUG),
            entry("0800", Technique.XY_WING),
            entry("0801", Technique.XYZ_WING));

    /** Cases whose step takes several of ours: a subset in two houses, or a chain for each candidate. */
    private static final Map<String, Technique> IN_PARTS = Map.ofEntries(
            entry("0110", Technique.NAKED_PAIR),
            entry("0111", Technique.NAKED_TRIPLE),
            entry("0400", Technique.X_CHAIN),
            entry("0401", Technique.X_CHAIN),
            entry("0402", Technique.NISHIO),
            entry("0403", Technique.X_CHAIN),
            entry("0602", Technique.UNIQUE_RECTANGLE),
            entry("0701", Technique.X_CHAIN),
            entry("0702", Technique.CHAIN),
            entry("0703", Technique.CHAIN),
            entry("0706", Technique.CHAIN),
            entry("0707", Technique.CHAIN),
            entry("0708", Technique.CHAIN));

    /** The reasoner stops at the first technique that cannot beat what it has, and a level is a range of scores. */
    @Test
    void techniquesStandInOrderOfRatingAndLevel() {
        assertThat(classic())
                .isSortedAccordingTo(Comparator.comparingDouble(Technique::rating))
                .isSortedAccordingTo(Comparator.comparing(Technique::level));
    }

    @Test
    void eachTechniqueFindsTheExpectedStep() throws IOException {
        List<String> missed = new ArrayList<>();
        int checked = 0;
        for (String[] fields : cases()) {
            String code = fields[1].split("-")[0];
            Technique technique = WHOLE.getOrDefault(code, IN_PARTS.get(code));
            // Variant 2 of a rectangle lacks some of its candidates, which is sound only if givens are told from
            // entries.
            if (technique != null && !fields[1].matches("060.-2")) {
                checked++;
                if (!meets(fields, findAll(technique, board(fields)), WHOLE.containsKey(code))) {
                    missed.add(String.join(":", fields));
                }
            }
        }
        assertThat(missed).isEmpty();
        assertThat(checked).isGreaterThan(600);
    }

    @Test
    void nothingThatAnyTechniqueFindsIsFalseAndPruningKeepsTheEasiest() throws IOException {
        List<String[]> cases = cases();
        int positions = 0;
        Map<Technique, Integer> checked = new EnumMap<>(Technique.class);
        for (int index = 0; index < cases.size(); index += 20) {
            Board board = board(cases.get(index));
            if (Shudu.create().solve(puzzle(cases.get(index))) instanceof Outcome.Unique unique) {
                positions++;
                for (Technique technique : classic()) {
                    if (technique == Technique.NESTED_FORCING_CHAINS) {
                        continue; // Too many to list. ForcingSearchTest takes each level in turn.
                    }
                    checked.merge(
                            technique,
                            checkAll(technique, board, unique.solution().digits()),
                            Integer::sum);
                }
            }
        }
        assertThat(positions).as("proper positions").isGreaterThan(50);
        checked.values().removeIf(deductions -> deductions > 0);
        assertThat(checked.keySet())
                .as("techniques that found nothing, for want of their rule")
                .containsExactly(Technique.CONSECUTIVE_CELL, Technique.CONSECUTIVE_PLACES);
    }

    /** Returns the number of deductions that it checked. */
    private static int checkAll(Technique technique, Board board, byte[] solution) {
        List<Deduction> all = findAll(technique, board);
        for (Deduction deduction : all) {
            assertThat(Arrays.stream(deduction.placements()).allMatch(mark -> isTrue(mark, solution))
                            && Arrays.stream(deduction.eliminations()).noneMatch(mark -> isTrue(mark, solution)))
                    .as(() -> deduction.explain(technique).sentence().toString())
                    .isTrue();
        }
        DeductionCollector pruned = DeductionCollector.upTo(Reasoner.ANY_SCORE);
        Repertoire.search(technique, board, pruned);
        assertThat(pruned.best() == null ? -1 : pruned.best().score())
                .isEqualTo(all.stream().mapToInt(Deduction::score).min().orElse(-1));
        return all.size();
    }

    private static List<Technique> classic() {
        return Repertoire.of(TechniqueSet.CLASSIC).stream()
                .map(TechniqueEntry::technique)
                .distinct()
                .toList();
    }

    private static boolean isTrue(int mark, byte[] solution) {
        return solution[CandidateSet.cell(mark)] == CandidateSet.digit(mark);
    }

    private static boolean meets(String[] fields, List<Deduction> found, boolean whole) {
        if (fields[1].endsWith("x")) {
            return found.isEmpty();
        }
        Set<String> expected =
                Set.copyOf(List.of((fields[5] + fields[6]).strip().split(" ")));
        List<Set<String>> steps = found.stream()
                .map(deduction -> spell(fields[5].isBlank() ? deduction.placements() : deduction.eliminations()))
                .toList();
        return whole
                ? steps.contains(expected)
                : steps.stream().flatMap(Set::stream).toList().containsAll(expected);
    }

    private static Set<String> spell(int[] marks) {
        return Arrays.stream(marks)
                .mapToObj(mark -> "" + CandidateSet.digit(mark) + (CandidateSet.cell(mark) / 9 + 1)
                        + (CandidateSet.cell(mark) % 9 + 1))
                .collect(Collectors.toSet());
    }

    private static List<Deduction> findAll(Technique technique, Board board) {
        List<Deduction> found = new ArrayList<>();
        Repertoire.search(technique, board, DeductionCollector.all(found::add));
        return found;
    }

    private static List<String[]> cases() throws IOException {
        return Files.readAllLines(PublicData.path("rated/hodoku-techniques.txt"), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.startsWith(":"))
                .map(line -> line.split(":", -1))
                .toList();
    }

    private static Puzzle puzzle(String[] fields) {
        Puzzle puzzle = Puzzle.parse(fields[3].replace("+", ""));
        for (String gone : fields[4].split(" ")) {
            if (!gone.isEmpty()) {
                Cell cell = new Cell(gone.charAt(1) - '0', gone.charAt(2) - '0');
                int left = puzzle.candidates()[puzzle.layout().indexOf(cell)] & ~Candidates.only(gone.charAt(0) - '0');
                puzzle = puzzle.withAllowed(cell, Candidates.list(left));
            }
        }
        return puzzle;
    }

    private static Board board(String[] fields) {
        Problem problem = PuzzleCompiler.compile(puzzle(fields));
        return new Board(problem, BoardLayout.of(problem), Meter.unlimited());
    }
}

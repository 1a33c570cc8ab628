package org.shudu.cli.command;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.shudu.Cell;
import org.shudu.Diagnosis;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.cli.output.Clashes;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.SimpleCommand;
import org.shudu.formats.Pictures;
import picocli.CommandLine.Command;

/** {@code shudu check}. */
@Command(
        header = "Say whether each puzzle is proper, and which givens are to blame or to spare.",
        description = {
            "The line format gives a verdict and then cells: 'clash' and the givens that do; 'impossible' and a minimal set of"
                    + " givens without a solution; 'multiple', where two solutions differ, and those two; or 'unique', the"
                    + " redundant givens, and the redundant rules. The status is 1 unless every puzzle is proper."
        },
        footer = {"  shudu check draft.txt", "  shudu check --format json drafts.txt"})
public final class CheckCommand extends SimpleCommand {
    private record Verdict(String status, List<String> details, String prose, Map<String, Object> fields)
            implements Reply {
        @Override
        public String line() {
            return status
                    + details.stream()
                            .map(detail -> "\t" + (detail.isEmpty() ? "-" : detail))
                            .collect(Collectors.joining());
        }

        @Override
        public Exit exit() {
            return status.equals("unique") ? Exit.OK : Exit.NEGATIVE;
        }
    }

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(
                List.of("solution", "second", "differences", "culprits", "redundant", "redundantRules"), false);
    }

    @Override
    protected List<Reply> answer(Context context, Puzzle puzzle) {
        Diagnosis diagnosis = context.alone().check(puzzle, context.budget());
        if (diagnosis instanceof Diagnosis.Clashing clashing) {
            return List.of(clash(clashing));
        } else if (diagnosis instanceof Diagnosis.Impossible impossible) {
            return List.of(impossible(puzzle, impossible.givens()));
        } else if (diagnosis instanceof Diagnosis.Ambiguous ambiguous) {
            return List.of(multiple(ambiguous));
        } else if (diagnosis instanceof Diagnosis.Proper proper) {
            return List.of(unique(puzzle, proper));
        }
        return List.of(Notice.stopped(((Diagnosis.Stopped) diagnosis).reason()));
    }

    private static Verdict clash(Diagnosis.Clashing clashing) {
        String pairs = clashing.clashes().stream()
                .map(clash -> clash.first() + "=" + clash.second())
                .collect(Collectors.joining(" "));
        return new Verdict(
                "clash",
                List.of(pairs),
                "No solution" + Clashes.suffix(clashing.clashes()) + ".",
                Clashes.fields(clashing.clashes()));
    }

    private static Verdict impossible(Puzzle puzzle, List<Cell> culprits) {
        Grid alone = Grid.empty(puzzle.shape());
        for (Cell cell : culprits) {
            alone = alone.with(cell, puzzle.givens().get(cell));
        }
        String prose = culprits.isEmpty()
                ? "No solution, even without the givens."
                : Pictures.of(alone) + "\nNo solution. These givens alone allow none, so one must change: "
                        + spaced(culprits) + ".";
        return new Verdict("impossible", List.of(spaced(culprits)), prose, Map.of("culprits", names(culprits)));
    }

    private static Verdict multiple(Diagnosis.Ambiguous ambiguous) {
        List<Cell> cells = ambiguous.differences();
        String first = ambiguous.first().toString();
        String second = ambiguous.second().toString();
        return new Verdict(
                "multiple",
                List.of(spaced(cells), first, second),
                Pictures.of(ambiguous.first()) + "\n\n" + Pictures.of(ambiguous.second())
                        + "\nSeveral solutions. These two differ at " + spaced(cells) + ".",
                Map.of("solution", first, "second", second, "differences", names(cells)));
    }

    private static Verdict unique(Puzzle puzzle, Diagnosis.Proper proper) {
        String givens = spaced(proper.redundantGivens());
        List<String> rules = proper.redundantRules().stream()
                .map(rule -> rule.describe(puzzle))
                .toList();
        String prose = "Exactly one solution."
                + (givens.isEmpty() ? " No given is redundant." : "\nAny one of these givens can go: " + givens + ".")
                + (rules.isEmpty() ? "" : "\nAny one of these rules can go: " + String.join("; ", rules) + ".");
        return new Verdict(
                "unique",
                List.of(givens, String.join("; ", rules)),
                prose,
                Map.of(
                        "solution",
                        proper.solution().toString(),
                        "redundant",
                        names(proper.redundantGivens()),
                        "redundantRules",
                        rules));
    }

    private static List<String> names(List<Cell> cells) {
        return cells.stream().map(Cell::toString).toList();
    }

    private static String spaced(List<Cell> cells) {
        return String.join(" ", names(cells));
    }
}

package org.shudu.cli.command;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Cell;
import org.shudu.OutOfReachException;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.StoppedException;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.run.Context;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.Replies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code shudu candidates}. */
@Command(
        header = "Show the digits that each open cell takes in some solution.",
        description =
                "With --counts, a count of 1 (starred in the grid format) marks a given that would make the puzzle unique.",
        footer = {
            "  shudu candidates draft.txt",
            "  shudu candidates --counts draft.txt",
            "  shudu candidates --counts --cell r5c5 --empty 9"
        })
public final class CandidatesCommand extends PuzzleCommand<Optional<List<CandidateReply>>> {
    @Option(names = "--counts", description = "Give each digit's exact number of solutions.")
    private boolean counts;

    private @Nullable Cell cell;

    @Option(names = "--cell", paramLabel = "CELL", description = "Look at one cell only, such as r1c2.")
    void setCell(String name) {
        try {
            cell = Cell.parse(name);
        } catch (IllegalArgumentException wrong) {
            throw Abort.usage("--cell: " + wrong.getMessage());
        }
    }

    @Override
    protected Printer.Layout layout() {
        return new Printer.Layout(List.of("cell", "digit", "count", "unique"), true);
    }

    @Override
    protected List<Optional<List<CandidateReply>>> prepare(Context context, List<Puzzle> puzzles) {
        return puzzles.stream().map(puzzle -> firstTry(context, puzzle)).toList();
    }

    private Optional<List<CandidateReply>> firstTry(Context context, Puzzle puzzle) {
        try {
            return isOffGrid(puzzle) ? Optional.empty() : Optional.of(find(context.alone(), puzzle, Context.FIRST_TRY));
        } catch (StoppedException | OutOfReachException later) {
            return Optional.empty();
        }
    }

    @Override
    protected void reply(Context context, Puzzle puzzle, Optional<List<CandidateReply>> firstTry, Replies replies) {
        if (isOffGrid(puzzle)) {
            replies.add(Notice.error(
                    cell + " is outside a grid of " + puzzle.shape().size() + " rows"));
            return;
        }
        try {
            List<CandidateReply> found =
                    firstTry.orElseGet(() -> find(context.shudu(), puzzle, context.watched(replies)));
            if (found.isEmpty()) {
                replies.add(whyNone(puzzle));
            } else if (context.format() == Printer.Format.GRID) {
                replies.add(cell == null && !counts ? CandidateTable.grid(puzzle, found) : CandidateTable.list(found));
            } else {
                found.forEach(replies::add);
            }
        } catch (StoppedException stopped) {
            replies.add(Notice.stopped(stopped.reason()));
        } catch (OutOfReachException refused) {
            replies.add(Notice.none(refused.getMessage() + "; leave out --counts"));
        }
    }

    private boolean isOffGrid(Puzzle puzzle) {
        return cell != null
                && Math.max(cell.row(), cell.column()) > puzzle.shape().size();
    }

    private List<Cell> cells(Puzzle puzzle) {
        return cell == null ? puzzle.shape().cells() : List.of(cell);
    }

    private List<CandidateReply> find(Shudu shudu, Puzzle puzzle, Budget budget) {
        if (counts) {
            return shudu.countCandidates(puzzle, cells(puzzle), budget).entrySet().stream()
                    .map(counted -> new CandidateReply(counted.getKey(), counted.getValue()))
                    .toList();
        }
        return shudu.candidates(puzzle, cells(puzzle), budget).stream()
                .map(candidate -> new CandidateReply(candidate, null))
                .toList();
    }

    private Notice whyNone(Puzzle puzzle) {
        if (cells(puzzle).stream().anyMatch(each -> puzzle.givens().get(each) == 0)) {
            return Notice.noSolution(puzzle.clashes());
        }
        return Notice.none(cell == null ? "every cell holds a given" : cell + " holds a given");
    }
}

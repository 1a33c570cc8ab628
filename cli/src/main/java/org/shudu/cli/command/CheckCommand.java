package org.shudu.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.answers.Answer;
import org.shudu.answers.CheckAnswer;
import org.shudu.answers.HunterAnswers;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.RunContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code shudu check}. */
@Command(
        header = "Say whether each puzzle has exactly one solution, or why not.",
        description = {
            "The line format gives a verdict and then its evidence:",
            "  clash       pairs of givens that clash",
            "  impossible  a minimal set of givens that has no solution",
            "  multiple    the cells where two solutions differ, and those solutions",
            "  unique      the redundant givens, and the redundant rules",
            "Rules that make a puzzle impossible are named on standard error, and in the other formats."
                    + " The status is 1 unless every puzzle is unique."
        },
        footer = {
            "  shudu check draft.txt",
            "  shudu check --format json drafts.txt",
            "  shudu check --unavoidable draft.txt"
        })
public final class CheckCommand extends PuzzleCommand {
    @Mixin
    private CheckLists lists = new CheckLists();

    @Override
    protected void checkOptions() {
        lists.check();
    }

    @Override
    protected AnswerSchema schema() {
        List<String> later = new ArrayList<>(CheckAnswer.LATER_FIELDS);
        later.addAll(lists.isUsed() ? HunterAnswers.FIELDS : List.of());
        return new AnswerSchema(CheckAnswer.FIELDS, lists.isUsed(), true, later);
    }

    @Override
    protected List<Answer> answer(RunContext context, Puzzle puzzle) {
        return lists.after(CheckAnswer.of(context.worker(), puzzle, context.budget()), context, puzzle);
    }
}

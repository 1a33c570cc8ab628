package org.shudu.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.answers.Answer;
import org.shudu.answers.Notice;
import org.shudu.answers.PuzzleAnswer;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.run.AnswerSink;
import org.shudu.cli.run.Inputs;
import org.shudu.cli.run.Pipeline;
import org.shudu.cli.run.PuzzleCommand;
import org.shudu.cli.run.RunContext;
import org.shudu.formats.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code shudu canonical}. */
@Command(
        header = "Give each puzzle's canonical form, which all its disguises share.",
        description = "The form is the smallest in text order, over renamed digits, moved rows and columns, and"
                + " transposition. It is for classic grids up to 9x9, with any number of solutions, and never changes.",
        footer = {
            "  shudu canonical puzzles.txt",
            "  shudu canonical --distinct puzzles.txt",
            "  shudu canonical --distinct all.txt --exclude test.txt -o train.txt"
        })
public final class CanonicalCommand extends PuzzleCommand {
    @Option(names = "--distinct", description = "Give the first puzzle of each form instead, as it was given.")
    private boolean distinct;

    @Option(
            names = "--exclude",
            paramLabel = "FILE",
            description = "With --distinct, also leave out the puzzles of FILE and their disguises. May be repeated.")
    private List<String> excluded = new ArrayList<>();

    private @Nullable MetForms seen;
    private long kept;
    private long dropped;

    @Override
    protected void checkOptions() {
        if (!distinct && !excluded.isEmpty()) {
            throw Abort.usage("exclude.alone");
        }
    }

    @Override
    protected AnswerSchema schema() {
        return AnswerSchema.PUZZLES;
    }

    @Override
    protected void prepareInputs(Inputs inputs, Shudu shudu) {
        seen = distinct ? new MetForms() : null;
        for (String file : excluded) {
            exclude(inputs.beside(List.of(file)), file, shudu, Objects.requireNonNull(seen));
        }
    }

    /** A puzzle that was passed over here could leak into the output, so any fault ends the run. */
    private static void exclude(Inputs inputs, String name, Shudu shudu, MetForms seen) {
        Pipeline.Work<Answer> forming = (puzzle, isFirst) -> PuzzleAnswer.canonical(shudu, puzzle);
        Pipeline.RecordReceiver<Answer> adding = (entry, warnings, answer) -> {
            warnings.forEach(inputs.console()::say);
            if (answer instanceof PuzzleAnswer form) {
                seen.add(form.puzzle());
            } else if (entry instanceof Entry.Bad bad) {
                throw Abort.usage("exclude.bad", name, bad.message());
            } else if (entry != null && answer instanceof Notice refusal) {
                throw Abort.usage(
                        "exclude.bad",
                        name,
                        CliMessages.about(entry.source(), Objects.requireNonNull(refusal.reason())));
            }
        };
        try (Pipeline<Answer> pipeline = new Pipeline<>(inputs::read, shudu.threads(), forming)) {
            pipeline.passAll(adding, () -> {});
        }
    }

    @Override
    protected List<Answer> answer(RunContext context, Puzzle puzzle) {
        return List.of(PuzzleAnswer.canonical(context.worker(), puzzle));
    }

    @Override
    protected void reply(RunContext context, Puzzle puzzle, List<Answer> prepared, AnswerSink answers) {
        if (seen == null || !(prepared.get(0) instanceof PuzzleAnswer form)) {
            super.reply(context, puzzle, prepared, answers);
        } else if (seen.add(form.puzzle())) {
            kept++;
            answers.add(new PuzzleAnswer(puzzle));
        } else {
            dropped++;
        }
    }

    @Override
    protected @Nullable Message summary(long records) {
        return distinct ? CliMessages.of("distinct.summary", records, kept, dropped) : null;
    }
}

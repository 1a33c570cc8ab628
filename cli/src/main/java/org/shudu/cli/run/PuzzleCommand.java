package org.shudu.cli.run;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.answers.Answer;
import org.shudu.answers.Notice;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.AnswerSchema;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.OutputFormat;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.ProgressDisplay;
import org.shudu.formats.Entry;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A command that answers each puzzle of its input, while other threads answer other puzzles. Reading, threads, order,
 * formats and the exit status are handled here.
 */
public abstract class PuzzleCommand implements Subcommand {
    /** Roughly what the largest kind of answer takes, which is a step. */
    private static final long ANSWER_BYTES = 1000;

    @Mixin
    private InputOptions input = new InputOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Option(
            names = "--keep-columns",
            order = 33,
            description = "In json and csv, keep the input's other columns after the results.")
    private boolean keepsColumns;

    /** Sets the inputs and {@code -o}, in place of the parser. */
    public final void setFiles(List<String> inputs, String outputFile) {
        input.setArguments(inputs);
        output.setFile(outputFile);
    }

    /** Refuses bad options, before anything is read or written. */
    protected void checkOptions() {}

    /** The fields of this command's answers. */
    protected abstract AnswerSchema schema();

    /** Answers those of many puzzles that take no time to speak of, and gives null for each of the others. */
    protected List<@Nullable List<Answer>> answerQuickly(RunContext context, List<Puzzle> puzzles) {
        return Collections.nCopies(puzzles.size(), null);
    }

    /** Does the same, for a command that also needs what a record says beside its puzzle. */
    protected List<@Nullable List<Answer>> answerRecordsQuickly(RunContext context, List<Entry.Good> records) {
        return answerQuickly(context, Pipeline.puzzlesOf(records));
    }

    /** How many puzzles {@link #answerQuickly} needs at once to work well, however long they take. */
    protected int shortestChunk() {
        return 1;
    }

    /** Answers one puzzle, with {@link RunContext#worker}. */
    protected abstract List<Answer> answer(RunContext context, Puzzle puzzle);

    /** What a worker prepares for a puzzle. */
    List<Answer> prepare(RunContext context, Puzzle puzzle, boolean isFirst) {
        return answer(context, puzzle);
    }

    /** What the writing thread makes of that. */
    protected void reply(RunContext context, Puzzle puzzle, List<Answer> prepared, AnswerSink answers) {
        for (int index = 0; index < prepared.size(); index++) {
            answers.add(prepared.get(index));
        }
    }

    /** Lets a command change how its inputs are read, or read others beside them, before anything is written. */
    protected void prepareInputs(Inputs inputs, Shudu shudu) {}

    /** Reads the records, on a thread of its own. */
    protected void read(Inputs inputs, Inputs.Sink sink) {
        inputs.read(sink);
    }

    /** What so many records came to, for a person who is watching; usually nothing. */
    protected @Nullable Message summary(long records) {
        return null;
    }

    /** What writes the answers. */
    protected Printer printer(OutputOptions options, Destination destination, Console console) {
        return Printer.of(options.format(console), schema(), destination, console.locale(), keepsColumns);
    }

    /** The options that say how to compute. */
    protected final EngineOptions engine() {
        return engine;
    }

    @Override
    public final Exit run(Console console) {
        checkOptions();
        Shudu shudu = engine.shudu(console);
        Inputs inputs = input.open(console, engine);
        boolean hasFields = List.of(OutputFormat.JSON, OutputFormat.CSV).contains(output.format(console));
        if (hasFields) {
            inputs.keepEnglishNames();
        }
        if (keepsColumns) {
            if (!hasFields) {
                throw Abort.usage("keep.format");
            }
            inputs.setOptions(inputs.options().withColumnsKept(true));
        }
        prepareInputs(inputs, shudu);
        try (ProgressDisplay progress = new ProgressDisplay(console);
                Destination destination = output.open(console, inputs.files())) {
            RunContext context = new RunContext(
                    shudu, shudu.withThreads(1), engine.budget(), console, progress, output.format(console));
            Printer printer = printer(output, destination, console);
            try (Pipeline<List<Answer>> pipeline =
                    new Pipeline<>(sink -> read(inputs, sink), shudu.threads(), new Answering(context))) {
                new AnswerWriter(context, printer, destination).drain(pipeline, inputs);
            }
            printer.finish();
            if (!printer.hasOutput()) {
                return Exit.BAD_INPUT;
            }
            inputs.commit(destination);
            Message summary = engine.isVerbose() || console.errorIsTerminal() ? summary(printer.record()) : null;
            if (summary != null) {
                console.say(summary);
            }
            return printer.exit();
        }
    }

    /** The work of the threads that answer. */
    private final class Answering implements Pipeline.Work<List<Answer>> {
        private final RunContext context;
        private final AtomicInteger busy = new AtomicInteger();

        Answering(RunContext context) {
            this.context = context;
        }

        @Override
        public List<@Nullable List<Answer>> quickPassOfRecords(List<Entry.Good> records) {
            return answerRecordsQuickly(context, records);
        }

        @Override
        public List<Answer> answer(Puzzle puzzle, boolean isFirst) {
            try {
                return prepare(busy.getAndIncrement() == 0 ? context.withAllThreads() : context, puzzle, isFirst);
            } finally {
                busy.decrementAndGet();
            }
        }

        @Override
        public int shortestChunk() {
            return PuzzleCommand.this.shortestChunk();
        }

        @Override
        public long bytes(List<Answer> result) {
            // The bound on records is a bound on their first answers too.
            return ANSWER_BYTES * Math.max(0, result.size() - 1);
        }
    }

    /** The work of the thread that writes. */
    private final class AnswerWriter implements Pipeline.RecordReceiver<List<Answer>> {
        private final RunContext context;
        private final Printer printer;
        private final Destination destination;

        AnswerWriter(RunContext context, Printer printer, Destination destination) {
            this.context = context;
            this.printer = printer;
            this.destination = destination;
        }

        void drain(Pipeline<List<Answer>> pipeline, Inputs inputs) {
            while (pipeline.passNext(this)) {
                destination.flush();
                if (!inputs.isTyped()) {
                    context.progress().show(printer.record(), "puzzles", inputs.fraction(printer.record()));
                }
            }
        }

        @Override
        public void accept(@Nullable Entry entry, List<String> warnings, @Nullable List<Answer> prepared) {
            for (int index = 0; index < warnings.size(); index++) {
                say(Message.verbatim(warnings.get(index)));
            }

            if (entry instanceof Entry.Good good) {
                printer.startRecord(warnings);
                reply(context, good.puzzle(), Objects.requireNonNull(prepared), new AnswerSink() {
                    @Override
                    public void add(Answer answer) {
                        if (answer instanceof Notice notice && notice.reason() != null) {
                            say(CliMessages.about(good.source(), notice.reason()));
                        } else if (context.format() == OutputFormat.LINE && answer.footnote() != null) {
                            say(CliMessages.about(good.source(), answer.footnote()));
                        }
                        printer.print(good, answer);
                    }

                    @Override
                    public void flush() {
                        destination.flush();
                    }
                });
            } else if (entry instanceof Entry.Bad bad) {
                printer.startRecord(warnings);
                Message problem = Message.verbatim(bad.message());
                say(problem);
                printer.print(bad, Notice.error(problem));
            }
        }

        /** On a terminal, a message must follow the results before it. */
        private void say(Message message) {
            destination.flush();
            context.console().say(message);
        }
    }
}

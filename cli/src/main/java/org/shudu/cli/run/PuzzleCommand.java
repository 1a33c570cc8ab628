package org.shudu.cli.run;

import java.util.Iterator;
import java.util.List;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Printer;
import org.shudu.cli.output.ProgressDisplay;
import org.shudu.cli.output.Reply;
import org.shudu.formats.Entry;
import picocli.CommandLine.Mixin;

/**
 * A command that answers each puzzle of its input. It says what to work out and how to word it; reading, threads, order,
 * formats and the exit status are handled here.
 *
 * @param <T> what the workers find out about one puzzle
 */
public abstract class PuzzleCommand<T> implements Subcommand {
    @Mixin
    private InputOptions input = new InputOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    /** The fields of this command's replies. */
    protected abstract Printer.Layout layout();

    /** Works on a chunk of puzzles, beside other workers, and returns one result for each. */
    protected abstract List<T> prepare(Context context, List<Puzzle> puzzles);

    /** Replies to one puzzle, in input order. Work that streams, or that needs every core, belongs here. */
    protected abstract void reply(Context context, Puzzle puzzle, T prepared, Replies replies);

    /** What writes the replies. */
    protected Printer printer(OutputOptions options, Destination destination, Console console) {
        return Printer.of(options.format(console), layout(), destination);
    }

    /** The options that say how to compute. */
    protected final EngineOptions engine() {
        return engine;
    }

    @Override
    public final Exit run(Console console) {
        Shudu shudu = engine.shudu(console);
        Inputs inputs = input.open(console, engine.notes(console));
        try (ProgressDisplay progress = new ProgressDisplay(console);
                Destination destination = output.open(console, inputs.files())) {
            Context context = new Context(
                    shudu, shudu.withThreads(1), engine.budget(), console, progress, output.format(console));
            Printer printer = printer(output, destination, console);
            try (Pipeline<T> pipeline = new Pipeline<>(inputs, shudu.threads(), puzzles -> prepare(context, puzzles))) {
                new Writing(context, printer, destination).drain(pipeline, inputs.isTyped());
            }
            printer.finish();
            if (!printer.hasOutput()) {
                return Exit.BAD_INPUT;
            }
            destination.commit();
            return printer.exit();
        }
    }

    /** The work of the thread that writes. */
    private final class Writing {
        private final Context context;
        private final Printer printer;
        private final Destination destination;
        private double share;

        Writing(Context context, Printer printer, Destination destination) {
            this.context = context;
            this.printer = printer;
            this.destination = destination;
        }

        void drain(Pipeline<T> pipeline, boolean typed) {
            Runnable idle = () -> {
                destination.flush();
                if (!typed) {
                    context.progress().show(printer.record(), "puzzles", printer.record() * share);
                }
            };
            for (Pipeline.Chunk<T> chunk = pipeline.next(idle); chunk != null; chunk = pipeline.next(idle)) {
                Iterator<T> answers = chunk.answers().iterator();
                for (Entry entry : chunk.entries()) {
                    write(entry, answers);
                }
                share = chunk.share();
                idle.run();
            }
        }

        private void write(Entry entry, Iterator<T> answers) {
            if (Thread.currentThread().isInterrupted()) {
                throw Abort.interrupted();
            }
            printer.startRecord();
            if (entry instanceof Entry.Good good) {
                reply(context, good.puzzle(), answers.next(), new Replies() {
                    @Override
                    public void add(Reply reply) {
                        if (reply instanceof Notice notice && notice.reason() != null) {
                            say(entry.source().name() + ":" + entry.source().line() + ": " + notice.reason());
                        }
                        printer.print(entry, reply);
                    }

                    @Override
                    public void flush() {
                        destination.flush();
                    }
                });
            } else if (entry instanceof Entry.Bad bad) {
                say(bad.message());
                printer.print(entry, Notice.error(bad.message()));
            }
        }

        /** On a terminal, a message must follow the results before it. */
        private void say(String message) {
            destination.flush();
            context.console().say(message);
        }
    }
}

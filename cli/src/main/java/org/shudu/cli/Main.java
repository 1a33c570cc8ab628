package org.shudu.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.Shudu;
import org.shudu.answers.Language;
import org.shudu.answers.SystemReasons;
import org.shudu.answers.usage.HelpText;
import org.shudu.answers.usage.UsageErrors;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Exit;
import org.shudu.cli.run.Subcommand;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command, and turns every way that it can end into a message and an exit status. */
public final class Main {
    private static final long TIDY_UP_MILLIS = 500;
    private static final long LARGE_FILE_BYTES = 12_000_000;

    /** The commands that put every puzzle through the vector lanes. */
    private static final List<String> BATCH_SOLVERS = List.of("solve", "count");

    private Main() {}

    /** The entry point. */
    public static void main(String[] arguments) throws IOException {
        if (Boolean.getBoolean(Rehearsal.PROPERTY)) {
            Rehearsal.run();
        }
        warmUpForLargeFiles(arguments);
        Console console = Console.system();
        CountDownLatch finished = new CountDownLatch(1);
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onShutdown(console, main, finished)));
        Exit exit = run(arguments, console);
        finished.countDown();
        System.exit(exit.code());
    }

    /** The other cores are idle while the arguments are parsed, so the compiler may as well have them. */
    private static void warmUpForLargeFiles(String[] arguments) {
        long bytes = 0;
        for (int index = 1; index < arguments.length; index++) {
            boolean isOutput = arguments[index - 1].equals("-o") || arguments[index - 1].equals("--output");
            bytes += isOutput ? 0 : new File(arguments[index]).length();
        }
        if (bytes >= LARGE_FILE_BYTES
                && BATCH_SOLVERS.contains(arguments[0])
                && !List.of(arguments).contains("scalar")) {
            Shudu.warmUp();
        }
    }

    /** On a signal, lets the command flush its whole records and drop its half file. The JVM sets the status. */
    private static void onShutdown(Console console, Thread main, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            main.interrupt();
            // Standard error may be the same stalled pipe, and then the word would never be written.
            Thread farewell = new Thread(() -> console.say(CliMessages.of("interrupted")));
            try {
                finished.await(TIDY_UP_MILLIS, TimeUnit.MILLISECONDS);
                farewell.start();
                farewell.join(TIDY_UP_MILLIS);
            } catch (InterruptedException hurried) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static Exit run(String[] arguments, Console console) {
        try {
            console.setLanguage(Language.chosenBy(List.of(arguments)));
            return dispatch(withHelpAsOption(arguments), console);
        } catch (ParameterException wrong) {
            return end(Exit.BAD_INPUT, UsageErrors.describe(wrong), console);
        } catch (InvalidArgumentException wrong) {
            return end(Exit.BAD_INPUT, wrong.message(), console);
        } catch (InvalidPathException wrong) {
            return end(
                    Exit.BAD_INPUT,
                    CliMessages.of("file.bad-name", wrong.getInput(), SystemReasons.of(wrong)),
                    console);
        } catch (CancellationException interrupted) {
            return Exit.INTERRUPTED;
        } catch (Abort abort) {
            if (Thread.currentThread().isInterrupted()) {
                return Exit.INTERRUPTED;
            }
            abort.line().ifPresent(console::say);
            return abort.exit();
        } catch (OutOfMemoryError exhausted) {
            return end(
                    Exit.FAILURE,
                    CliMessages.of("out-of-memory", Runtime.getRuntime().maxMemory() >> 20),
                    console);
        } catch (RuntimeException | StackOverflowError | LinkageError bug) {
            StackTraceElement[] frames = bug.getStackTrace();
            return end(
                    Exit.FAILURE, CliMessages.of("bug", bug + (frames.length > 0 ? " at " + frames[0] : "")), console);
        }
    }

    private static Exit end(Exit exit, Message message, Console console) {
        console.say(message);
        return exit;
    }

    /** Many tools take {@code help solve} for {@code solve --help}. */
    private static String[] withHelpAsOption(String[] arguments) {
        if (arguments.length == 0 || !arguments[0].equals("help")) {
            return arguments;
        }
        return Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    private static Exit dispatch(String[] arguments, Console console) {
        Subcommand plain = PlainArguments.parse(arguments);
        return plain != null ? plain.run(console) : parseAndRun(arguments, console);
    }

    private static Exit parseAndRun(String[] arguments, Console console) {
        List<CommandLine> chain =
                Parser.forArguments(arguments).parseArgs(arguments).asCommandLineList();
        CommandLine last = chain.get(chain.size() - 1);
        if (chain.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            return print(HelpText.of(last, console.locale(), Parser.HELP_BUNDLE), console);
        }
        if (chain.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            return print("shudu " + Main.class.getPackage().getImplementationVersion() + "\n", console);
        }
        if (last.getCommand() instanceof Subcommand command) {
            return command.run(console);
        }
        throw Abort.usage("usage.no-command");
    }

    private static Exit print(String text, Console console) {
        try (Destination destination = Destination.standardOutput(console)) {
            destination.write(text);
            return Exit.OK;
        }
    }
}

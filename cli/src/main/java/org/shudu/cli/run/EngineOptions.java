package org.shudu.cli.run;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Engine;
import org.shudu.Shudu;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Console;
import picocli.CommandLine.Option;

/** The options that say how to compute. */
public final class EngineOptions {
    /** Few enough digits to type again, and to survive JSON as a number. */
    private static final long DRAWN_SEEDS = 1_000_000_000_000L;

    @Option(names = "--threads", order = 41, paramLabel = "N", description = "Use N threads (default: all cores).")
    private @Nullable Integer threads;

    @Option(
            names = "--timeout",
            order = 42,
            paramLabel = "SECONDS",
            description = "Give up on a puzzle after this long.")
    private @Nullable BigDecimal timeout;

    @Option(names = "--seed", order = 43, paramLabel = "N", description = "Make random choices repeatable.")
    private @Nullable Long seed;

    @Option(names = "--kernel", order = 44, paramLabel = "KIND", description = "auto (default), scalar or vector.")
    private Kernel kernel = Kernel.AUTO;

    @Option(names = "--verbose", order = 45, description = "Say what was assumed, and name the engines used.")
    private boolean verbose;

    private enum Kernel {
        AUTO,
        SCALAR,
        VECTOR
    }

    /** The library, set up as asked. */
    public Shudu shudu(Console console) {
        Shudu shudu = Shudu.create().withNotes(notes(console));
        try {
            return (threads == null ? shudu : shudu.withThreads(threads)).withEngine(Engine.valueOf(kernel.name()));
        } catch (IllegalArgumentException refused) {
            throw Abort.usage(String.valueOf(refused.getMessage()));
        }
    }

    /** A listener that prints each note once under {@code --verbose}. */
    public Consumer<String> notes(Console console) {
        Set<String> said = ConcurrentHashMap.newKeySet();
        return note -> {
            if (verbose && said.add(note)) {
                console.say(note);
            }
        };
    }

    /** The budget for each puzzle. */
    public Budget budget() {
        if (timeout == null) {
            return Budget.unlimited();
        }
        if (timeout.signum() <= 0) {
            throw Abort.usage("--timeout must be more than 0 seconds, not " + timeout);
        }
        return Budget.of(Duration.ofNanos((long) Math.ceil(timeout.doubleValue() * 1e9)));
    }

    /** Whether a seed was given, or has been drawn. */
    public synchronized boolean hasSeed() {
        return seed != null;
    }

    /** The seed that was given, or else one drawn for this run, which {@code --verbose} names. */
    public synchronized long seed(Console console) {
        if (seed == null) {
            seed = new SplittableRandom().nextLong(DRAWN_SEEDS);
            notes(console).accept("seed: " + seed);
        }
        return seed;
    }
}

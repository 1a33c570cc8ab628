package org.shudu.cli.run;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.cli.output.Abort;
import org.shudu.rules.Rules;
import picocli.CommandLine.Option;

/** The options that shape a grid, whether it is read or made. */
public final class GridOptions {
    private static final int SMALLEST = 4;

    @Option(
            names = "--box",
            order = 21,
            paramLabel = "RxC",
            description = "Boxes have R rows and C columns (default: the squarest, wider than tall).")
    private @Nullable Shape box;

    @Option(
            names = "--rule",
            order = 22,
            paramLabel = "NAME",
            split = ",",
            completionCandidates = RuleNames.class,
            description = "Add a rule: ${COMPLETION-CANDIDATES}.")
    private List<String> rules = new ArrayList<>();

    /** For the help, and for the shell's completion. */
    static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Rules.names().iterator();
        }
    }

    /** The boxes, if they were named. */
    public @Nullable Shape box() {
        return box;
    }

    /** The empty grid, with the rules, of as many rows as an option asks for. */
    public Puzzle empty(int size, String option) {
        if (size < SMALLEST || size > Shape.MAX_SIZE) {
            throw Abort.usage(
                    option + " must give a grid of " + SMALLEST + " to " + Shape.MAX_SIZE + " rows, not " + size);
        }
        if (box != null && box.size() != size) {
            throw Abort.usage(
                    "--box " + box + " makes a grid of " + box.size() + " rows, but " + option + " asks for " + size);
        }
        try {
            return withRules(Puzzle.empty(box == null ? Shape.ofSize(size) : box));
        } catch (IllegalArgumentException refused) {
            throw Abort.usage(String.valueOf(refused.getMessage()));
        }
    }

    boolean hasRules() {
        return !rules.isEmpty();
    }

    /** Refuses an unknown name once, rather than for every puzzle. */
    void checkRuleNames() {
        for (String name : rules) {
            if (!Rules.names().contains(name.toLowerCase(Locale.ROOT))) {
                throw Abort.usage(
                        "--rule: expected one of " + String.join(", ", Rules.names()) + ", found '" + name + "'");
            }
        }
    }

    /** Adds the rules to a puzzle, or throws {@link IllegalArgumentException} if one is unknown or does not fit. */
    public Puzzle withRules(Puzzle puzzle) {
        if (rules.isEmpty()) {
            return puzzle;
        }
        List<Rule> all = new ArrayList<>(puzzle.rules());
        for (String name : rules) {
            all.addAll(Rules.named(name.toLowerCase(Locale.ROOT), puzzle.shape()));
        }
        return puzzle.withRules(all);
    }
}

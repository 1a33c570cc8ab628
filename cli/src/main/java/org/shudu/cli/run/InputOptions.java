package org.shudu.cli.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Shape;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Console;
import org.shudu.formats.Format;
import org.shudu.formats.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which puzzles to read, and how. */
public final class InputOptions {
    @Parameters(
            paramLabel = "INPUT",
            description = "A file, a puzzle or link typed in place, or - (default: standard input).")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--empty",
            order = 11,
            paramLabel = "N",
            description = "Take an empty grid of N rows (4 to 25) as input.")
    private @Nullable Integer emptySize;

    @Mixin
    private GridOptions grid = new GridOptions();

    @Option(
            names = "--from",
            order = 12,
            paramLabel = "FORMAT",
            description = "Read this format (default: tell it from the content). 'shudu convert --help' lists them.")
    private @Nullable String from;

    @Option(
            names = "--symbols",
            order = 13,
            paramLabel = "LIST",
            description = "The input's digits, such as 1-9A-G, A-P or 0-F.")
    private @Nullable String symbols;

    @Option(
            names = "--column",
            order = 14,
            paramLabel = "NAME",
            description = "The column with the puzzles, by name or number.")
    private @Nullable String column;

    @Option(
            names = "--entries",
            order = 15,
            description = "Take a player's entries and centre marks as well as the clues.")
    private boolean entries;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    void setArguments(List<String> inputs) {
        arguments = inputs;
    }

    /** The options that shape a grid. */
    public GridOptions grid() {
        return grid;
    }

    /** Whether an input was named, so that standard input is not read by default. */
    public boolean isNamed() {
        return !arguments.isEmpty() || emptySize != null;
    }

    /** Refuses the options that say how to read, for a run that makes its own puzzles. */
    public void refuseReading() {
        List<String> names = List.of("--from", "--symbols", "--column", "--entries", "--encoding");
        int given = List.of(from != null, symbols != null, column != null, entries, encoding.charset() != null)
                .indexOf(true);
        if (given >= 0) {
            throw Abort.usage("usage.nothing-read", names.get(given));
        }
    }

    /** Finds the inputs, so that a missing file is refused before any work is done.  */
    public Inputs open(Console console, EngineOptions engine) {
        List<String> rules = grid.rules();
        if (symbols != null && emptySize != null && arguments.isEmpty()) {
            throw Abort.usage("usage.nothing-read", "--symbols");
        }
        ReadOptions options = readOptions().withLocale(console.locale()).withSuppliedRules(rules);
        return new Inputs(
                console,
                emptySize == null ? null : grid.empty(emptySize, "--empty"),
                isNamed() ? arguments : List.of("-"),
                engine.isVerbose() ? options.withNotes(EngineOptions.notes(console)) : options,
                encoding.charset(),
                rules);
    }

    private ReadOptions readOptions() {
        ReadOptions options = ReadOptions.defaults().withEntries(entries);

        Shape box = grid.box();
        Layout layout = emptySize != null && arguments.isEmpty() ? null : grid.layout();
        options = layout != null ? options.withLayout(layout) : box != null ? options.withShape(box) : options;
        options = column == null ? options : options.withColumn(column);
        try {
            options = from == null ? options : options.withFormat(Format.named(from));
        } catch (IllegalArgumentException refused) {
            throw Abort.usage("because", "--from", Message.from(refused));
        }
        try {
            return symbols == null ? options : options.withSymbols(symbols);
        } catch (IllegalArgumentException refused) {
            throw Abort.usage("because", "--symbols", Message.from(refused));
        }
    }
}

package org.shudu.spark.job;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;
import org.shudu.rules.Rules;
import org.shudu.spark.SplitCount;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The job that shares out one long count. */
@Command(name = "count-one", header = "Count one puzzle's solutions on the whole cluster, and print the number.")
final class CountOneJob implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "0..1", paramLabel = "INPUT", description = "A file on the driver, or a puzzle typed in place.")
    private @Nullable String input;

    @Option(names = "--empty", paramLabel = "N", description = "Count the empty grid of N rows instead.")
    private @Nullable Integer size;

    @Mixin
    private GridOptions grid = new GridOptions();

    @Option(names = "--parts", paramLabel = "N", description = "Split the count into N tasks (default: 256).")
    private int parts = 256;

    @Override
    public Integer call() throws IOException {
        Puzzle puzzle = puzzle();
        List<Rule> all = new ArrayList<>(puzzle.rules());
        grid.rules.forEach(name -> all.addAll(Rules.named(name.toLowerCase(Locale.ROOT), puzzle.shape())));
        Puzzle ruled = puzzle.withRules(all);
        spec.commandLine().getOut().println(SplitCount.of(Jobs.session(), ruled, parts));
        return 0;
    }

    private Puzzle puzzle() throws IOException {
        if (input != null && size == null) {
            return read(input);
        }
        if (input != null || size == null) {
            throw new IllegalArgumentException("give either one INPUT or --empty");
        }
        Shape box = grid.box;
        if (box != null && box.size() != size) {
            throw new IllegalArgumentException("--box " + box + " does not make a grid of " + size + " rows");
        }
        return Puzzle.empty(box == null ? Shape.ofSize(size) : box);
    }

    private Puzzle read(String word) throws IOException {
        boolean isFile = new File(word).isFile();
        InputStream stream =
                isFile ? new FileInputStream(word) : new ByteArrayInputStream(word.getBytes(StandardCharsets.UTF_8));
        ReadOptions options = grid.box == null
                ? ReadOptions.defaults()
                : ReadOptions.defaults().withShape(grid.box);
        try (PuzzleReader reader = PuzzleReader.open(stream, word, options)) {
            Entry entry = reader.next();
            if (entry instanceof Entry.Good good && reader.next() == null) {
                return good.puzzle();
            }
            String problem = entry instanceof Entry.Bad bad ? bad.message() : word + " must hold exactly one puzzle";
            throw new IllegalArgumentException(isFile ? problem : "no such file, and not a puzzle: " + problem);
        }
    }
}

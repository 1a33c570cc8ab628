package org.shudu.cli.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Console;
import org.shudu.formats.ReadOptions;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which puzzles to read, and how. */
public final class InputOptions {
    private static final int SMALLEST = 4;

    @Parameters(paramLabel = "INPUT", description = "A file, a puzzle typed in place, or - (default: standard input).")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--empty", paramLabel = "N", description = "Take an empty grid of N rows (4 to 25) as input.")
    private @Nullable Integer emptySize;

    @Option(
            names = "--box",
            paramLabel = "RxC",
            description = "Boxes have R rows and C columns (default: the squarest, wider than tall).")
    private @Nullable Shape box;

    /** Finds the inputs, so that a missing file is refused before any work is done. */
    public Inputs open(Console console) {
        ReadOptions options =
                box == null ? ReadOptions.defaults() : ReadOptions.defaults().withShape(box);
        List<String> named = arguments.isEmpty() && emptySize == null ? List.of("-") : arguments;
        return new Inputs(console, emptySize == null ? null : Puzzle.empty(emptyShape(emptySize)), named, options);
    }

    private Shape emptyShape(int size) {
        if (size < SMALLEST || size > Shape.MAX_SIZE) {
            throw Abort.usage("--empty takes " + SMALLEST + " to " + Shape.MAX_SIZE + " rows, not " + size);
        }
        if (box != null && box.size() != size) {
            throw Abort.usage(
                    "--box " + box + " makes a grid of " + box.size() + " rows, but --empty asks for " + size);
        }
        return box == null ? Shape.ofSize(size) : box;
    }
}

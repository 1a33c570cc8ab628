package org.shudu.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.shudu.cli.output.Console;

/** Does what small runs do, so that the launcher can see which classes they load, and archive those. */
final class Rehearsal {
    /** The system property that asks for it. The run must start as any other does. */
    static final String PROPERTY = "shudu.rehearse";

    private Rehearsal() {}

    static void run() throws IOException {
        String puzzle = "000007004000006003860200000509082000640000080000000700000000042010030000703000009";
        Path input = Files.createTempFile("shudu", ".txt");
        Path output = Files.createTempFile("shudu", ".txt");
        try {
            // Collections often start with comments, and end with a blank line.
            Files.writeString(
                    input, "# Puzzles: 10000, from https://example.org/\n#\n" + (puzzle + "\n").repeat(10_000) + "\n");
            Main.run(new String[] {"solve", input.toString(), "-o", output.toString()}, Console.system());
        } finally {
            Files.delete(input);
            Files.delete(output);
        }
        for (String word : PlainArguments.WORDS) {
            Main.run(new String[] {word, puzzle, "--format", "grid"}, Console.system());
        }
        Main.run(new String[] {"solve", puzzle}, Console.system());
    }
}

package org.shudu.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.shudu.cli.output.Console;

/** One run of the command line inside the test's JVM. */
record Run(int status, String out, String error) {
    static Run of(String... arguments) {
        return withInput("", arguments);
    }

    static Run withInput(String input, String... arguments) {
        return on("", input.getBytes(StandardCharsets.UTF_8), arguments);
    }

    /** Runs as if these streams, such as "12", were terminals. */
    static Run on(String terminals, byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream error = new ByteArrayOutputStream();
        int status = Main.run(arguments, new Console(new ByteArrayInputStream(input), out, error, terminals))
                .code();
        return new Run(status, out.toString(StandardCharsets.UTF_8), error.toString(StandardCharsets.UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }
}

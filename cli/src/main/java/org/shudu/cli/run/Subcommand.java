package org.shudu.cli.run;

import org.shudu.cli.output.Console;
import org.shudu.cli.output.Exit;

/** What {@code shudu} can do. Picocli fills in its options, and takes its help from its annotations. */
public interface Subcommand {
    /** Runs it. Anything that ends the run early is an {@link org.shudu.cli.output.Abort}. */
    Exit run(Console console);
}

package org.shudu.cli.run;

import org.shudu.cli.output.Console;
import org.shudu.cli.output.Exit;

/** A subcommand, whose options picocli has filled in. */
public interface Command {
    /** Runs it. Anything that ends the run early is an {@link org.shudu.cli.output.Abort}. */
    Exit run(Console console);
}

package org.shudu.cli.run;

import org.shudu.Budget;
import org.shudu.Shudu;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.ProgressDisplay;

/**
 * What a command works with during one run.
 *
 * @param shudu the library, with all the threads: for the thread that writes replies
 * @param alone the library with one thread: for the workers that answer chunks side by side
 * @param budget the time for each puzzle
 */
public record Context(Shudu shudu, Shudu alone, Budget budget, Console console, ProgressDisplay progress) {}

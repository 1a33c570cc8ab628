package org.shudu.cli;

import java.util.List;
import java.util.Locale;
import org.shudu.cli.command.CandidatesCommand;
import org.shudu.cli.command.CanonicalCommand;
import org.shudu.cli.command.CheckCommand;
import org.shudu.cli.command.ConvertCommand;
import org.shudu.cli.command.CountCommand;
import org.shudu.cli.command.DialogCommand;
import org.shudu.cli.command.ExplainCommand;
import org.shudu.cli.command.GenerateCommand;
import org.shudu.cli.command.ListCommand;
import org.shudu.cli.command.MinimizeCommand;
import org.shudu.cli.command.PrintCommand;
import org.shudu.cli.command.RateCommand;
import org.shudu.cli.command.SampleCommand;
import org.shudu.cli.command.ServeCommand;
import org.shudu.cli.command.SolveCommand;
import org.shudu.cli.command.TraceCommand;
import org.shudu.cli.run.Command;

/** Every command, in the order of the help. Only the one that runs is loaded, since each costs start-up time. */
enum Commands {
    SOLVE,
    COUNT,
    LIST,
    SAMPLE,
    CANDIDATES,
    CHECK,
    GENERATE,
    RATE,
    EXPLAIN,
    MINIMIZE,
    CANONICAL,
    PRINT,
    CONVERT,
    SERVE,
    TRACE,
    DIALOG;

    Command create() {
        return switch (this) {
            case SOLVE -> new SolveCommand();
            case COUNT -> new CountCommand();
            case LIST -> new ListCommand();
            case SAMPLE -> new SampleCommand();
            case CANDIDATES -> new CandidatesCommand();
            case CHECK -> new CheckCommand();
            case RATE -> new RateCommand();
            case EXPLAIN -> new ExplainCommand();
            case CANONICAL -> new CanonicalCommand();
            case MINIMIZE -> new MinimizeCommand();
            case GENERATE -> new GenerateCommand();
            case PRINT -> new PrintCommand();
            case CONVERT -> new ConvertCommand();
            case SERVE -> new ServeCommand();
            case TRACE -> new TraceCommand();
            case DIALOG -> new DialogCommand();
        };
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The command that the arguments start with, or else all of them. */
    static List<Commands> neededFor(String[] arguments) {
        for (Commands command : values()) {
            if (arguments.length > 0 && arguments[0].equals(command.word())) {
                return List.of(command);
            }
        }
        return List.of(values());
    }
}

package org.shudu.cli;

import java.util.ResourceBundle;
import org.shudu.answers.Language;
import org.shudu.answers.usage.ValueConverter;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Sets up picocli: the top-level help, and what every command's help and options have in common. */
final class Parser {
    static final String HELP_BUNDLE = "org.shudu.cli.help";

    /** A command's own options have no order, and so come first in its help; those that commands share follow. */
    private static final int LAST = 100;

    private Parser() {}

    static CommandLine forArguments(String[] arguments) {
        // We use none of these, and picocli finds them by slow reflection.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine parser = new CommandLine(root());
        for (String word : Commands.neededFor(arguments)) {
            CommandSpec spec = withCommonOptions(CommandSpec.forAnnotatedObject(Commands.create(word)));
            spec.usageMessage()
                    .abbreviateSynopsis(true)
                    .sortOptions(false)
                    .optionListHeading("%n")
                    .footerHeading("%nExamples:%n");
            parser.addSubcommand(word, spec);
        }
        parser.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new GroupedCommands());
        ValueConverter.register(parser);
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(22)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
    }

    private static OptionSpec languageOption() {
        return OptionSpec.builder("--lang")
                .type(Language.class)
                .paramLabel("LANGUAGE")
                .order(LAST - 1)
                .description("en or zh (default: by the locale on a terminal, else en).")
                .build();
    }

    private static CommandSpec root() {
        CommandSpec root = withCommonOptions(CommandSpec.create().name("shudu"));
        root.usageMessage()
                .header("Solve, count, explain, make and print sudoku and its variants, up to 25x25.")
                .customSynopsis("shudu COMMAND [OPTIONS] [INPUT...]")
                .description("%nAn INPUT is a file, a puzzle or link typed in place, or - for standard input.%n")
                .sortOptions(false)
                .commandListHeading("%nCommands:%n")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  shudu count --empty 4",
                        "  shudu solve puzzles.txt",
                        "  shudu list --help",
                        "%nExit status: 0 done, 1 a negative answer, 2 bad usage or a bad record,",
                        "3 a time-out, 4 a failure, 130 interrupted.");
        return root;
    }

    private static CommandSpec withCommonOptions(CommandSpec spec) {
        return spec.addOption(languageOption())
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .order(LAST)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .order(LAST + 1)
                        .description("Show the version.")
                        .build());
    }

    /** Picocli's list of commands, with a heading above each group. */
    private static final class GroupedCommands implements CommandLine.IHelpSectionRenderer {
        @Override
        public String render(CommandLine.Help help) {
            ResourceBundle chinese = help.commandSpec().resourceBundle();
            String list = help.commandList();
            for (Commands.Group group : Commands.GROUPS) {
                String heading =
                        chinese == null ? group.heading() : chinese.getString("usage." + group.name() + "Heading");
                list = list.replaceFirst(
                        "(?m)^(?=  " + group.words().get(0) + " )", " " + heading + System.lineSeparator());
            }
            return list;
        }
    }
}

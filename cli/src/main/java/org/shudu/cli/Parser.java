package org.shudu.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.shudu.Shape;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Sets up picocli: the top-level help, and what every command's help and options have in common. */
final class Parser {
    /** A command's own options have no order, and so come first in its help; those that commands share follow. */
    private static final int LAST = 100;

    private Parser() {}

    static CommandLine forArguments(String[] arguments) {
        // We use none of these, and picocli finds them by slow reflection.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine parser = new CommandLine(root());
        for (String word : Commands.neededFor(arguments)) {
            CommandSpec spec = withHelp(CommandSpec.forAnnotatedObject(Commands.create(word)));
            spec.usageMessage()
                    .abbreviateSynopsis(true)
                    .sortOptions(false)
                    .optionListHeading("%n")
                    .footerHeading("%nExamples:%n");
            parser.addSubcommand(word, spec);
            for (OptionSpec option : spec.options()) {
                if (option.type().isEnum()) {
                    readByName(parser, option.type());
                }
            }
        }
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(22)
                .registerConverter(Shape.class, Parser::shape)
                .registerConverter(BigDecimal.class, Parser::number)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
    }

    private static CommandSpec root() {
        CommandSpec root = withHelp(CommandSpec.create().name("shudu"));
        root.usageMessage()
                .header("Solves, counts, makes and rates sudoku up to 25x25, and says what it knows.")
                .customSynopsis("shudu COMMAND [OPTIONS] [INPUT...]")
                .description("%nAn INPUT is a file, a puzzle or link typed in place, or - for standard input.%n")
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

    private static CommandSpec withHelp(CommandSpec spec) {
        return spec.addOption(OptionSpec.builder("-h", "--help")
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

    private static <T> void readByName(CommandLine parser, Class<T> type) {
        parser.registerConverter(type, word -> choose(type.getEnumConstants(), word));
    }

    /** Case, spaces and hyphens make no difference. */
    private static <T> T choose(T[] choices, String word) {
        List<String> names = new ArrayList<>();
        for (T choice : choices) {
            if (bare(choice.toString()).equals(bare(word))) {
                return choice;
            }
            names.add(choice.toString().toLowerCase(Locale.ROOT));
        }
        throw new TypeConversionException("expected one of " + String.join(", ", names) + "; found '" + word + "'");
    }

    private static String bare(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    private static Shape shape(String text) {
        try {
            return Shape.parse(text);
        } catch (IllegalArgumentException refused) {
            throw new TypeConversionException(refused.getMessage());
        }
    }

    private static BigDecimal number(String text) {
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException refused) {
            throw new TypeConversionException("expected a number such as 2.5, found '" + text + "'");
        }
    }
}

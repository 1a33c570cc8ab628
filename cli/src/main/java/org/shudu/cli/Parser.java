package org.shudu.cli;

import java.math.BigDecimal;
import java.util.function.Function;
import org.shudu.Shape;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Sets up picocli: the top-level help, and what every command's help and options have in common. */
final class Parser {
    private Parser() {}

    static CommandLine forArguments(String[] arguments) {
        // We use none of these, and picocli finds them by slow reflection.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine parser = new CommandLine(root());
        for (String word : Commands.neededFor(arguments)) {
            CommandSpec spec = withHelp(CommandSpec.forAnnotatedObject(Commands.create(word)));
            spec.usageMessage().abbreviateSynopsis(true).optionListHeading("%n").footerHeading("%nExamples:%n");
            parser.addSubcommand(word, spec);
        }
        return parser.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(22)
                .registerConverter(
                        Shape.class, expecting("rows x columns such as 2x3, of 25 cells at most", Parser::shape))
                .registerConverter(BigDecimal.class, expecting("a number such as 2.5", BigDecimal::new))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
    }

    private static CommandSpec root() {
        CommandSpec root = withHelp(CommandSpec.create().name("shudu"));
        root.usageMessage()
                .header("Solves, counts, makes and rates sudoku up to 25x25, and says what it knows.")
                .customSynopsis("shudu COMMAND [OPTIONS] [INPUT...]")
                .description("%nAn INPUT is a file, a puzzle typed in place, or - for standard input.%n")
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
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
    }

    private static <T> ITypeConverter<T> expecting(String expected, Function<String, T> convert) {
        return text -> {
            try {
                return convert.apply(text);
            } catch (IllegalArgumentException refused) {
                throw new TypeConversionException("expected " + expected + ", found '" + text + "'");
            }
        };
    }

    private static Shape shape(String text) {
        String[] sides = text.split("[xX×*]", -1);
        if (sides.length != 2) {
            throw new IllegalArgumentException(text);
        }
        return new Shape(Integer.parseInt(sides[0].strip()), Integer.parseInt(sides[1].strip()));
    }
}

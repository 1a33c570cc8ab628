package org.shudu.cli;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Sets the help of every command as one man page. Picocli's own generator would need Asciidoctor, and so Ruby. */
final class ManPage {
    private final StringBuilder page = new StringBuilder();

    private ManPage() {}

    static String of(CommandLine parser, String version) {
        ManPage manual = new ManPage();
        manual.program(parser, version);
        return manual.page.toString();
    }

    private void program(CommandLine parser, String version) {
        UsageMessageSpec usage = parser.getCommandSpec().usageMessage();
        request("TH SHUDU 1 \"\" \"Shudu " + version + "\" \"User Commands\"");
        request("nh");
        request("ad l");
        request("SH NAME");
        text("shudu - " + prose(usage.header()));
        request("SH SYNOPSIS");
        text(prose(usage.customSynopsis()));
        request("SH DESCRIPTION");
        text(prose(usage.description()));
        request("SH COMMANDS");
        parser.getSubcommands().values().forEach(this::command);
        request("SH ENVIRONMENT");
        item("JAVA_HOME", "The JDK to run on, version 17 or later (default: the java on the PATH).");
        item("JAVA_OPTS", "More options for the JVM, such as -Xmx1g.");
        request("SH EXAMPLES");
        verbatim(usage.footer());
    }

    private void command(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        request("SS " + escape(command.getHelp().synopsis(0).strip()));
        text(prose(spec.usageMessage().header()));
        text(prose(spec.usageMessage().description()));
        for (ArgSpec argument : spec.args()) {
            if (!argument.hidden()) {
                item(label(argument), prose(argument.description()));
            }
        }
        request("PP");
        verbatim(spec.usageMessage().footer());
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        return argument.paramLabel();
    }

    private void item(String label, String description) {
        request("TP");
        request("B " + escape(label));
        text(description);
    }

    private void verbatim(String[] lines) {
        request("nf");
        expand(lines).lines().forEach(line -> page.append("\\&" + escape(line) + "\n"));
        request("fi");
    }

    private void request(String line) {
        page.append('.').append(line).append('\n');
    }

    private void text(String line) {
        if (!line.isEmpty()) {
            // At the start of a line, a dot would make a request.
            page.append(line.startsWith(".") ? "\\&" : "").append(escape(line)).append('\n');
        }
    }

    private static String prose(String[] lines) {
        return expand(lines).strip().replaceAll("\\s+", " ");
    }

    /** Picocli's texts are format strings. */
    private static String expand(String[] lines) {
        return String.join("\n", lines).replace("%n", "\n").replace("%%", "%");
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints()
                .forEach(character -> escaped.append(
                        switch (character) {
                            case '\\' -> "\\e";
                            case '-' -> "\\-";
                            case '\'' -> "\\(aq";
                            case '"' -> "\\(dq";
                            case '~' -> "\\(ti";
                            default ->
                                character < 128
                                        ? Character.toString(character)
                                        : String.format(Locale.ROOT, "\\[u%04X]", character);
                        }));
        return escaped.toString();
    }
}

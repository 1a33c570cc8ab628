package org.shudu.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the archive's man page and shell completion. It shares {@link Parser}'s package to see every command. */
public final class Manuals {
    private Manuals() {}

    /** Takes the folder to write in, and the version. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        CommandLine parser = Parser.forArguments(new String[0]);
        write(share.resolve("man/man1/shudu.1"), ManPage.of(parser, arguments[1]));
        write(share.resolve("bash-completion/completions/shudu"), completion(parser));
    }

    /** Picocli offers an enum's constants in capitals, where people type {@code --format json}. */
    static String completion(CommandLine parser) {
        return Pattern.compile("(?<=_option_args=\\()[^)]*")
                .matcher(AutoComplete.bash("shudu", parser))
                .replaceAll(choices -> choices.group().toLowerCase(Locale.ROOT));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}

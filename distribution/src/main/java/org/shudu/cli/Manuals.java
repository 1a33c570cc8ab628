package org.shudu.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        write(share.resolve("bash-completion/completions/shudu"), AutoComplete.bash("shudu", parser));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}

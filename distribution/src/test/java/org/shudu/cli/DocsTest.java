package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.testing.DocSamples;
import picocli.CommandLine;

class DocsTest {
    @TempDir
    Path folder;

    /** The spark module runs its own page. */
    @Test
    void everySampleCompilesAndRuns() throws Exception {
        List<String> puzzles = Shudu.create()
                .generate(Recipe.of(Shape.ofSize(9)), 1)
                .limit(3)
                .map(Puzzle::toString)
                .toList();
        try (Stream<Path> files = Stream.concat(Files.list(Path.of("..")), Files.list(Path.of("../docs")))) {
            List<Path> pages = files.filter(file -> file.toString().endsWith(".md") && !file.endsWith("spark.md"))
                    .sorted()
                    .toList();
            DocSamples.run(pages, puzzles, folder);
        }
    }

    @Test
    void aSampleThatThrowsIsNamed() throws Exception {
        Path page = Files.writeString(folder.resolve("page.md"), "Text\n```java\nPuzzle.parse(\"no\");\n```\n");
        assertThatThrownBy(() -> DocSamples.run(List.of(page), List.of(), folder))
                .hasMessageContainingAll("IllegalArgumentException", "page_md_line_2");
    }

    @Test
    void theManualNamesEveryCommandTechniqueAndSymmetry() throws IOException {
        assertThat(Files.readString(Path.of("../docs/cli.md"))).contains(quoted(Commands.WORDS.toArray()));
        assertThat(Files.readString(Path.of("../docs/rating.md"))).contains(quoted(Technique.values()));
        assertThat(Files.readString(Path.of("../docs/making.md"))).contains(quoted(Symmetry.values()));
    }

    private static List<String> quoted(Object[] names) {
        return Stream.of(names).map(name -> "`" + name + "`").toList();
    }

    @Test
    void completionOffersChoicesAsTheyAreTyped() {
        assertThat(Manuals.completion(Parser.forArguments(new String[0])))
                .contains("(\"line\" \"grid\" \"json\" \"csv\")", "\"x-wing\"", "\"anti-knight\"");
    }

    @Test
    void theManPageHasEveryCommandAndOption() {
        CommandLine parser = Parser.forArguments(new String[0]);
        String page = ManPage.of(parser, "1.0").replace("\\-", "-");
        assertThat(parser.getSubcommands()).hasSize(Commands.WORDS.size()).allSatisfy((word, command) -> {
            String section = page.split("\\.SS shudu " + word + " ", 2)[1].split("\\.S[SH] ", 2)[0];
            assertThat(command.getCommandSpec().options())
                    .filteredOn(option -> !option.hidden())
                    .allSatisfy(option -> assertThat(section).contains(option.names()));
        });
    }
}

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.testing.DocSamples;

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
        assertThat(DocSamples.run(pages(), puzzles, folder))
                .as("results checked")
                .isGreaterThanOrEqualTo(4);
    }

    private static List<Path> pages() throws IOException {
        return allPages().stream().filter(file -> !file.endsWith("spark.md")).toList();
    }

    private static List<Path> allPages() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.list(Path.of("..")), Files.list(Path.of("../docs")))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        assertThat(DocLinks.broken(allPages())).isEmpty();
    }

    @Test
    void aBrokenLinkIsNamed() throws IOException {
        Path page = Files.writeString(
                folder.resolve("page.md"), "## A step's `end`\n[a](#a-steps-end) [b](page.md#start) [c](gone.md)\n");
        assertThat(DocLinks.broken(List.of(page))).containsExactly("page.md: page.md#start", "page.md: gone.md");
    }

    @Test
    void aResultThatIsWrongOrNeverReachedIsNamed() throws Exception {
        Path page = Files.writeString(folder.resolve("page.md"), """
                ```java
                int sum = 1 + 1; // 3
                if (sum < 0) {
                    System.out.println(sum); // -1
                }
                ```
                """);
        assertThatThrownBy(() -> DocSamples.run(List.of(page), List.of(), folder))
                .hasMessageContainingAll("page_md_line_1: 2", "page_md_line_1: 3", "page_md_line_1: -1");
    }

    @Test
    void everyCommandPrintsWhatIsShown() throws Exception {
        assertThat(DocSessions.run(pages(), folder)).as("results checked").isGreaterThanOrEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "./shudu count --empty 4  # 28",
                "    $ shudu list --empty 4\n    ...\n    1111\n    ...",
                "$ curl -d 1............... 127.0.0.1:8199/api/count\n{\"count\":\"7\"}",
                "$ ls\npuzzles.txt"
            })
    void aWrongOrUncheckableOutputIsNamed(String text) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), text + "\n");
        assertThatThrownBy(() -> DocSessions.run(List.of(page), folder))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("page.md");
    }

    @Test
    void aSampleThatThrowsIsNamed() throws Exception {
        Path page = Files.writeString(folder.resolve("page.md"), "Text\n```java\nPuzzle.parse(\"no\");\n```\n");
        assertThatThrownBy(() -> DocSamples.run(List.of(page), List.of(), folder))
                .hasMessageContainingAll("expected a square number", "page_md_line_2");
    }

    @Test
    void theManualNamesEveryCommandTechniqueAndSymmetry() throws IOException {
        assertThat(Files.readString(Path.of("../docs/cli.md"))).contains(quoted(Commands.WORDS.toArray()));
        assertThat(Files.readString(Path.of("../docs/techniques.md"))).contains(quoted(Technique.values()));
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
}

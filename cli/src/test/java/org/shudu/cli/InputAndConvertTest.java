package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.RandomPuzzles;

class InputAndConvertTest {
    private static final String SMALL = "1.....2..3.....4";
    private static final String CLASSIC = RandomPuzzles.PROPER.replace('0', '.');

    @ParameterizedTest
    @ValueSource(strings = {"line", "grid", "json", "csv"})
    void aPipeNeverChangesThePuzzle(String format) {
        for (String options : new String[] {"--empty 4 --rule diagonal", "--empty 6 --box 3x2", "--empty 5", CLASSIC}) {
            Run direct = Run.of(("convert " + options).split(" "));
            String piped = Run.of(("convert --format " + format + " " + options).split(" "))
                    .out();
            assertThat(Run.withInput(piped, "convert")).isEqualTo(direct);
        }
        String ruled = Run.of("convert", "--format", format, "--empty", "4", "--rule", "diagonal")
                .out();
        assertThat(Run.withInput(ruled, "count").out()).isEqualTo("48\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "grid"})
    void solutionsReadBackAndSoDoTheirGaps(String format) {
        String input = SMALL + " # first\n11..............\n" + SMALL + "\n";
        Run run =
                Run.withInput(Run.withInput(input, "solve", "--format", format).out(), "convert");
        assertThat(run.lines()).containsExactly("1243342143122134", "-\terror", "1243342143122134");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "json", "csv"})
    void titlesSurviveAPipeAndCommandNoTerminal(String format) {
        String piped = Run.withInput(SMALL + " # =a\u001b[2J\u009b 数独\n", "solve", "--format", format)
                .out();
        assertThat(piped).doesNotContain("\u001b", "\u009b", ",=a");
        assertThat(Run.withInput(piped, "convert", "--to", "tsv").lines().get(1))
                .startsWith("\t'=a\uFFFD[2J\uFFFD 数独\t1");
    }

    @Test
    void aLinkMayBeTypedInPlace() {
        String link = Run.of("convert", "--to", "link", "--rule", "anti-knight", "--rule", "diagonal", CLASSIC)
                .out()
                .strip();
        assertThat(Run.of("convert", link).out())
                .isEqualTo(Run.of("convert", "--rule", "anti-knight,diagonal", CLASSIC)
                        .out());
        assertThat(Run.of("solve", "https://sudokupad.app/abc123").error()).contains("argument 1:1:1", "long link");
    }

    @Test
    void aFormatRefusesWhatItCannotCarry() {
        assertThat(Run.withInput(SMALL + "\n\n" + CLASSIC, "convert", "--to", "sdm")
                        .out())
                .isEqualTo(RandomPuzzles.PROPER + "\n");
        assertThat(Run.of("convert", "--to", "sdm", "--rule", "diagonal", CLASSIC))
                .isEqualTo(
                        new Run(2, "", "shudu: argument 1:1: sdm cannot carry a variant's rules, but fpuzzles can\n"));
    }

    @Test
    void theOutputsEndingNamesTheFormatAndARefusalKeepsTheOldFile(@TempDir Path folder) throws IOException {
        String workbook = folder.resolve("out.XLSX").toString();
        assertThat(Run.of("convert", CLASSIC, "-o", workbook)).isEqualTo(new Run(0, "", ""));
        assertThat(Files.readAllBytes(Path.of(workbook))).startsWith('P', 'K');
        assertThat(Run.of("convert", workbook).out()).isEqualTo(CLASSIC + "\n");
        Path old = Files.writeString(folder.resolve("old.sdk"), "kept");
        assertThat(Run.of("convert", SMALL, "-o", old.toString()).status()).isEqualTo(2);
        assertThat(old).hasContent("kept");
        assertThat(Run.on("1", new byte[0], "convert", "--to", "xlsx", CLASSIC).error())
                .contains("-o");
    }

    @Test
    void warningsAreAlwaysShownAndAssumptionsWhenAskedFor() {
        assertThat(Run.withInput("1.......1" + ".".repeat(27), "count").error())
                .startsWith("shudu: stdin:1: warning: ")
                .contains("--box 3x2");
        assertThat(Run.withInput("id,puzzle\n7," + CLASSIC, "convert", "--verbose")
                        .error())
                .contains("stdin: the puzzles are in column 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --from nonsense               | --from: expected one of line, sdm
            solve --from cnf                    | written, but not read
            solve --symbols 1-3                 | --symbols: expected 4 to 25
            solve --rule bishop                 | --rule: expected one of
            convert --empty 4 --to doc          | --to: expected one of
            convert --empty 4 --to ss --format csv | not both
            """)
    void aBadOptionGetsOneLine(String arguments, String cause) {
        Run run = Run.of(arguments.split(" "));
        assertThat(run.error()).contains(cause).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }
}

package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slove                            | did you mean solve
            solve --bogus                    | unknown option
            solve missing.txt                | cannot read missing.txt
            solve .                          | it is a folder
            solve                            | stdin holds no puzzle
            count --empty 26                 | 4 to 25 rows
            count --empty 6 --box 3x3        | --box 3x3 makes a grid of 9 rows
            count --empty 6 --box six        | expected rows x columns
            count --empty 4 --limit 0        | --limit must be 1 or more
            count --empty 4 --threads 0      | threads must be 1 to
            count --empty 4 --seed 1.5       | '1.5' is not a whole number
            generate --box 1x2               | --box must give a grid of 4 to 25 rows, not 2
            count --empty 4 --timeout soon   | expected a number
            count --empty 4 --timeout 0      | more than 0 seconds
            count --empty 4 --format xml     | expected one of line, grid, json, csv; found 'xml'
            count --empty 4 --box 6x6        | 1 to 25 cells, not 6x6
            sample --empty 4 -n 0            | -n must be 1 or more
            print -n 2 --symbols A-I         | --symbols says how to read an input
            print --size 4 --from sdk        | --from says how to read an input
            print --killer --column quiz     | --column says how to read an input
            print --level easy --entries     | --entries says how to read an input
            print -n 2 --encoding gbk        | --encoding says how to read an input
            convert --empty 4 --symbols A-D  | --symbols says how to read an input
            """)
    void badUsageGetsOneLineAndStatusTwo(String arguments, String cause) {
        Run run = Run.of(arguments.split(" "));
        assertThat(run.error()).startsWith("shudu: ").contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @FieldSource("org.shudu.cli.Commands#WORDS")
    void everyCommandIsListedAndHasHelpWithExamples(String word) {
        assertThat(Run.of("help").out()).contains("\n  " + word + " ");
        Run run = Run.of(word, "--help");
        assertThat(run.out()).contains("Examples:", "  shudu " + word);
        assertThat(run.out().substring(run.out().indexOf("Examples:")).lines().skip(1))
                .as("examples that fit their line, and so can be copied")
                .allMatch(line -> line.startsWith("  "));
        assertThat(run.status()).isZero();
        assertThat(Run.of("help", word)).isEqualTo(run);
    }

    @Test
    void theHelpGroupsTheCommandsByWhoNeedsThem() {
        assertThat(Run.of("--help").out())
                .contains("Commands:\n For solvers:\n  solve ", "\n For data sets:\n  verify ");
        assertThat(Run.of("--help", "--lang", "zh").out())
                .contains("\n 学编程：\n  trace ")
                .doesNotContain("For ");
    }
}

package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Shape;
import org.shudu.testing.RandomPuzzles;

class SolveCountListTest {
    static final String UNIQUE = "1.....2..3.....4";
    static final String TWO = ".....1..1.43.31.";
    static final String CLASH = "11..............";

    @Test
    void solveSaysWhetherTheSolutionIsUnique() {
        assertThat(Run.of("solve", UNIQUE, TWO))
                .isEqualTo(new Run(0, "1243342143122134\tunique\n2431312412434312\tmultiple\n", ""));
        assertThat(Run.of("solve", "--any", UNIQUE).out()).isEqualTo("1243342143122134\tfound\n");
        assertThat(Run.of("solve", CLASH)).isEqualTo(new Run(1, "-\tnone\n", ""));
    }

    @Test
    void countIsExactOrSaysAtLeast() {
        assertThat(Run.of("count", "--empty", "4")).isEqualTo(new Run(0, "288\n", ""));
        assertThat(Run.of("count", "--limit", "2", UNIQUE, TWO, CLASH)).isEqualTo(new Run(0, "1\n>=2\n0\n", ""));
        Run late = Run.of("count", "--empty", "12", "--timeout", "0.3");
        assertThat(late.out()).matches("(>=[0-9]+|-\ttimeout)\n");
        assertThat(late.status()).isEqualTo(3);
    }

    @Test
    void listPartsRecordsAndSaysWhenItIsCut() {
        assertThat(Run.of("list", TWO, CLASH).lines())
                .containsExactly("2431312412434312", "3421213412434312", "", "-\tnone");
        assertThat(Run.of("list", "--limit", "1", TWO)).isEqualTo(new Run(0, "2431312412434312\n-\tmore\n", ""));
        assertThat(Run.of("list", "--limit", "2", TWO).lines()).hasSize(2);
        Run late = Run.of("list", "--empty", "9", "--timeout", "0.05");
        assertThat(late.out()).endsWith("-\ttimeout\n");
        assertThat(late.status()).isEqualTo(3);
    }

    @Test
    void theBoxOptionSetsTheShape() {
        String line = "123456456123231564564231312645645312";
        assertThat(Run.of("count", line).out()).isEqualTo("1\n");
        assertThat(Run.of("count", "--box", "3x2", line).out()).isEqualTo("0\n");
    }

    @Test
    void aBadRecordSparesItsNeighboursAndOutranksANegativeAnswer() {
        Run run = Run.withInput(UNIQUE + "\n1.....2..3..9..4\n" + CLASH + "\n", "solve");
        assertThat(run.lines()).containsExactly("1243342143122134\tunique", "-\terror", "-\tnone");
        assertThat(run.error()).startsWith("shudu: stdin:2:").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count"})
    void theBytesDependOnNeitherThreadsNorKernel(String command) {
        Random random = new Random(1);
        String input = Stream.generate(() -> RandomPuzzles.any(Shape.ofSize(9), 30 + random.nextInt(20), random) + "\n")
                .limit(3000)
                .collect(Collectors.joining());
        Run plain = Run.withInput(input, command, "--threads", "1", "--kernel", "scalar");
        assertThat(plain.lines()).hasSize(3000);
        assertThat(Run.withInput(input, command, "--threads", "5", "--kernel", "vector"))
                .isEqualTo(plain);
    }

    @Test
    void jsonAndCsvNameTheRecordAndItsClashes() {
        assertThat(Run.withInput(CLASH, "count", "--format", "json").out())
                .isEqualTo("{\"record\":1,\"source\":\"stdin\",\"line\":1,\"puzzle\":\"" + CLASH
                        + "\",\"status\":\"exact\",\"count\":\"0\",\"clashes\":[[\"r1c1\",\"r1c2\"]]}\n");
        assertThat(Run.withInput(UNIQUE + "\n" + CLASH, "solve", "--format", "csv")
                        .lines())
                .containsExactly(
                        "record,source,line,id,title,puzzle,status,solution,clashes,message",
                        "1,stdin,1,,," + UNIQUE + ",unique,1243342143122134,,",
                        "2,stdin,2,,," + CLASH + ",none,,r1c1 r1c2,");
    }

    @Test
    void aTerminalGetsGrids() {
        assertThat(Run.on("1", new byte[0], "solve", UNIQUE, CLASH).out()).isEqualTo("""
                +-----+-----+
                | 1 2 | 4 3 |
                | 3 4 | 2 1 |
                +-----+-----+
                | 4 3 | 1 2 |
                | 2 1 | 3 4 |
                +-----+-----+
                The solution is unique.

                # 2 (argument 2:1)
                No solution: r1c1 and r1c2 are both 1.
                """);
    }

    @Test
    void progressShowsOnlyOnATerminal() {
        String[] arguments = {"count", "--empty", "12", "--timeout", "1.5"};
        assertThat(Run.on("2", new byte[0], arguments).error())
                .contains("/s", "left")
                .endsWith("\r\u001b[K");
        assertThat(Run.of(arguments).error()).isEmpty();
    }

    @Test
    void verboseNamesTheEngine() {
        assertThat(Run.of("solve", "--verbose", UNIQUE).error()).containsOnlyOnce("propagating search");
    }
}

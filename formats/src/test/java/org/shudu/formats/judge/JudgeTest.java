package org.shudu.formats.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.formats.judge.Judgement.Fault;
import org.shudu.formats.judge.Judgement.Kind;
import org.shudu.formats.judge.Program.Ending;
import org.shudu.formats.judge.Program.Run;
import org.shudu.testing.Bundles;

/** Programs that are only functions, so that many layouts and mistakes take no time. */
class JudgeTest {
    /** Each # is a cell, N the count or a solution's number, and ¶ a line's end. */
    private static final String LAYOUTS = """
            请输入四阶数独题面：¶四阶数独的解为：¶ ; ' # # # #¶ # # # #¶ # # # #¶ # # # #¶----------¶' ; 解的个数为：N¶输入任意字符退出...
            Enter 16 numbers (0-4): ; Solution N:¶####¶####¶####¶####¶¶ ; Total: N¶Time: 12 ms, 0.004 s¶
            '' ; ################¶ ; N¶
            '' ; ####¶####¶####¶####¶ ; N
            '' ; '# # # # # # # # # # # # # # # # ' ; N¶
            Found N solutions¶ ; N. [[#, #, #, #], [#, #, #, #], [#, #, #, #], [#, #, #, #]]¶ ; 1377 nodes¶
            'Input: ' ; # # # #¶# # # #¶# # # #¶# # # #¶¶ ; There are N valid solutions for this 4x4 grid.
            请输入第1行：请输入第2行：请输入第3行：请输入第4行： ; ==== 解 N ====¶│# #│# #│¶│# #│# #│¶├───┼───┤¶│# #│# #│¶│# #│# #│¶ ; 共N个解，递归了1234次¶
            ???16??¶ ; ?N???¶# # # #¶# # # #¶# # # #¶# # # #¶ ; ????N¶
            Use the digits 1 2 3 4¶ ; Case N¶Row 1: # # # #¶Row 2: # # # #¶Row 3: # # # #¶Row 4: # # # #¶ ; ans=N
            '' ; N¶#\t#\t#\t#¶#\t#\t#\t#¶****¶#\t#\t#\t#¶#\t#\t#\t#¶ ; 解的个数：¶N¶
            '' ; [[# # # #]¶ [# # # #]¶ [# # # #]¶ [# # # #]]¶ ; Anzahl der Lösungen: N¶
            '' ; No. N¶   1 2 3 4¶A| # # # #¶B| # # # #¶C| # # # #¶D| # # # #¶ ; Total: N¶
            '' ; '  | 1 2 3 4¶--+--------¶1 | # # # #¶2 | # # # #¶3 | # # # #¶4 | # # # #¶¶' ; Total: N¶
            '' ; '   0 1 2 3¶r0| # # # #¶r1| # # # #¶r2| # # # #¶r3| # # # #¶' ; 一共有N种填法¶
            '' ; | # # | # # |¶| # # | # # |¶| # # | # # |¶| # # | # # |¶ ; Total: N¶
            '' ; #|#|#|#¶#|#|#|#¶#|#|#|#¶#|#|#|#¶ ; Total: N¶
            '' ; '' ; N¶
            Enter 16 numbers: ; '' ; N solution(s), 35 steps¶
            请输入16个数： ; '' ; 方案数＝N¶耗时3毫秒
            """;

    private static Judgement judge(Function<Grid, String> printer) throws IOException, InterruptedException {
        return Judge.run(input -> exited(0, printer.apply(grid(input)), ""));
    }

    private static Grid grid(String input) {
        return Grid.parse(input.replaceAll("\\D", ""));
    }

    private static Run exited(int status, String output, String errors) {
        return new Run(Ending.EXITED, status, output, errors, Duration.ZERO);
    }

    private static List<String> solutions(Grid grid) {
        return new ArrayList<>(
                Shudu.create().solutions(Puzzle.of(grid)).map(Grid::toString).toList());
    }

    private static String print(String head, String each, String tail, List<String> grids, int count) {
        StringBuilder text = new StringBuilder(head.replace("N ", count + " "));
        for (int index = 0; index < grids.size(); index++) {
            Object[] cells = grids.get(index).split("", -1);
            text.append(each.replace("N", "" + (index + 1)).replace("#", "%s").formatted(cells));
        }
        return (text + tail.replace("N", "" + count)).replace("¶", "\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = LAYOUTS)
    void readsEveryUsualLayout(String head, String each, String tail) throws Exception {
        BiFunction<List<String>, Integer, String> printer = (grids, count) -> print(head, each, tail, grids, count);
        assertThat(judge(grid -> printer.apply(solutions(grid), solutions(grid).size())))
                .isEqualTo(new Judgement.Right(TestGrids.all().size(), !each.isEmpty(), true));

        // Each layout must also let a mistake show, though it is only in the count, and only on some grids.
        Judgement.Wrong wrong = (Judgement.Wrong) judge(grid ->
                printer.apply(solutions(grid), Math.max(1, solutions(grid).size())));
        assertThat(wrong.solutions()).isZero();
        assertThat(wrong.faults()).extracting(Fault::kind).containsExactly(Kind.COUNT);
    }

    @Test
    void anEchoOfTheInputIsNoSolutionAndAnExcuseIsNoCount() throws Exception {
        String rows = "# # # #¶# # # #¶# # # #¶# # # #¶";
        for (String blank : List.of("0", ".", "_")) {
            Function<Grid, String> printer =
                    grid -> print("", rows, "", List.of(grid.toString().replace(".", blank)), 0)
                            + (solutions(grid).isEmpty()
                                    ? "No solution: 2 repeats in row 1\n第3列有重复"
                                    : print("", "Solution no. N¶" + rows, "", solutions(grid), 0));
            assertThat(judge(printer))
                    .as(blank)
                    .isEqualTo(new Judgement.Right(TestGrids.all().size(), true, false));
        }
    }

    @Test
    void namesWhatIsInvalidRepeatedAndMissing() throws Exception {
        Judgement.Wrong wrong = (Judgement.Wrong) judge(grid -> {
            List<String> grids = solutions(grid);
            grids.set(0, "1234234134124123");
            grids.set(1, grids.get(2));
            return String.join("\n", grids) + "\n1 2 3 4\n\ntotal 1152";
        });
        List<String> all = solutions(TestGrids.EMPTY);
        assertThat(wrong.grid()).isEqualTo(TestGrids.EMPTY);
        assertThat(wrong.faults())
                .extracting(fault -> fault.kind() + " " + fault.grids())
                .containsExactly(
                        "invalid [1234234134124123]",
                        "repeated " + all.subList(2, 3),
                        "unreadable []",
                        "missing " + all.subList(0, 2),
                        "count []");
        assertThat(wrong.faults().get(0).sentence().in(Locale.CHINESE)).contains("r1c2 与 r2c1 都是 2（第 1 宫）");
    }

    @Test
    void takesOutEveryGivenThatTheFailureDoesNotNeed() throws Exception {
        Judgement.Wrong wrong = (Judgement.Wrong) judge(grid -> ""
                + (grid.get(1, 2) == 2 && grid.get(4, 4) == 1
                        ? 1000
                        : solutions(grid).size()));
        assertThat(wrong.grid().toString()).isEqualTo(".2.............1");
    }

    @Test
    void typesTheNumbersAsTheProgramReadsThem() throws Exception {
        for (String wanted : List.of("(\\d ){15}\\d\n(?s).*", "(\\d\n){16}(?s).*", "(?s).*[a-z]\n")) {
            Program fussy = input -> input.matches(wanted)
                    ? exited(0, "" + solutions(grid(input)).size(), "")
                    : exited(1, "", "Traceback (most recent call last):\nEOFError");
            assertThat(Judge.run(fussy)).as(wanted).isInstanceOf(Judgement.Right.class);
        }
    }

    @Test
    void refusingAGridWithAStatusIsNoCrashButAnExceptionIs() throws Exception {
        for (String complaint : List.of("Error: invalid input", "ValueError: invalid input")) {
            Judgement judgement = Judge.run(input -> solutions(grid(input)).isEmpty()
                    ? exited(1, "", complaint)
                    : exited(0, String.join("\n", solutions(grid(input))), ""));
            assertThat(judgement instanceof Judgement.Right).isEqualTo(complaint.startsWith("Error"));
        }
    }

    @Test
    void silenceAndMereWordsAreNoAnswer() throws Exception {
        for (String output : List.of("", "Enter 16 numbers:\nHello")) {
            assertThat(((Judgement.Wrong) judge(grid -> output)).faults())
                    .singleElement()
                    .returns(Kind.UNREADABLE, Fault::kind)
                    .returns(output.lines().toList(), Fault::quotation);
        }
    }

    @Test
    void theGridsIncludeSomeWithNoSolutionAndNoClash() {
        assertThat(TestGrids.all())
                .doesNotHaveDuplicates()
                .filteredOn(grid ->
                        solutions(grid).isEmpty() && Puzzle.of(grid).clashes().isEmpty())
                .hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void everySentenceComesInBothLanguages() throws IOException {
        Bundles.assertComplete("org/shudu/formats/judge/messages", "JudgeMessages.of");
    }
}

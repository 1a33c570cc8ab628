package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.Verification;
import org.shudu.Verification.Verdict;
import org.shudu.testing.Bundles;
import org.shudu.testing.RandomPuzzles;

class AnswersTest {
    /** What stands before a grid, before a row, between cells, after a row, and after the grid. N is the row's number. */
    private static final String FORMS = """
            ''                                         ! ''      ! ' '   ! ¶         ! ''
            'The 9x9 solution, found in 3 steps, is: ' ! ''      ! ''    ! ''        ! '. Done in 2 passes.'
            'Use 1, 2, 3, 4:¶'                         ! ''      ! ', '  ! ¶         ! 'Each row has 1, 2, 3, 4.'
            '```python¶grid = [¶'                      ! '  ['   ! ', '  ! '],¶'     ! ']¶```'
            '{"answer": ['                             ! [       ! ','   ! '],'      ! '], "confidence": 0.9}'
            '{"text": "Here:\\n'                       ! ''      ! ' '   ! '\\n'     ! '"}'
            '|   | RULER |¶|:-:|---|¶'                 ! '| N | **' ! '** | **' ! '** |¶' ! ''
            '+---+---+¶'                               ! '│ '    ! ' │ ' ! ' │¶├─┼─┤¶¶' ! ''
            '$$\\boxed{\\begin{array}{|cc|cc|}\\hline ' ! ''     ! ' & ' ! ' \\\\ \\hline ' ! '\\end{array}}$$'
            'Final answer:¶'                           ! '- **Row N:** ' ! ' ' ! ' ✓ ok¶' ! ''
            ''                                         ! 'RN = ' ! ' '   ! '; '      ! ''
            '...¶___¶'                                 ! ''      ! ' '   ! ¶         ! ___
            ''                                         ! '| Z | ' ! ' | ' ! ' |¶'    ! ''
            'Rows:¶'                                   ! 'N. '   ! ' '   ! ¶         ! ''
            '答案如下：¶'                               ! 第N行： ! 、    ! ¶         ! 每行每列都不重复。
            '<table>'                                  ! <tr><td> ! </td><td> ! </td></tr> ! </table>
            'PUZZLE¶¶'                                 ! ''      ! ' '   ! ¶         ! 'This solves PUZZLE'
            '<think>OTHER</think>'                     ! ''      ! ' '   ! ¶         ! ''
            'OTHER is wrong. Let me retry.¶'           ! ''      ! ' '   ! ¶         ! ''
            '<answer>¶'                                ! ''      ! ' '   ! ¶         ! '</answer> and not OTHER'
            ''                                         ! ''      ! ' '   ! ¶         ! '¶**Columns:**¶OTHER'
            """;

    private static final Puzzle SMALL = Puzzle.parse("1.....2..3.....4");

    private static String write(Grid grid, String start, String between, String end, boolean asNumbers) {
        Layout layout = grid.layout();
        StringBuilder text = new StringBuilder();
        for (int row = 1; row <= layout.rows(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 1; column <= layout.columns(); column++) {
                if (layout.contains(row, column)) {
                    cells.add(Integer.toString(grid.get(row, column), asNumbers ? 10 : 36)
                            .toUpperCase(Locale.ROOT));
                }
            }
            text.append(start.replace("N", "" + row))
                    .append(String.join(between, cells))
                    .append(end);
        }
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = FORMS)
    void findsTheGridInEveryFormAndAtEverySize(String head, String start, String between, String end, String tail) {
        Random random = new Random(19);
        for (int size : List.of(4, 6, 9, 16)) {
            Grid solution = RandomPuzzles.solved(Shape.ofSize(size), random);
            Cell open = new Cell(2, 3);
            Puzzle puzzle = Puzzle.of(solution.with(open, 0).with(new Cell(1, 1), 0));
            String other = write(RandomPuzzles.solved(Shape.ofSize(size), random), "", " ", "¶", true);
            String ruler =
                    IntStream.rangeClosed(1, size).mapToObj(Integer::toString).collect(Collectors.joining(" | "));
            for (int digit : List.of(solution.get(open), solution.get(open) % size + 1, 0)) {
                Grid answer = solution.with(open, digit);
                String text = (head + write(answer, start, between, end, !between.isEmpty()) + tail)
                        .replace("PUZZLE", write(puzzle.givens(), "", " ", "¶", true))
                        .replace("OTHER", other)
                        .replace("RULER", ruler)
                        .replace("¶", "\n");
                assertThat(Answers.verify(puzzle, text)).as(text).isEqualTo(Verification.of(puzzle, answer));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "I cannot solve this 4x4 puzzle in 3 steps.",
                "<think>It must be 1243342143122134, but let me",
                "1243\n3421\n43",
                "1.....2..3.....4",
                "1 2 4 3\n3 _ 2 ?\n4 3 x 2\n2 1 3 4",
                "[[1,2,4,3],[3,4,2,1],[4,3,1,2],[2,None,3,4]]",
                "1243342143122134, or rather: 124334214312213"
            })
    void whatIsNoWholeAnswerIsIncomplete(String text) {
        assertThat(Answers.verify(SMALL, text).verdict()).isEqualTo(Verdict.INCOMPLETE);
    }

    @Test
    void aRightGridAmongSeveralDoesNotCountUnlessItIsTheLast() {
        assertThat(Answers.verify(SMALL, "1243342143122134 or 1234341221434321").verdict())
                .isEqualTo(Verdict.WRONG);
        assertThat(Answers.verify(SMALL, "１２４３３４２１４３１２２１３４。").verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(Answers.verify(
                                SMALL,
                                "ABDC CDBA DCAB BACD",
                                ReadOptions.defaults().withSymbols("A-D"))
                        .verdict())
                .isEqualTo(Verdict.RIGHT);
    }

    @Test
    void readsOtherLayouts() {
        for (Layout layout :
                List.of(Layout.named("samurai"), Layout.of(Shape.ofSize(9)).withDigits(0, 8))) {
            Puzzle puzzle = Puzzle.empty(layout);
            Grid solution =
                    Shudu.create().approximateSamples(puzzle, 1).findFirst().orElseThrow();
            for (String text : List.of(solution.toString(), "So:\n" + write(solution, "", " ", "\n", true))) {
                assertThat(Answers.verify(puzzle, text).verdict()).as(text).isEqualTo(Verdict.RIGHT);
            }
        }
    }

    /** A space before an answer keeps it off its short cut, and quotes do that for a row. */
    @Test
    void theShortCutsAgreeWithTheirTwins() throws IOException {
        Random random = new Random(19);
        for (String form : List.of("@,A", "7,@,A,x y", "@\tA\tS\tkiller", "A;@;-1")) {
            String names = form.replace("7", "id")
                    .replace("@", "puzzle")
                    .replace("A", "reply")
                    .replace("S", "solution");
            StringBuilder rows = new StringBuilder();
            for (int row = 0; row < 200; row++) {
                Puzzle puzzle = RandomPuzzles.any(Shape.ofSize(9), 30, random);
                String grid = RandomPuzzles.solved(Shape.ofSize(9), random).toString();
                String answer = List.of(grid, puzzle.toString(), grid.replace('5', '.'), "", "111222333".repeat(9))
                        .get(row % 5);
                assertThat(Answers.verify(puzzle, answer)).isEqualTo(Answers.verify(puzzle, " " + answer));
                rows.append(form.replace("S", grid).replace("A", answer).replace("@", "@" + puzzle + "@"))
                        .append("\r\n");
            }
            List<Object> quick = read(names + "\n" + rows.toString().replace("@", ""));
            assertThat(quick).isEqualTo(read(names + "\n" + rows.toString().replace('@', '"')));
            assertThat(quick).filteredOn(Entry.Good.class::isInstance).hasSize(200);
            assertThat(read(names + "\n" + rows.toString().replace("@", ""), ReadOptions.defaults()))
                    .isEqualTo(read(names + "\n" + rows.toString().replace('@', '"'), ReadOptions.defaults()));
        }
    }

    /** A space before the last brace keeps an object off its short cut. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':N,'puzzle':'@','reply':'A'}",
                "{'reply': 'A', 'quiz': '@', 'solution': 'A', 'score': -0.5, 'name': 'killer N', 'variant': 'x'}",
                "{'id':'diagonal-N','grid':'@','cages':N,'puzzle':N,'reply':N}"
            })
    void theShortCutForJsonLinesAgreesWithItsTwin(String form) throws IOException {
        Random random = new Random(19);
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 50; row++) {
            String puzzle = RandomPuzzles.any(Shape.ofSize(9), 30, random).toString();
            String answer = row % 7 == 6
                    ? "a\\nb"
                    : RandomPuzzles.solved(Shape.ofSize(9), random).toString();
            rows.append(form.replace('\'', '"')
                            .replace("N", "" + row)
                            .replace("A", answer)
                            .replace("@", puzzle))
                    .append('\n');
        }
        List<Object> quick = read(rows.toString());
        assertThat(quick).isEqualTo(read(rows.toString().replace("}", " }")));
        assertThat(quick).filteredOn(Entry.Good.class::isInstance).hasSize(50);
        String afterOddLine = "{\"version\":2}\n" + rows;
        assertThat(read(afterOddLine)).isEqualTo(read(afterOddLine.replaceAll("(?<!:2)}", " }")));
    }

    private static List<Object> read(String text) throws IOException {
        return read(text, ReadOptions.defaults().withAnswerColumn("reply").withColumnsKept(true));
    }

    private static List<Object> read(String text, ReadOptions wanted) throws IOException {
        List<Object> found = new ArrayList<>();
        ReadOptions options = wanted.withWarnings(found::add);
        try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "in", options)) {
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                found.add(entry);
            }
        }
        return found;
    }

    @Test
    void everySentenceComesInBothLanguages() throws IOException {
        Bundles.assertComplete("org/shudu/formats/answer/messages", "AnswerFileMessages.of");
    }
}

package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.Samples.FULL;
import static org.shudu.formats.Samples.ONE;
import static org.shudu.formats.Samples.THREE;
import static org.shudu.formats.Samples.TWO;
import static org.shudu.formats.Samples.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Shape;

/** What files say besides the givens: names, columns, candidates and saved games. */
class ContentTest {
    private static final ReadOptions DEFAULTS = ReadOptions.defaults();

    @Test
    void idsAndTitlesAreKept() throws IOException {
        assertThat(Read.of("a17 " + ONE + " 7.2\n" + TWO + " # the hard one\n" + THREE)
                        .names())
                .containsExactly("a17/7.2", "/the hard one", "/");
        assertThat(Read.of("Grid 01\n" + rows(ONE, "#########") + "Grid 02\n" + rows(TWO, "#########") + "Solved!\n\n"
                                + THREE)
                        .names())
                .containsExactly("/Grid 01", "/Grid 02", "/");
        assertThat(Read.of("Puzzle 1\n" + ONE + "\nPuzzle 2\n" + TWO).names())
                .containsExactly("/Puzzle 1", "/Puzzle 2");
        assertThat(Read.of("Export\n\nName;ID;Sudoku\n\"two\nlines; \"\"so\"\"\";7;" + ONE + "\n;;\nplain;8;" + TWO)
                        .names())
                .containsExactly("7/two\nlines; \"so\"", "8/plain");
        assertThat(Read.of("{\"puzzles\": [{\"id\": 1, \"name\": \"a\", \"board\": \"" + ONE + "\"}, \"" + TWO + "\"]}")
                        .names())
                .containsExactly("1/a", "/");
        assertThat(Read.of(("数独 第一题\n" + ONE).getBytes("GBK")).names()).containsExactly("/数独 第一题");
        assertThat(Read.of(("Très ardu, für Könner\n" + ONE).getBytes("ISO-8859-1"))
                        .names())
                .containsExactly("/Très ardu, für Könner");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Notes for the team",
                "CHALLENGING2",
                "a hard one, made in a cafe",
                "EASY SUDOKU 2026",
                "S U D O K U",
                "Level 12",
                "Diabolical",
                "[Easy]",
                "=== Monday ===",
                "puzzle,solution,clues,difficulty",
                "No. 12345678",
                "see example.org/a/12345678901234567890123456789",
                "Game 1 (30 clues)",
                "第 3 题"
            })
    void wordsAboveAPuzzleAreItsTitle(String title) {
        assertThat(Read.of(title + "\n" + rows(ONE, "#########") + title + "\n" + rows(TWO, "# # # | # # # | # # #"))
                        .lines())
                .containsExactly(ONE, TWO);
    }

    @Test
    void aTablesRowsAreAllRecords() {
        assertThat(Read.of("id,puzzle,note\n#a1," + ONE + ",\"two\nlines\",\n#N/A," + TWO + ",,\n# 3," + ONE
                                + ",off\n4,,,\nTotal,3,,")
                        .lines())
                .containsExactly(
                        ONE,
                        TWO,
                        "in:6:3: expected a puzzle, found an empty field",
                        "in:7:8: expected 81 cells for a 9x9 grid, found 1");
        assertThat(Read.of(ONE + "," + FULL + ".0").lines()).containsExactly(ONE);
    }

    @Test
    void anUnclearColumnMustBeNamed() {
        String table = "before,after\n" + ONE + "," + TWO + "\n";
        assertThat(Read.of(table).lines()).singleElement().asString().contains("--column");
        assertThat(Read.of(table, DEFAULTS.withColumn("After")).lines()).containsExactly(TWO);
        assertThat(Read.of(table, DEFAULTS.withColumn("1")).lines()).containsExactly(ONE);
        assertThat(Read.of(table, DEFAULTS.withColumn("third")).lines().get(0)).contains("'third'", "before, after");
        assertThat(Read.of("state,puzzle\n" + ONE + "," + TWO).lines()).containsExactly(TWO);
        assertThat(Read.of(
                                "{\"puzzle\":\"" + ONE + "\",\"solution\":\"" + FULL + "\"}",
                                DEFAULTS.withColumn("solution"))
                        .lines())
                .containsExactly(FULL);
    }

    @Test
    void anEmptyEdgeOfASheetIsBlankCellsOrADoubt() {
        String cells = ".".repeat(9) + ONE.substring(9);
        String sheet = rows(cells, "#,#,#,#,#,#,#,#,#").replace(".", "");
        assertThat(Read.of(sheet).lines()).containsExactly(cells);
        assertThat(Read.of(sheet + ",,,,,,,,\n").warnings())
                .singleElement()
                .asString()
                .contains("empty first row");
        assertThat(Read.of("Title,,,,,,,,\n" + sheet + ",,,,,,,,\n").lines().get(0))
                .contains("which empty rows");
        String two = rows(ONE + "........." + TWO, "#,#,#,#,#,#,#,#,#").replace(".", "");
        assertThat(Read.of(two).lines()).containsExactly(ONE, TWO);
    }

    @Test
    void candidatesAreKept() {
        Puzzle marked = Puzzle.parse("..." + FULL.substring(3))
                .withAllowed(new Cell(1, 1), List.of(1, 2, 4))
                .withAllowed(new Cell(1, 2), List.of(7, 9));
        String rest = rows(FULL.substring(3, 9), "# # # | # # #") + rows(FULL.substring(9), "# # # | # # # | # # #");
        assertThat(Read.of("124 79 123456789 | " + rest).puzzles()).containsExactly(marked);
        assertThat(Read.of("*12-4 #79 A123456789 | u" + rest).puzzles()).containsExactly(marked);
        assertThat(Read.of("124 79 . | " + rest).outline()).containsExactly("error");
        assertThat(Read.of("124 79 . | " + rest, DEFAULTS.withFormat(Format.PENCILMARKS))
                        .puzzles())
                .containsExactly(marked);
        String slots = FULL.substring(3)
                .chars()
                .mapToObj(digit -> (char) digit + "00000000")
                .collect(Collectors.joining());
        assertThat(Read.of("12.4...........7.9123456789" + slots).puzzles()).containsExactly(marked);
        assertThat(Read.of(":0100:6:..." + FULL.substring(3)
                                + ":311 511 611 711 811 911 112 212 312 412 512 612 812:641::")
                        .puzzles())
                .containsExactly(marked);
        assertThat(Read.of("1234".repeat(16), DEFAULTS.withFormat(Format.SUKAKU))
                        .puzzles())
                .containsExactly(Puzzle.empty(Shape.ofSize(4)));
    }

    @Test
    void aPlayersEntriesAreTakenOnlyWhenAskedFor() {
        String clues = "." + ONE.substring(1);
        String state = "7" + ONE.substring(1);
        String fields = IntStream.range(0, 81)
                .mapToObj(cell ->
                        state.replace('.', '0').charAt(cell) + "|0||" + (clues.charAt(cell) == '.' ? 1 : 0) + "|")
                .collect(Collectors.joining());
        String saved = "<opensudoku version='2'><folder name='Mine'><game data='version: 2\n" + fields
                + "'/></folder></opensudoku>";
        String sections = "[Puzzle]\n" + rows(clues, "#########") + "[State]\n" + rows(state, "#########");
        String json = PuzzleWriter.toLine(Puzzle.parse(clues).withAllowed(new Cell(9, 9), List.of(1, 2)))
                .replace("[[{}", "[[{\"value\":7}");
        for (String text : List.of(saved, sections, json)) {
            assertThat(Read.of(text).lines()).containsExactly(clues);
            assertThat(Read.of(text, DEFAULTS.withEntries(true)).lines()).containsExactly(state);
        }
    }

    @Test
    void jsonThatMayHoldARuleIsNotPassedOverInSilence() {
        assertThat(Read.of("{\"puzzle\":\"" + ONE + "\",\"cages\":[[1,2]]}").warnings())
                .singleElement()
                .asString()
                .contains("'cages'");
        assertThat(Read.of("\n{\n  \"size\": 4,\n  \"novelty\": [{\"cell\": \"R1C1\"}]\n}")
                        .lines()
                        .get(0))
                .contains("novelty");
    }

    @Test
    void aShortObjectIsNoRow() {
        assertThat(Read.of("{\"size\":4,\"x\":1}").lines())
                .containsExactly("in:1:15: unknown key 'x'; it may be a rule, so it cannot be passed over");
        assertThat(Read.of("{\"x\":1}").lines())
                .containsExactly("in:1:1: expected an object with a puzzle in a member such as 'puzzle', found none");
        assertThat(Read.of("1...\n..2.\n.3..\n...4\n{\"size\":4,\"x\":0}").outline())
                .containsExactly("1.....2..3.....4", "error");
    }

    @Test
    void aLongJsonArrayIsStreamed() {
        assertThat(Read.of("[\"" + ONE + "\",\n{\"puzzle\" : \"" + TWO + "\"}]").lines())
                .containsExactly(ONE, TWO);
        String array = "[" + ("\"" + ONE + "\",").repeat(30_000) + "\"" + TWO + "\"]";
        assertThat(Read.of(array).lines())
                .hasSize(30_001)
                .containsOnly(ONE, TWO)
                .endsWith(TWO);
    }

    @Test
    void workbooksHoldGridsOrColumns() throws IOException {
        byte[] grid = workbook(sheet -> {
            sheet.value(0, 0, "My puzzle");
            for (int cell = 0; cell < 81; cell++) {
                if (ONE.charAt(cell) != '.') {
                    sheet.value(3 + cell / 9, 2 + cell % 9, ONE.charAt(cell) - '0');
                }
            }
        });
        assertThat(Read.of(grid).lines()).containsExactly(ONE);
        assertThat(Read.of(grid).names()).containsExactly("/My puzzle");
        byte[] column = workbook(sheet -> {
            sheet.value(0, 0, "id");
            sheet.value(0, 1, "puzzle");
            sheet.value(1, 0, 17);
            sheet.value(1, 1, ONE);
            sheet.value(2, 1, new BigDecimal("4" + TWO.substring(1).replace('.', '0')));
            sheet.value(900, 1, THREE);
        });
        assertThat(Read.of(column).outline()).containsExactly(ONE, "error", THREE);
        assertThat(Read.of(column).lines().get(1)).startsWith("in[First]:3:2: ").contains("spreadsheet");
        assertThat(Read.of(column).names()).startsWith("17/");
    }

    private static byte[] workbook(Consumer<Worksheet> filling) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", null)) {
            filling.accept(workbook.newWorksheet("First"));
            workbook.newWorksheet("Notes").value(0, 0, "Nothing here");
        }
        return bytes.toByteArray();
    }
}

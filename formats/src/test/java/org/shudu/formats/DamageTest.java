package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.Samples.FULL;
import static org.shudu.formats.Samples.ONE;
import static org.shudu.formats.Samples.THREE;
import static org.shudu.formats.Samples.TWO;
import static org.shudu.formats.Samples.rows;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.Effort;

/** A damaged record is one error, with its place and cause, and its neighbours are read. */
class DamageTest {
    private static final String COMPACT = "#########";

    @Test
    void aLineCutAnywhereIsAnError() {
        // With no high digit, the pieces of square length would pass for smaller grids.
        for (String whole :
                List.of(TWO, TWO.replaceAll("[7-9]", "."), TWO.replace('.', '0'), "......1" + ".".repeat(74))) {
            for (int length = 1; length < 81; length++) {
                String cut = whole.substring(0, length);
                assertThat(Read.of(ONE + "\n" + cut + "\n" + THREE).outline())
                        .as(cut)
                        .containsExactly(ONE, "error", THREE);
                assertThat(Read.of(ONE + "\n" + cut).outline()).as(cut).containsExactly(ONE, "error");
                if (length > 6) {
                    assertThat(Read.of(cut + "\n" + cut + "\n" + THREE).outline())
                            .as(cut)
                            .containsExactly("error", "error", THREE);
                }
            }
        }
    }

    @Test
    void aTypoAnywhereIsAnErrorAtItsColumn() {
        for (char typo : "oOlZ,;:#|/ \"[{é".toCharArray()) {
            for (int index = typo == '#' || typo == ' ' || typo == '{' ? 1 : 0;
                    index < (typo == ' ' ? 80 : 81);
                    index++) {
                String line = TWO.substring(0, index) + typo + TWO.substring(index + 1);
                List<String> lines = Read.of(ONE + "\n" + line + "\n" + THREE).lines();
                assertThat(lines).as(line).hasSize(3).startsWith(ONE).endsWith(THREE);
                assertThat(lines.get(1)).as(line).startsWith("in:2:" + (index + 1) + ": expected 1-9 or a blank");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", "not a puzzle", "-\tnone", "12345", "7,,easy", "[1,2", "{\"puzzle\": 5}"})
    void wordsAmongPuzzleLinesAreAnError(String words) {
        assertThat(Read.of(ONE + "\n" + words + "\n" + TWO).outline()).containsExactly(ONE, "error", TWO);
    }

    @Test
    void textWithNoPuzzleIsAnError() {
        assertThat(Read.of("Dear diary\n\nnothing today\n").lines())
                .containsExactly("in:1:1: expected a puzzle, found only text such as 'Dear diary'");
        assertThat(Read.of("\n# only a comment\n").lines()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compact .",
                "spaced 0",
                "bars",
                "groups",
                "starred",
                "box drawing",
                "zeros ,",
                "empty ;",
                "titled",
                "python",
                "printed lists"
            })
    void aRowThatIsLostRepeatedShortOrLongSpoilsOnlyItsGrid(String name) {
        UnaryOperator<String> layout = Samples.GRIDS.get(name);
        List<String> lines = layout.apply(TWO).lines().toList();
        for (int index = 0; index < lines.size(); index += Effort.of(2, 1)) {
            String row = lines.get(index);
            if (!row.matches("[^a-z]*[1-9][^a-z]*|.*None.*") || row.startsWith("2026")) {
                continue;
            }
            String cell = row.contains(";")
                    ? ";"
                    : row.contains(",")
                            ? "(None|\\d), ?"
                            : row.contains("0 ") || name.startsWith("box") ? "[\\d.] " : "[\\d.]";
            for (String damaged : List.of(
                    "",
                    row + "\n" + row + "\n",
                    row.replaceFirst(cell, "") + "\n",
                    row.replaceFirst(cell, "$0$0") + "\n",
                    row.replaceFirst("[1-9]", "q") + "\n")) {
                List<String> changed =
                        new ArrayList<>(lines.stream().map(line -> line + "\n").toList());
                changed.set(index, damaged);
                String text = layout.apply(ONE) + "\n" + String.join("", changed) + "\n" + layout.apply(THREE);
                assertThat(Read.of(text).outline()).as(text).containsExactly(ONE, "error", THREE);
            }
        }
    }

    @Test
    void errorsNamePlaceAndCause() {
        String grid = rows(ONE, "# # # # # # # # #");
        assertThat(Read.of(ONE.substring(1)).lines())
                .containsExactly("in:1:81: expected 81 cells for a 9x9 grid, found 80");
        assertThat(Read.of(grid.substring(0, 34) + "\n" + grid.substring(36)).lines())
                .containsExactly("in:2:16: expected 9 cells in row 2, found 8");
        assertThat(Read.of(grid.substring(0, 20) + "12" + grid.substring(21)).lines())
                .containsExactly("in:2:3: expected 1-9 or a blank in r2c2 of a 9x9 grid, found '12'");
        assertThat(Read.of("0 ".repeat(26).concat("\n").repeat(26)).lines().get(0))
                .contains("4 to 25 rows");
    }

    @Test
    void gridsWithNothingBetweenThemAreNeverShifted() {
        String text = rows(ONE + TWO + THREE, COMPACT);
        assertThat(Read.of(text).lines()).containsExactly(ONE, TWO, THREE);
        assertThat(Read.of(text.substring(10)).outline()).containsExactly("error");
        assertThat(Read.of(text.substring(0, 100) + text.substring(101)).outline())
                .containsExactly(ONE, "error", THREE);
        String parted = rows(ONE.substring(9), COMPACT) + "========\n" + rows(TWO, COMPACT);
        assertThat(Read.of(parted).outline()).containsExactly("error", TWO);
        assertThat(Read.of(rows(ONE, COMPACT).repeat(2500)).lines())
                .hasSize(2500)
                .containsOnly(ONE);
    }

    @Test
    void aSpreadsheetsHarmIsNamed() {
        String zeros = "00" + "7" + ONE.substring(3).replace('.', '0');
        for (String header : List.of("", "quizzes,solutions\n")) {
            assertThat(Read.of(header + "4.3E+78,8.64371E+80").lines().get(0))
                    .contains(":1: ", "spreadsheet", "4.3E+78");
            assertThat(Read.of(header + "4.3E+80," + FULL).lines().get(0)).contains("spreadsheet");
            assertThat(Read.of(header + zeros.substring(2) + "," + FULL).lines().get(0))
                    .contains("leading zeros");
            assertThat(Read.of(header + ONE + ",8.64371E+80").lines()).containsExactly(ONE);
        }
        assertThat(Read.of("id;puzzle\n1;4,3E+78\n2;" + TWO).outline()).containsExactly("error", TWO);
        assertThat(Read.of("120400789056003" + "0".repeat(66) + "\n").warnings().get(0))
                .contains("spreadsheet");
    }

    @Test
    void aLostPuzzleIsNotReplacedByItsSolution() {
        for (String header : List.of("", "puzzle,solution\n")) {
            for (String lost : List.of("", "0043", "oops", TWO.substring(0, 40))) {
                String text = header + ONE + "," + FULL + "\n" + lost + "," + FULL + "\n" + THREE + "," + FULL + "\n";
                assertThat(Read.of(text).outline()).as(text).containsExactly(ONE, "error", THREE);
            }
        }
    }

    @Test
    void aStrayQuoteOrBracketSwallowsNothing() {
        assertThat(Read.of("puzzle,title\n" + ONE + ",\"open\n" + TWO + ",b\n" + THREE + ",\"c\"\n")
                        .lines())
                .containsExactly(ONE, TWO, THREE);
        for (String name : List.of("object", "nested")) {
            UnaryOperator<String> layout = Samples.LINES.get(name);
            String whole = layout.apply(TWO).strip();
            for (int length = 3; length < whole.length(); length++) {
                String text = layout.apply(ONE) + whole.substring(0, length) + "\n" + layout.apply(THREE);
                assertThat(Read.of(text).outline()).as(text).containsExactly(ONE, "error", THREE);
            }
        }
    }

    @Test
    void whatIsPastALimitIsRefusedInShort() throws IOException {
        assertThat(Read.of(ONE + "\n" + "1".repeat(3 << 20) + "\n" + TWO).lines())
                .containsExactly(ONE, "in:2:1: the line is longer than 1 MiB, which is the limit", TWO);
        assertThat(Read.of(endless('7'), ReadOptions.defaults()).lines())
                .singleElement()
                .asString()
                .contains("1 MiB");
        assertThat(Read.of(endless(0), ReadOptions.defaults()).lines())
                .singleElement()
                .asString()
                .contains("binary");
        assertThat(Read.of(endless('['), ReadOptions.defaults()).lines())
                .singleElement()
                .asString()
                .contains("64 deep");
        assertThat(Read.of("<opensudoku>" + "<a>".repeat(99)).lines())
                .singleElement()
                .asString()
                .contains("32 deep");
        assertThat(Read.of(LayoutsTest.gzip(
                                ("#".repeat(1 << 16) + "\n").repeat(256).getBytes(UTF_8)))
                        .lines())
                .last()
                .asString()
                .contains("500 times");
        assertThat(Read.of("%PDF-1.7\n").lines()).singleElement().asString().contains("a PDF");
        for (int seed = 0; seed < 20; seed++) {
            byte[] noise = new byte[1 << 16];
            new Random(seed).nextBytes(noise);
            assertThat(Read.of(noise).lines()).singleElement().asString().contains("binary");
        }
    }

    @Test
    void cutGzipGivesItsWholeRecordsAndThenAnError() throws IOException {
        byte[] packed = LayoutsTest.gzip((ONE + "\n" + TWO + "\n" + THREE + "\n").getBytes(UTF_8));
        assertThat(Read.of(Arrays.copyOf(packed, packed.length - 14)).lines())
                .containsExactly(ONE, TWO, "in:3:1: the gzip data is damaged or cut short");
    }

    @Test
    void xmlTakesNoDocumentTypeAndSoNoEntity() {
        String xml = "<?xml version='1.0'?><!DOCTYPE opensudoku [<!ENTITY cells '" + ONE + "'>]>"
                + "<opensudoku><game data='&cells;'/></opensudoku>";
        assertThat(Read.of(xml).lines()).singleElement().asString().contains("DOCTYPE");
    }

    private static InputStream endless(int value) {
        return new InputStream() {
            @Override
            public int read() {
                return value;
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                Arrays.fill(bytes, from, from + length, (byte) value);
                return length;
            }
        };
    }
}

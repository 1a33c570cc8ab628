package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.Samples.ONE;
import static org.shudu.formats.Samples.THREE;
import static org.shudu.formats.Samples.TWO;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.Shape;

/** What a reader says of an input: its errors, its warnings, and its notes of what was assumed. */
class RemarksTest {
    private static final ReadOptions DEFAULTS = ReadOptions.defaults();
    private static final String SMALL = "1.....2..3.....4";

    static Stream<Arguments> errors() {
        return Stream.of(
                Arguments.of(
                        ONE.substring(0, 40) + "Z" + ONE.substring(42), "in:1:41: ", "a digit or a blank, found 'Z'"),
                Arguments.of("1" + ".".repeat(649), "in:1:626: ", "25x25 grid, the largest, found 650"),
                Arguments.of("a,b,c\nx," + ONE + "," + TWO, "in:2:", "--column"),
                Arguments.of("x," + ONE + "," + TWO, "in:1:", "fields 2 and 3"),
                Arguments.of("  {\"size\":4,\"antiking\":7}", "in:1:24: ", "antiking"),
                Arguments.of("\n{\"size\":4,\n\"antiking\":\"maybe\"}", "in:3:12: ", "true or false"),
                Arguments.of("{\"size\":4,\"antiking\":true,\"title\":[1]}", "in:1:35: ", "a text"),
                Arguments.of("[[1,0,0,0],\n[0,0,2,0],:[0,3,0,0],[0,0,0,4]]", "in:2:11: ", "bad JSON: "),
                Arguments.of("[[" + "0,".repeat(500_001) + "0]]", "in:1:", "500,000"),
                Arguments.of("\n\n<opensudoku>\n<game data='123'/></opensudoku>", "in:4:", "81"),
                Arguments.of("<opensudoku><name>" + "x".repeat(2 << 20), "in:1:", "1 MiB"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("errors")
    void anErrorNamesPlaceAndCause(String text, String place, String cause) {
        assertThat(Read.of(text).lines())
                .singleElement()
                .asString()
                .startsWith(place)
                .contains(cause);
    }

    @Test
    void boxesThatAPuzzleContradictsAreAnError() {
        String json = "{\"size\":4,\"antiking\":true}";
        assertThat(Read.of(json, DEFAULTS.withShape(new Shape(2, 2))).puzzles()).hasSize(1);
        assertThat(Read.of(json, DEFAULTS.withShape(new Shape(3, 3))).lines())
                .singleElement()
                .asString()
                .contains("--box");
    }

    @Test
    void optionsBindPlainLinesToo() {
        assertThat(Read.of(ONE + "\n", DEFAULTS.withShape(new Shape(1, 9)))
                        .puzzles()
                        .get(0)
                        .shape())
                .isEqualTo(new Shape(1, 9));
        assertThat(Read.of("9" + ".".repeat(80) + "\n", DEFAULTS.withSymbols("987654321"))
                        .lines())
                .containsExactly("1" + ".".repeat(80));
    }

    static Stream<Arguments> warnings() {
        return Stream.of(
                Arguments.of("1.....2..3..x..4", "'x' is taken as a blank"),
                Arguments.of(ONE + "\n" + SMALL + "\n" + TWO, "16 cells among lines of 81 are taken as a 4x4"),
                Arguments.of(
                        "{\"size\":4,\"line\":[{\"lines\":[[\"R1C1\",\"R1C2\"]],\"outlineC\":\"#FF0000\"}]}", "line"),
                Arguments.of("JIHGFEDCBA" + ".".repeat(90), "taken as A-J, and answers spell them 1-9A;"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("warnings")
    void aDoubtGetsAWarningAndAnAnswer(String text, String doubt) {
        Read read = Read.of(text);
        assertThat(read.puzzles()).isNotEmpty();
        assertThat(read.warnings()).singleElement().asString().contains(doubt);
    }

    static Stream<Arguments> notes() {
        return Stream.of(
                Arguments.of("1 24 | 34 3\n34 4 | 2 13\n24 3 | 1 12\n2 12 | 3 4", "list their candidates"),
                Arguments.of("1" + ".".repeat(35), "boxes of 2x3; --box 3x2"),
                Arguments.of(
                        ("..|..|..\n".repeat(3) + "--+--+--\n" + "..|..|..\n".repeat(3)),
                        "the frame shows boxes of 3x2"),
                Arguments.of("{\"size\":4,\"antiking\":true}", "the clues only"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("notes")
    void anAssumptionIsNotedOnce(String text, String assumption) {
        List<String> notes = new ArrayList<>();
        assertThat(Read.of(text + "\n\n" + text, DEFAULTS.withNotes(notes::add)).puzzles())
                .hasSize(2);
        assertThat(notes)
                .filteredOn(note -> note.contains(assumption))
                .singleElement()
                .asString()
                .startsWith("in: ");
    }

    @Test
    void titlesSurviveWhatStandsAroundThem() {
        assertThat(Read.of("# 2 (a (1).txt:7) Monday\n" + ONE + "\n# 3 (a.txt:8)\n" + TWO + "\n# see (a) below\n"
                                + THREE)
                        .names())
                .containsExactly("/Monday", "/", "/");
        assertThat(Read.of("puzzle;title\n" + ONE + ";1,5 or 2,5\n" + TWO + "; \"a; b\"")
                        .names())
                .containsExactly("/1,5 or 2,5", "/a; b");
        assertThat(Read.of("id,\tpuzzle,title,x\n7,\t" + ONE + ",a,b").names()).containsExactly("7/a");
    }

    @Test
    void notesBesideAFrameAreNoCells() {
        assertThat(Read.of("| 1 . | . . |   start here\n| . . | 2 . |\n| . 3 | . . |   r3\n| . . | . 4 |")
                        .lines())
                .containsExactly(SMALL);
    }
}

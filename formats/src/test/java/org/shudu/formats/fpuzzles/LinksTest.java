package org.shudu.formats.fpuzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.rules.Rules;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;

class LinksTest {
    private static final FpuzzlesDocument DOCUMENT = new FpuzzlesDocument(
            Puzzle.parse(RandomPuzzles.PROPER).withRules(Rules.named("windoku", Shape.ofSize(9))),
            "Windows",
            "",
            "",
            List.of());
    private static final String PAYLOAD =
            FpuzzlesLinks.write(DOCUMENT, Locale.ROOT).split("load=", -1)[1];

    @Test
    void everyLongFormIsRead() {
        assertThat(PAYLOAD).contains("+", "/");
        for (String start : List.of(
                "https://www.f-puzzles.com/?load=",
                "f-puzzles.com/?a=1&load=",
                "HTTP://F-Puzzles.com?load=",
                "https://sudokupad.app/fpuzzles",
                "beta.sudokupad.app/fpuz",
                "https://sudokupad.app/?puzzleid=fpuzzles",
                "https://app.crackingthecryptic.com/sudoku/fpuzzles",
                "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
                "fpuzzles",
                "")) {
            for (String payload : List.of(
                    PAYLOAD,
                    PAYLOAD.replace('+', ' '),
                    PAYLOAD.replace("=", ""),
                    URLEncoder.encode(PAYLOAD, StandardCharsets.UTF_8))) {
                assertThat(FpuzzlesLinks.isLink(start + payload)).as(start).isTrue();
                assertThat(FpuzzlesLinks.read(start + payload, false)).as(start).isEqualTo(DOCUMENT);
            }
        }
        assertThat(FpuzzlesLinks.read(" <https://sudokupad.app/fpuzzles" + PAYLOAD + "?setting-nogrid=1> ", false))
                .isEqualTo(DOCUMENT);
        assertThat(List.of(RandomPuzzles.PROPER, "", "https://example.org/?load=N4Ig", "notsudokupad.app/x"))
                .noneMatch(FpuzzlesLinks::isLink);
    }

    @Test
    void compactLinksHaveGivensFlagsAndWords() {
        Puzzle givens = Puzzle.parse("12.3....." + ".".repeat(71) + "9");
        String start = "https://sudokupad.app/scf1Cr" + "o".repeat(11) + "e9";
        assertThat(FpuzzlesLinks.read(start, false).puzzle()).isEqualTo(givens);
        assertThat(FpuzzlesLinks.read(start + "w", false).puzzle().rules())
                .isEqualTo(Rules.named("windoku", givens.shape()));
        assertThat(FpuzzlesLinks.read(start + "*tTwo%20**s*xaMe", false))
                .isEqualTo(new FpuzzlesDocument(
                        givens.withRules(Rules.named("diagonal", givens.shape())), "Two *s", "Me", "", List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://f-puzzles.com/?id=abcdefgh                        | this short link
            https://sudokupad.app/abcdefghij                          | this short link
            https://sudokupad.app/fpuzzlesabcdefgh                    | this short link
            https://f-puzzles.com/?load=N4Igzglg                      | damaged link: it ends too soon
            https://f-puzzles.com/?load=N4Ig$glg                      | damaged link: it contains '$'
            https://f-puzzles.com/?load=N4Ig%zz                       | damaged link: a %
            https://sudokupad.app/scf123                              | damaged link: it has 3 cells
            https://sudokupad.app/scf123*k                            | unknown flag 'k'
            """)
    void aLinkThatCannotBeReadSaysWhy(String link, String message) {
        assertThat(FpuzzlesLinks.isLink(link)).isTrue();
        assertThatThrownBy(() -> FpuzzlesLinks.read(link, false))
                .isInstanceOf(FpuzzlesException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void expansionIsCapped() {
        String payload = LzString.compress("a".repeat(10_000));
        assertThat(LzString.expand(payload, 10_000)).hasSize(10_000);
        assertThatThrownBy(() -> LzString.expand(payload, 9_999))
                .hasMessage("the link expands to more than 9999 characters");
    }

    @Test
    void weCompressAsFpuzzlesDoes() throws IOException {
        for (String line : Files.readAllLines(PublicData.path("variants/links.jsonl"))) {
            String payload = FpuzzlesValue.parse(line).get("fpuzzles").text().replace("=", "");
            assertThat(LzString.compress(LzString.expand(payload, FpuzzlesValue.LONGEST)))
                    .isEqualTo(payload);
        }
    }

    @Test
    void anyTextSurvivesCompression() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(60), 0, 1 + random.nextInt(6))
                    .forEach(index -> text.append("ab\0é数\uffff".charAt(index)));
            assertThat(LzString.expand(LzString.compress(text.toString()), 100)).isEqualTo(text.toString());
        }
    }

    @Test
    void mangledLinksAreReadOrRefusedCleanly() {
        Random random = new Random(2);
        int refused = 0;
        int rounds = Effort.of(2000, 10_000);
        for (int round = 0; round < rounds; round++) {
            StringBuilder link = new StringBuilder(
                    round % 4 == 0 ? "sudokupad.app/scf1Crooooooooooooe9*xtHi" : "f-puzzles.com/?load=" + PAYLOAD);
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int place = random.nextInt(link.length());
                link.replace(
                        place,
                        place + random.nextInt(2),
                        random.nextInt(4) == 0 ? "" : String.valueOf((char) (' ' + random.nextInt(95))));
            }
            try {
                FpuzzlesLinks.read(link.toString(), true);
            } catch (FpuzzlesException clean) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
    }
}

package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Puzzle;
import org.shudu.Rating;
import org.shudu.Shudu;
import org.shudu.answers.plan.Plan;

class PrintPlanTest {
    private static final String BOOK = """
            shudu plan 1
            title: It's {0} #1: (a) \\ "book"
            imprint: Printed here
            paper: 6 x 9 in
            gutter: 0.5in
            seed: 5
            [Small]
            puzzles: 5
            size: 4
            level: gentle to easy
            digits as: letters
            per page: 4
            [Cages]
            puzzles: 1
            size: 6
            kind: killer
            """;

    /** A page's text in the order drawn, and where that starts and ends across it. */
    private record Page(String text, double left, double right) {}

    @TempDir
    Path folder;

    private Path pdf() {
        return folder.resolve("out.pdf");
    }

    private Run print(String plan, Charset charset, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("plan.txt"), plan, charset);
        List<String> words = new ArrayList<>(List.of("print", "--plan", file.toString(), "-o", pdf().toString()));
        words.addAll(List.of(options));
        return Run.of(words.toArray(new String[0]));
    }

    private List<Page> pagesOf(String plan, String... options) throws IOException {
        assertThat(print(plan, StandardCharsets.UTF_8, options)).isEqualTo(new Run(0, "", ""));
        List<Page> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf().toFile())) {
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                DoubleSummaryStatistics across = new DoubleSummaryStatistics();
                PDFTextStripper stripper = new PDFTextStripper() {
                    @Override
                    protected void processTextPosition(TextPosition letter) {
                        across.accept(letter.getX());
                        across.accept(letter.getEndX());
                        super.processTextPosition(letter);
                    }
                };
                stripper.setStartPage(page);
                stripper.setEndPage(page);
                String text = stripper.getText(document).replaceAll("\\s+", " ").strip();
                pages.add(new Page(text, across.getMin(), across.getMax()));
            }
        }
        return pages;
    }

    @Test
    void aBookHasItsPartsWhereItsContentsSay() throws IOException {
        List<String> pages = pagesOf(BOOK).stream().map(Page::text).toList();
        assertThat(pages).hasSize(12);
        assertThat(pages.get(0)).startsWith("It's {0} #1: (a) \\ \"book\"");
        assertThat(pages.get(1)).isEqualTo("Printed here");
        assertThat(pages.get(2)).contains("Seed 5", "Small Puzzles 1–5 5", "Cages Puzzle 6 9", "Answers 11");
        assertThat(List.of(pages.get(3), pages.get(7), pages.get(11))).containsOnly("");
        assertThat(pages.get(4)).contains("Small", "Place the letters A to D", "Example", "Its solution");
        assertThat(pages.get(5)).containsSubsequence("1 gentle", "2 gentle", "3 gentle", "4 easy");
        assertThat(pages.get(6)).contains("5 easy");
        assertThat(pages.get(8)).contains("Cages", "the digits 1 to 6", "add up");
        assertThat(pages.get(9)).doesNotContain("add up");
        assertThat(pages.get(10)).containsSubsequence("Answers", "1 page 6", "5 page 7", "6 page 10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            大小：六宫;题型：对角线数独;难度：入门——简单          | size: 6;kind: diagonal;level: gentle to easy
            大小：4阶;已知数：6到7;纸张：140×210毫米;装订线：1厘米 | size: 4;clues: 6-7;paper: 140x210mm;gutter: 1cm
            size: 4;kind: Killer and diagonal sudoku;paper: 6" x 9" | size: 4;kind: killer, diagonal;paper: 6x9in
            size: 4;clues: 6 to 7;paper: 6 x 9 inches               | size: 4;clues: 6-7;paper: 6x9in
            """)
    void everydaySpellingsGiveTheSameBook(String typed, String plain) throws IOException {
        String top = "shudu plan 1\nseed: 1\npuzzles: 2\n";
        assertThat(pagesOf(top + typed.replace(';', '\n'))).isEqualTo(pagesOf(top + plain.replace(';', '\n')));
    }

    @Test
    void theGutterIsOnTheInnerSide() throws IOException {
        List<Page> pages = pagesOf(BOOK);
        double margin = pages.get(5).left();
        assertThat(List.of(
                        432 - pages.get(5).right() - 36,
                        pages.get(6).left() - 36,
                        432 - pages.get(6).right()))
                .allSatisfy(side -> assertThat(side).isCloseTo(margin, within(0.5)));
    }

    @Test
    void aSeedRepeatsTheFileAndALaterSectionChangesNoPuzzle() throws IOException {
        Page puzzles = pagesOf(BOOK).get(5);
        byte[] first = Files.readAllBytes(pdf());
        pagesOf(BOOK, "--threads", "1");
        assertThat(pdf()).hasBinaryContent(first);
        assertThat(pagesOf(BOOK + "[More]\npuzzles: 1\nsize: 4").get(5)).isEqualTo(puzzles);
        assertThat(pagesOf(BOOK, "--seed", "6").get(5)).isNotEqualTo(puzzles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "GBK"})
    void aPlanTypedInChineseGivesTheSameBook(String charset) throws IOException {
        pagesOf(
                "shudu plan 1\nseed: 7\npaper: a5\n[A]\npuzzles: 3\nsize: 6\nkind: jigsaw, diagonal\nlevel: gentle to easy\nname line: yes");
        byte[] english = Files.readAllBytes(pdf());
        String plan =
                "Shudu Plan 1\r\n随机种子：７\r\n纸张：Ａ５\r\n\r\n【A】\r\n\u3000题数：3\r\n大小：6×6\r\n题型：锯齿、对角线\r\n难度：入门到简单\r\n姓名栏：是\r\n";
        assertThat(print(plan, Charset.forName(charset)).error()).isEmpty();
        assertThat(pdf()).hasBinaryContent(english);
    }

    @Test
    void aFilesPuzzlesRiseInDifficulty() throws IOException {
        List<String> puzzles = Run.of("generate", "-n", "8", "--seed", "3").lines();
        Files.write(folder.resolve("mine.txt"), puzzles);
        String text = pagesOf("shudu plan 1\nfile: mine.txt\nanswers: no").stream()
                .map(page -> page.text().replace(" ", ""))
                .collect(Collectors.joining());
        List<Double> ratings = puzzles.stream()
                .sorted(Comparator.comparingInt(puzzle -> text.indexOf(puzzle.replace(".", ""))))
                .map(puzzle -> ((Rating.Exact) Shudu.create().rate(Puzzle.parse(puzzle))).value())
                .toList();
        assertThat(text)
                .contains(
                        puzzles.stream().map(puzzle -> puzzle.replace(".", "")).toList());
        assertThat(ratings).isSorted();
        assertThat(ratings.get(0)).isLessThan(ratings.get(7));
    }

    @Test
    void aLargePuzzleThinsOutOnlyItsOwnPage() throws IOException {
        List<String> puzzles = new ArrayList<>(
                Run.of("generate", "-n", "8", "--level", "easy", "--seed", "1").lines());
        puzzles.addAll(
                4,
                Run.of("generate", "-n", "2", "--size", "12", "--clues", "100", "--seed", "1")
                        .lines());
        Files.write(folder.resolve("mine.txt"), puzzles);
        assertThat(pagesOf("shudu plan 1\nfile: mine.txt\nsort: no\nanswers: no"))
                .map(page ->
                        Pattern.compile("easy").matcher(page.text()).results().count())
                .containsExactly(4L, 2L, 4L);
    }

    @Test
    void eachSheetForAChildHasANameLineAndTheRules() throws IOException {
        assertThat(
                        pagesOf(
                                "shudu plan 1\npuzzles: 7\nsize: 4\nkind: diagonal\ndigits as: shapes\nname line: yes\nanswers: no"))
                .hasSize(2)
                .allSatisfy(page -> assertThat(page.text())
                        .contains("Name", "Date", "Place the 4 shapes below", "No shape repeats", "Seed")
                        .doesNotContain("digit"));
    }

    @Test
    void whatCannotBePrintedLeavesTheOldFile() throws IOException {
        Files.writeString(pdf(), "old");
        Run impossible = print("shudu plan 1\npuzzles: 1\nsize: 4\nlevel: hard", StandardCharsets.UTF_8);
        assertThat(impossible.status()).isEqualTo(1);
        Run mixed = print(BOOK, StandardCharsets.UTF_8, "--per-page", "2");
        assertThat(mixed.status()).isEqualTo(2);
        assertThat(mixed.error()).contains("--per-page cannot be used with --plan");
        assertThat(pdf()).hasContent("old");
    }

    @Test
    void theManualsPlansAreRead() throws IOException {
        assertThat(Pattern.compile("(?s)```plan\n(.*?)```")
                        .matcher(Files.readString(Path.of("../docs/printing.md")))
                        .results())
                .map(found -> Plan.parse(found.group(1)).newPuzzles())
                .containsExactly(29, 14);
    }
}

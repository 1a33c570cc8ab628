package org.shudu.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Locale.CHINESE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.shudu.InvalidArgumentException;
import org.shudu.Level;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.formats.Legend;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.CompoundRule;
import org.shudu.testing.Bundles;
import org.shudu.testing.RandomRules;

/** The words of drawings in each language, and the fonts that they need. */
class LanguagesTest {
    private static final Puzzle KNIGHTS = Puzzle.empty(Shape.ofSize(4)).with(new AntiKnight());

    private final Fonts builtInOnly = new Fonts(List::of);

    @Test
    void bothLanguagesHaveEveryMessage() throws IOException {
        Bundles.assertComplete("org/shudu/render/messages", "RenderMessages.of");
    }

    @Test
    void aChineseLegendBreaksBetweenCharactersAndLosesNone() {
        RandomRules random = new RandomRules(9, new Random(1));
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(9))
                .withRules(RandomRules.kinds().stream()
                        .filter(kind -> !CompoundRule.class.isAssignableFrom(kind))
                        .map(random::of)
                        .toList());
        List<String> sentences = Legend.sentences(puzzle).stream()
                .map(sentence -> sentence.in(CHINESE))
                .toList();
        List<String> lines = LegendLines.of(sentences, 12, String::length);
        assertThat(lines)
                .hasSizeGreaterThan(RandomRules.kinds().size())
                .allSatisfy(
                        line -> assertThat(line).hasSizeBetween(1, 12).doesNotContainPattern("^[，。；）]|（$|[a-z]{2}"));
        assertThat(String.join("", lines)).isEqualToIgnoringWhitespace(String.join("", sentences));
    }

    @Test
    void anSvgNeedsNoFontForChinese() {
        assertThat(new String(Drawings.svg(KNIGHTS, CHINESE), UTF_8)).contains(">相隔一个马步");
    }

    @Test
    void withoutAFontChineseIsRefusedWithAdvice() {
        assertThat(builtInOnly.obstacle("Судоку é")).isEmpty();
        assertThat(builtInOnly.obstacle("数独").orElseThrow().toString()).contains("U+6570", "--font");
        assertThat(builtInOnly.obstacle(Locale.ENGLISH)).isEmpty();
        assertThat(builtInOnly.obstacle(CHINESE).orElseThrow().in(CHINESE)).contains("请安装中文字体");
        assertThatThrownBy(() -> Drawings.png(KNIGHTS, CHINESE, builtInOnly))
                .isInstanceOf(InvalidArgumentException.class)
                .hasMessageContaining("no font here has '相'");
        assertThatThrownBy(() -> booklet(builtInOnly, CHINESE))
                .isInstanceOf(InvalidArgumentException.class)
                .hasMessageContaining("no font here has '数'");
    }

    @Test
    void aFileThatIsNoFontIsRefusedInEitherLanguage() {
        assertThatThrownBy(() -> builtInOnly.prefer(Path.of("pom.xml")))
                .hasMessageContaining("not a TrueType")
                .satisfies(
                        failure -> assertThat(Message.from(failure).in(CHINESE)).contains("已损坏"));
    }

    @Test
    void aBookletIsWordedInEnglish() throws IOException {
        assertThat(booklet(builtInOnly, Locale.ENGLISH))
                .contains("Sudoku – Answers", "Seed 12345", "easy", "a knight's move", "one of several solutions");
    }

    @Test
    void aBookletIsWordedInChinese() throws IOException {
        Fonts fonts = Fonts.ofSystem();
        assumeTrue(
                fonts.obstacle(CHINESE).isEmpty()
                        && fonts.runs("数").get(0).typeface().isTrueType(),
                "text can be read back only from a TrueType font, and this system has none for Chinese");
        assertThat(booklet(fonts, CHINESE)).contains("答案", "随机种子", "简单", "马步", "多个解之一");
    }

    @Test
    void aBookletHasTheAuthorAndTheRulesButNotOurOwnWordsTwice() throws IOException {
        String ours = Legend.sentences(KNIGHTS).get(0).in(CHINESE);
        Caption caption = new Caption("Stable", "Ada\u0000L.", "Mind the horses.\n" + ours + "\n" + "x".repeat(9000));
        assertThat(booklet(builtInOnly, Locale.ENGLISH, caption))
                .contains("1. Stable, by Ada L.", "Mind the horses.", "x…")
                .containsOnlyOnce("a knight's move");
    }

    @Test
    void aLongTitleGivesWayToItsAuthor() throws IOException {
        assertThat(booklet(builtInOnly, Locale.ENGLISH, new Caption("Wide ".repeat(40), "Ada L.", "")))
                .contains("…, by Ada L.");
    }

    @Test
    void wordsThatNoFontHasAreLeftOutWithAWarning() {
        List<Message> warnings = new ArrayList<>();
        assertThat(new Caption("Stable", "张三", "One.\nTwo.").printableBy(builtInOnly, warnings::add))
                .isEqualTo(new Caption("Stable", "", "One.\nTwo."));
        assertThat(warnings).singleElement().asString().startsWith("its author is left out");
    }

    @Test
    void aSheetCanSayWhatItLeavesOut() throws IOException {
        Caption caption = new Caption("", "张三", "无马").withOmissionsNoted(builtInOnly, Locale.ENGLISH);
        assertThat(booklet(builtInOnly, Locale.ENGLISH, caption)).contains("name is left out", "rules are left out");
        Caption plain = new Caption("Stable", "Ada", "One.");
        assertThat(plain.withOmissionsNoted(builtInOnly, Locale.ENGLISH)).isEqualTo(plain);
    }

    private static String booklet(Fonts fonts, Locale locale) throws IOException {
        return booklet(fonts, locale, Caption.NONE);
    }

    private static String booklet(Fonts fonts, Locale locale, Caption caption) throws IOException {
        Booklet booklet = new Booklet(
                Booklet.Paper.A4, fonts, locale, Booklet.USUAL_TITLE.in(locale), OptionalLong.of(12345), page -> {});
        List<Booklet.Item> items = List.of(new Booklet.Item(
                KNIGHTS, caption, Level.EASY.title(), Shudu.create().solve(KNIGHTS)));
        booklet.addPuzzles(items, 1);
        booklet.addAnswers();
        try (PDDocument pdf = Loader.loadPDF(booklet.finish())) {
            return new PDFTextStripper().getText(pdf);
        }
    }
}

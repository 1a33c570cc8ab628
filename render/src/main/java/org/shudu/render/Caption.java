package org.shudu.render;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.formats.Legend;
import org.shudu.formats.Source;

/**
 * A setter's own words about a puzzle, tidied and cut to what a sheet can take. Each part may be empty.
 *
 * @param rules the rules in prose, a paragraph to a line
 */
public record Caption(String title, String author, String rules) {
    /** The most characters of a title or an author. */
    public static final int LONGEST_LINE = 200;

    /** For a puzzle that has no words. */
    public static final Caption NONE = new Caption("", "", "");

    private static final int LONGEST_RULES = 4000;

    /** Tidies the parts. */
    public Caption {
        title = cut(oneLine(title), LONGEST_LINE);
        author = cut(oneLine(author), LONGEST_LINE);
        rules = cut(
                rules.lines()
                        .map(Caption::oneLine)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")),
                LONGEST_RULES);
    }

    /** What a record's file says of it. */
    public static Caption of(Source source) {
        return new Caption(
                source.title(),
                source.details().getOrDefault("author", ""),
                source.details().getOrDefault("ruleset", ""));
    }

    /** Joins accents to their letters, and drops what has no shape. */
    public static String oneLine(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")
                .replaceAll("[\\p{Cf}\\uFE00-\\uFE0F]", "")
                .strip();
    }

    private static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "\u2026";
    }

    /** This without the parts that the fonts cannot print, each of which is reported. */
    public Caption printableBy(Fonts fonts, Consumer<Message> warnings) {
        return printable(fonts, (part, reason) -> warnings.accept(RenderMessages.of("left-out." + part, reason)));
    }

    /** This without the parts that the fonts cannot print, and with a paragraph in place of each that says so. */
    public Caption withOmissionsNoted(Fonts fonts, Locale locale) {
        StringBuilder notes = new StringBuilder();
        Caption rest = printable(
                fonts,
                (part, reason) -> notes.append(
                                RenderMessages.of("left-out.note." + part).in(locale))
                        .append('\n'));
        return new Caption(rest.title, rest.author, notes + rest.rules);
    }

    Caption withTitleCut(int most) {
        return new Caption(cut(title, most), author, rules);
    }

    /** The title and the author. */
    Message heading() {
        return author.isEmpty()
                ? Message.verbatim(title)
                : RenderMessages.of(title.isEmpty() ? "booklet.author" : "booklet.title-and-author", author, title);
    }

    /** The paragraphs of the setter's rules, without those sentences that the puzzle's legend has. */
    Stream<String> paragraphs(Puzzle puzzle) {
        String prose = rules;
        // A link that we wrote has the legend as its rules, and perhaps in the other language.
        for (Message sentence : Stream.concat(Stream.of(Legend.basics(puzzle)), Legend.sentences(puzzle).stream())
                .toList()) {
            prose = prose.replace(sentence.in(Locale.ENGLISH), "").replace(sentence.in(Locale.CHINESE), "");
        }
        return prose.lines().map(String::strip);
    }

    private Caption printable(Fonts fonts, BiConsumer<String, Message> onOmission) {
        return new Caption(
                printable(title, "title", fonts, onOmission),
                printable(author, "author", fonts, onOmission),
                printable(rules, "rules", fonts, onOmission));
    }

    private static String printable(String text, String part, Fonts fonts, BiConsumer<String, Message> onOmission) {
        Optional<Message> obstacle = fonts.obstacle(text.replace('\n', ' '));
        obstacle.ifPresent(reason -> onOmission.accept(part, reason));
        return obstacle.isPresent() ? "" : text;
    }
}

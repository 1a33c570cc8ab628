package org.shudu.render;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.Outcome;
import org.shudu.Puzzle;

/** A PDF of numbered puzzles, built from front to back: perhaps a cover, then sections, and perhaps the answers. */
public final class Booklet implements AutoCloseable {
    /**
     * The size of a page, in points.
     *
     * @param gutter what the inner margin has more than the outer. With any, pages are laid out to be bound.
     */
    public record Paper(double width, double height, double gutter) {
        /** 210 by 297 mm. */
        public static final Paper A4 = new Paper(595.28, 841.89, 0);

        private static final Map<String, Paper> NAMED =
                Map.of("a4", A4, "a5", new Paper(419.53, 595.28, 0), "letter", new Paper(612, 792, 0));

        private static final double MM = 72 / 25.4;
        private static final Map<String, Double> UNITS = Map.of("mm", MM, "cm", 10 * MM, "in", 72.0, "pt", 1.0);
        private static final String NUMBER = " *([0-9]{1,4}(?:\\.[0-9]{1,4})?|\\.[0-9]{1,4}) *";
        private static final String UNIT = "(mm|cm|in|pt)";
        private static final int SHORTEST = 100;
        private static final int LONGEST = 600;
        private static final int WIDEST_GUTTER = 30;

        /**
         * A4, A5, letter, or a width and a height such as {@code 6x9in} or {@code 140 x 210 mm}.
         *
         * @throws InvalidArgumentException for any other text, or a side that is not 100 to 600 mm
         */
        public static Paper of(String text) {
            String lower = withShortUnits(text);
            Matcher sides = Pattern.compile(NUMBER + "(?:" + UNIT + " *)?[x*\u00D7]" + NUMBER + UNIT)
                    .matcher(lower);
            Paper paper = !sides.matches()
                    ? NAMED.get(lower)
                    : new Paper(points(sides, 1, sides.group(2) == null ? 4 : 2), points(sides, 3, 4), 0);
            if (paper == null) {
                throw new InvalidArgumentException(RenderMessages.of("paper.unknown", text));
            } else if (Math.min(paper.width, paper.height) < SHORTEST * MM - 0.01
                    || Math.max(paper.width, paper.height) > LONGEST * MM + 0.01) {
                throw new InvalidArgumentException(RenderMessages.of("paper.sides", SHORTEST, LONGEST, text));
            }
            return paper;
        }

        /**
         * This paper with a gutter such as {@code 10mm} or {@code 0.375in}.
         *
         * @throws InvalidArgumentException for any other text, or more than 30 mm
         */
        public Paper withGutter(String text) {
            Matcher length = Pattern.compile(NUMBER + UNIT).matcher(withShortUnits(text));
            if (!length.matches() || points(length, 1, 2) > WIDEST_GUTTER * MM + 0.01) {
                throw new InvalidArgumentException(RenderMessages.of("paper.gutter", WIDEST_GUTTER, text));
            }
            return new Paper(width, height, points(length, 1, 2));
        }

        private static String withShortUnits(String text) {
            return text.strip()
                    .toLowerCase(Locale.ROOT)
                    .replace("毫米", "mm")
                    .replace("厘米", "cm")
                    .replaceAll("英寸|inch(es)?|[\"”″]", "in");
        }

        private static double points(Matcher found, int number, int unit) {
            return Double.parseDouble(found.group(number)) * UNITS.getOrDefault(found.group(unit), 1.0);
        }
    }

    /**
     * One puzzle.
     *
     * @param caption what its setter says of it
     * @param level the name of its level, if that is known
     * @param outcome what solving it gave, for the answer key
     */
    public record Item(
            Puzzle puzzle,
            Caption caption,
            @Nullable Message level,
            @Nullable Outcome outcome) {}

    /** The heading for a booklet whose maker gives none. */
    public static final Message USUAL_TITLE = RenderMessages.of("booklet.title");

    /** The most puzzles that a caller should put into one, since each stays in memory for the answers. */
    public static final int MOST_PUZZLES = 5000;

    private final Pages pages;
    private final AnswerKey key;
    private final String seed;

    /** Only a book, which has a cover, has these. */
    private @Nullable Contents contents;

    /**
     * An empty booklet. The fonts should have no {@link Fonts#obstacle obstacle} to the language, the title or the captions
     * of the puzzles; a word that cannot be drawn throws an {@link InvalidArgumentException}.
     *
     * @param seed the seed that made the puzzles, for the foot of each page, or of a book's contents
     * @param onPage hears of each page that is done
     */
    public Booklet(Paper paper, Fonts fonts, Locale locale, String title, OptionalLong seed, IntConsumer onPage) {
        pages = new Pages(paper, fonts, locale, title, onPage);
        key = new AnswerKey(pages);
        this.seed = seed.isEmpty() ? "" : pages.words("booklet.seed", seed.getAsLong());
    }

    /** Starts a book that will have these sections: adds its cover, the back of that if needed, and its contents. */
    public void addCover(Cover cover, List<Section> sections) {
        TitlePages front = new TitlePages(pages);
        front.cover(cover, sections.get(0));
        if (!cover.imprint().isEmpty()) {
            front.imprint(cover.imprint());
        }
        pages.endLeaf();
        contents = new Contents(pages, sections.size() + 1);
    }

    /**
     * Adds a section, which must have a puzzle.
     *
     * @throws InvalidArgumentException if its puzzles would be too small to read
     */
    public void add(Section section) {
        SectionRules rules = new SectionRules(section, pages);
        boolean opens = section.has(Section.Extra.OPENING_PAGE);
        int first = key.size() + 1;
        int last = key.size() + section.items().size();
        String range =
                first == last ? pages.words("booklet.puzzle", first) : pages.words("booklet.puzzles", first, last);
        if (opens) {
            pages.endLeaf();
        }
        int page = pages.number() + 1;
        if (opens) {
            new TitlePages(pages).opening(section, rules, range);
        }
        new PuzzlePages(pages, section, rules, key)
                .draw(foot(!opens && !section.title().isEmpty()));
        list(section.title().isEmpty() ? pages.title : section.title(), range, page);
    }

    /** Adds pages with nothing but puzzles: 1, 2, 4 or 6 to each. */
    public void addPuzzles(List<Item> items, int perPage) {
        add(new Section(items, perPage, Symbols.DIGITS, Set.of()));
    }

    /** Adds the answers to all the puzzles so far, from a new page. */
    public void addAnswers() {
        pages.endLeaf();
        int first = pages.number() + 1;
        String answers = pages.words("booklet.answers");
        String titled = pages.title.isEmpty() ? answers : pages.words("booklet.titled-answers", pages.title);
        boolean isBook = contents != null;
        key.draw(
                () -> {
                    pages.add();
                    pages.foot(foot(false));
                    return isBook && pages.number() > first
                            ? pages.runningHead(answers)
                            : pages.heading(
                                    isBook ? answers : titled, pages.frame().getY());
                },
                isBook);
        list(answers, "", first);
    }

    /** Writes the PDF. The stream stays open. */
    public void finish(OutputStream pdf) throws IOException {
        pages.endLeaf();
        if (contents != null) {
            contents.draw(seed);
        }
        pages.canvas.save(pages.title, pages.locale, pdf);
    }

    /** The PDF. This closes the booklet. */
    public byte[] finish() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Booklet whole = this) {
            whole.finish(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    /** Frees the pages, of which a long booklet keeps most in a temporary file. */
    @Override
    public void close() throws IOException {
        pages.canvas.close();
    }

    /** Sheets get parted, and so each names the seed. */
    private String foot(boolean withTitle) {
        return Stream.of(withTitle ? pages.title : "", contents == null ? seed : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  \u00B7  "));
    }

    private void list(String title, String puzzles, int page) {
        if (contents != null) {
            contents.add(title, puzzles, page);
            pages.canvas.bookmark(title, page - 1);
        }
    }

    static String numbered(int number, String title) {
        return title.isEmpty() ? Integer.toString(number) : number + ". " + title;
    }
}

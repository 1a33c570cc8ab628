package org.shudu.answers.plan;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Symmetry;
import org.shudu.Technique;
import org.shudu.answers.LevelChoice;
import org.shudu.answers.OptionValues;
import org.shudu.answers.RecipeRequest;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Rules;

/** What a section's lines ask of new puzzles. */
final class SectionRecipe {
    private static final int SMALLEST = 4;
    private static final int USUAL_SIZE = 9;
    private static final String RANGE_SIGN = "(?i) to |\\.\\.|[-~–—到至]+";

    /** Chinese names a grid by its size, as in 六宫 or 四阶. These numerals start at the smallest. */
    private static final String NUMERALS = "四五六七八九";

    private static final String KILLER = "killer";
    private static final String JIGSAW = "jigsaw";

    /** The levels among which the puzzles are shared, easiest first. With none, they come as they may. */
    private final List<LevelChoice> levels;

    private final Recipe recipe;
    private final Settings settings;
    private final List<String> kinds;
    private final Puzzle blank;

    SectionRecipe(Settings settings) {
        this.settings = settings;
        kinds = settings.get(Key.KIND).map(SectionRecipe::kinds).orElse(List.of());
        levels = settings.get(Key.LEVEL).map(SectionRecipe::levels).orElse(List.of());
        Shape shape = shape();
        blank = settings.get(Key.KIND).map(line -> blank(line, shape)).orElse(Puzzle.empty(shape));
        recipe = new RecipeRequest(
                        null,
                        range(Key.RATING, OptionValues::ratings),
                        choice(Key.TECHNIQUE, List.of(Technique.values()), Technique::title),
                        choice(Key.SYMMETRY, List.of(Symmetry.values()), each -> Message.verbatim(each.toString())),
                        range(Key.CLUES, OptionValues::wholeRange),
                        kinds.contains(KILLER),
                        kinds.contains(JIGSAW))
                .on(blank);
    }

    /** One for each level. */
    List<Recipe> recipes() {
        return levels.isEmpty()
                ? List.of(recipe)
                : levels.stream().map(level -> level.applyTo(recipe)).toList();
    }

    /** Whether the recipe with this index is for gentle puzzles. */
    boolean isGentle(int index) {
        return levels.indexOf(LevelChoice.GENTLE) == index;
    }

    /** A puzzle with the layout and the kinds of rule that the new ones will have, to check before any is made. */
    Puzzle sample() {
        return kinds.contains(KILLER)
                ? blank.with(KillerCage.of(blank.layout().cells().subList(0, 2), 3))
                : blank;
    }

    private static List<String> kinds(Setting line) {
        List<String> known = Stream.of(List.of("classic", KILLER, JIGSAW), Rules.names(), Layout.names())
                .flatMap(List::stream)
                .toList();
        return Stream.of(line.plain()
                        .replaceAll("(?i)(?<=\\S) ?(?:sudoku|数独)", "")
                        .split("(?i)[,+\u3001]| and "))
                .flatMap(words ->
                        Setting.find(words, known, SectionRecipe::title).isPresent()
                                ? Stream.of(words)
                                : Stream.of(words.strip().split(" +")))
                .map(word -> line.choice(word, known, SectionRecipe::title))
                .distinct()
                .toList();
    }

    private static Message title(String kind) {
        return PlanMessages.has("kind." + kind) ? PlanMessages.of("kind." + kind) : Message.verbatim(kind);
    }

    /** One level, or a range such as "easy to hard". */
    private static List<LevelChoice> levels(Setting line) {
        List<LevelChoice> all = List.of(LevelChoice.values());
        List<LevelChoice> ends = Stream.of(line.plain().split(RANGE_SIGN, 2))
                .map(word -> line.choice(word.strip(), all, LevelChoice::title))
                .toList();
        LevelChoice last = ends.get(ends.size() - 1);
        if (last.compareTo(ends.get(0)) < 0) {
            throw line.refusal(
                    PlanMessages.of("falling-levels", last.title(), ends.get(0).title()));
        }
        return all.subList(all.indexOf(ends.get(0)), all.indexOf(last) + 1);
    }

    private Shape shape() {
        Optional<Integer> size = settings.get(Key.SIZE)
                .map(line -> line.read(
                        () -> (int) OptionValues.number(line.name(), rows(line.plain()), SMALLEST, Shape.MAX_SIZE)));
        return settings.get(Key.BOX)
                .map(line -> {
                    Shape box = line.read(() -> Shape.parse(line.plain()));
                    int rows = size.orElse(Math.max(box.size(), SMALLEST));
                    if (box.size() != rows) {
                        throw line.refusal(PlanMessages.of("box", box, box.size(), rows));
                    }
                    return box;
                })
                .orElse(Shape.ofSize(size.orElse(USUAL_SIZE)));
    }

    /** The number in a size such as 6x6 or 六宫. */
    private static String rows(String size) {
        String number = size.replaceFirst("^([0-9]+) *[xX*×] *\\1$", "$1").replaceFirst("(?<=\\S) *(?:阶|宫格?)$", "");
        int numeral = number.length() == 1 ? NUMERALS.indexOf(number) : -1;
        return numeral < 0 ? number : Integer.toString(SMALLEST + numeral);
    }

    private Puzzle blank(Setting line, Shape shape) {
        List<String> layouts = kinds.stream().filter(Layout.names()::contains).toList();
        if (layouts.size() > 1) {
            throw line.refusal(PlanMessages.of("two-layouts", title(layouts.get(0)), title(layouts.get(1))));
        }
        Layout layout = layouts.isEmpty() ? Layout.of(shape) : Layout.named(layouts.get(0));
        if (layout.digits() != shape.size()
                && (settings.own(Key.SIZE).isPresent() || settings.own(Key.BOX).isPresent())) {
            throw line.refusal(PlanMessages.of("layout-size", title(layouts.get(0)), layout.digits(), shape.size()));
        }
        List<String> rules = kinds.stream().filter(Rules.names()::contains).toList();
        return line.read(() -> OptionValues.withRules(Puzzle.empty(layout), rules));
    }

    /** The text of a range, checked here since only here is its line known. */
    private @Nullable String range(Key key, BiFunction<String, String, OptionValues.Range> reading) {
        return settings.get(key)
                .map(line -> {
                    String range = line.plain().replaceFirst(RANGE_SIGN, "-");
                    line.read(() -> reading.apply(line.name(), range));
                    return range;
                })
                .orElse(null);
    }

    private <T> @Nullable T choice(Key key, List<T> choices, Function<T, Message> title) {
        return settings.get(key)
                .map(line -> line.choice(line.plain(), choices, title))
                .orElse(null);
    }
}

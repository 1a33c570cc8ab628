package org.shudu.formats.literal;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.cells.OneLineParser;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RuleWords;
import org.shudu.formats.input.StatedSolution;
import org.shudu.formats.json.JsonValue;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.PromptGrids;

/** Accounts for the members beside a puzzle: each is its solution, is harmless, or gets a warning. */
final class UnusedMembers {
    private static final Pattern KIND = Pattern.compile("(?i).*(type|kind|mode)");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.;。；])\\s+|\\n");
    private static final Pattern USUAL_RULE = Pattern.compile("(?i).*\\b(repeat|once|duplicate|empty|blank).*");

    private final Puzzle puzzle;
    private final ReadSession session;
    /** Whether the members belong to this puzzle alone, so that a solution is its own. */
    private final boolean isOnly;

    UnusedMembers(Puzzle puzzle, boolean isOnly, ReadSession session) {
        this.puzzle = puzzle;
        this.isOnly = isOnly;
        this.session = session;
    }

    static void warn(String name, JsonValue value, ReadSession session) {
        session.warn(value.token().line(), FormatMessages.of("json.ignored-member", Characters.quoted(name)));
    }

    void check(String name, JsonValue value) {
        String text = value.text().strip();
        if (value.isEmpty() || List.of("[]", "{}", "0", "false").contains(text)) {
            return;
        }
        List<String> words = MemberNames.words(name);
        if (text.equals("true") && RuleWords.isSupplied(String.join(" ", words), puzzle, session)) {
            return;
        }
        boolean namesRule = RuleWords.find(String.join(" ", words), puzzle) != null;
        if (MemberNames.has(words, MemberNames.RULE_MAP) || MemberNames.has(words, MemberNames.BOXES)) {
            warnUnless(describesBoxes(name, text), name, value);
        } else if (MemberNames.has(words, MemberNames.RULES)) {
            checkRules(name, value);
        } else if (MemberNames.has(words, MemberNames.SOLUTION)
                && !MemberNames.has(words, MemberNames.ATTEMPT)
                && !MemberNames.has(words, MemberNames.HARMLESS)) {
            checkSolution(value);
        } else if (MemberNames.has(words, MemberNames.HARMLESS) || MemberNames.has(words, MemberNames.ATTEMPT)) {
            warnUnless(!namesRule || words.stream().anyMatch(word -> word.startsWith("symmetr")), name, value);
        } else if (!value.isScalar() && MemberNames.has(words, MemberNames.FOLDERS)) {
            value.members().forEach(this::check);
            value.items().forEach(item -> check(name, item));
        } else if (!value.isScalar() || looksLikeData(text)) {
            Grid grid = isOnly ? grid(value) : null;
            warnUnless(grid != null && (grid.equals(puzzle.givens()) || solves(grid)), name, value);
        } else if (namesRule
                || text.equals("true")
                || (text.equalsIgnoreCase("x") && KIND.matcher(name).matches())) {
            warn(name, value, session);
        } else {
            RuleWords.checkField(name, value.token(), puzzle, session);
        }
    }

    private void checkSolution(JsonValue value) {
        Grid stated = isOnly && value.isArray() ? grid(value) : null;
        if (stated != null) {
            StatedSolution.check(puzzle, stated.toArray(), value.token().line(), session);
        } else if (isOnly && !PromptGrids.isProse(value.text())) {
            OneLineParser.checkSolution(value.token().stripped(), puzzle, session);
        }
        RuleWords.check(value.token(), puzzle, session);
    }

    /** A member that is for rules must state only the usual ones, in each of its sentences. */
    private void checkRules(String name, JsonValue value) {
        value.items().forEach(item -> checkRules(name, item));
        warnUnless(value.members().isEmpty(), name, value);
        for (String sentence : SENTENCE_END.split(value.text(), -1)) {
            if (USUAL_RULE.matcher(sentence).matches()) {
                RuleWords.check(value.token().with(sentence), puzzle, session);
            } else if (!sentence.isBlank()) {
                RuleWords.checkField(name, value.token().with(sentence), puzzle, session);
            }
        }
    }

    private void warnUnless(boolean isHarmless, String name, JsonValue value) {
        if (!isHarmless) {
            warn(name, value, session);
        }
    }

    private boolean solves(Grid grid) {
        return puzzle.isSolvedBy(grid);
    }

    /** Whether a string holds JSON, a grid, or a letter for each cell. */
    private boolean looksLikeData(String text) {
        boolean isJson = text.length() > 2
                && "[{".indexOf(text.charAt(0)) >= 0
                && "]}".indexOf(text.charAt(text.length() - 1)) >= 0;
        return isJson
                || (text.length() == puzzle.layout().cellCount()
                        && (GridHeuristics.likeGrid(text, session.symbols)
                                || text.length() > 25 && !text.contains(" ") && !text.contains("/")));
    }

    /** Whether a member such as {@code box_width} says only what has been assumed. */
    private boolean describesBoxes(String name, String text) {
        Layout layout = puzzle.layout();
        if (layout.shape().isEmpty()) {
            return layout.name().filter(text::equalsIgnoreCase).isPresent();
        }
        Shape shape = puzzle.shape();
        boolean isHeight = MemberNames.words(name).stream().anyMatch(List.of("height", "rows", "h")::contains);
        return text.equals(shape.toString())
                || text.equals(String.valueOf(isHeight ? shape.boxRows() : shape.boxColumns()));
    }

    /** The digits of a value that is a grid, or else null. */
    private @Nullable Grid grid(JsonValue value) {
        ReadSession quiet = session.quiet();
        try {
            Grid grid = (value.isScalar()
                            ? OneLineParser.read(value.token().stripped(), quiet)
                            : new JsonGrids(quiet).puzzle(value))
                    .givens();
            return grid.layout().cellCount() == puzzle.layout().cellCount()
                            && grid.layout().highest() == puzzle.layout().highest()
                    ? Grid.of(puzzle.layout(), grid.toArray())
                    : grid;
        } catch (RecordFault noGrid) {
            return null;
        }
    }
}

package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shudu.rules.Difference;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Named;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Ratio;
import org.shudu.rules.Xv;
import org.shudu.testing.Bundles;
import org.shudu.testing.Effort.QuickTries;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

/** Holds each suggestion to a count of the draft that has it. */
class SuggestTest {
    private static final Shudu SHUDU = Shudu.create();
    private static final Shape FOUR = Shape.ofSize(4);
    private static final Cell FIRST = new Cell(1, 1);
    private static final Cell SECOND = new Cell(1, 2);
    private static final List<Class<? extends Rule>> MARKINGS =
            List.of(KillerCage.class, Difference.class, Ratio.class, Xv.class);

    @Property(seed = "1", tries = 200)
    @QuickTries(50)
    void exactSuggestionsAreTrueAndInOrder(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRules rules = new RandomRules(4, random);
        Puzzle draft = RandomPuzzles.solvable(FOUR, random.nextInt(3), random)
                .with(rules.of(MARKINGS.get(random.nextInt(MARKINGS.size()))))
                .with(rules.any());
        Suggestions suggestions = SHUDU.suggest(draft, 1000);
        assertThat(suggestions.solutions()).isEqualTo(SHUDU.count(draft));
        assertThat(suggestions.clues())
                .allSatisfy(clue -> assertThat(clue.solutions()).isEqualTo(SHUDU.count(clue.addTo(draft))));
        assertThat(suggestions.clues().stream().map(clue -> exact(clue.solutions())))
                .isSorted();

        Map<Candidate, BigInteger> narrowing = new HashMap<>(SHUDU.countCandidates(draft));
        narrowing.values().removeIf(exact(suggestions.solutions())::equals);
        assertThat(suggestions.clues().stream()
                        .filter(Suggestion.Given.class::isInstance)
                        .collect(Collectors.toMap(
                                clue -> ((Suggestion.Given) clue).given(), clue -> exact(clue.solutions()))))
                .isEqualTo(narrowing);
    }

    private static BigInteger exact(Count count) {
        return ((Count.Exact) count).value();
    }

    private static List<Suggestion> markings(Puzzle draft) {
        return SHUDU.suggest(draft, 1000).clues().stream()
                .filter(Suggestion.Marking.class::isInstance)
                .toList();
    }

    @Test
    void aSumTakesThePlaceOfItsCage() {
        List<Cell> cells = List.of(FIRST, SECOND);
        Puzzle draft = Puzzle.empty(Layout.of(FOUR).withDigits(0, 3)).with(new KillerCage(cells, OptionalInt.empty()));
        List<Suggestion> sums = markings(draft);
        assertThat(sums.stream().map(clue -> clue.addTo(draft).rules()))
                .isEqualTo(List.of(1, 2, 4, 5, 3).stream()
                        .map(sum -> List.of(KillerCage.of(cells, sum)))
                        .toList());
        assertThat(sums.get(0).message().toString()).isEqualTo("a cage of 1 on r1c1 and r1c2");
        assertThat(markings(sums.get(0).addTo(draft)))
                .isNotEmpty()
                .allSatisfy(clue -> assertThat(clue.cells()).hasSize(2).doesNotContainAnyElementsOf(cells));
    }

    @Test
    void onlyTheDraftsOwnKindsOfDotAreSuggested() {
        assertThat(markings(Puzzle.empty(FOUR))).isEmpty();
        List<Suggestion> dots = markings(Puzzle.empty(FOUR).with(new Ratio(FIRST, SECOND, 2)));
        assertThat(dots).isNotEmpty().allSatisfy(dot -> {
            assertThat(dot.message().toString()).startsWith("a black dot between r");
            assertThat(dot.message().in(Locale.CHINESE)).endsWith("之间加黑点");
        });
    }

    @Test
    void aNegativeRuleHasAllItsDots() {
        for (Rule negative : List.of(new NonConsecutive(), new Named("apart", "", new NonConsecutive()))) {
            Puzzle draft = Puzzle.empty(Shape.ofSize(6)).with(negative).with(new Ratio(FIRST, SECOND, 2));
            assertThat(SHUDU.suggest(draft, 1000).clues()).isNotEmpty().hasOnlyElementsOfType(Suggestion.Given.class);
        }
    }

    @Test
    void estimatesMostlyHoldTheTrueCountsOnAnyThreads() {
        Puzzle draft = RandomPuzzles.solvable(Shape.ofSize(9), 18, new Random(1));
        Budget budget = Budget.unlimited().withLimit(2000);
        Suggestions suggestions = SHUDU.suggest(draft, 5, budget);
        assertThat(suggestions.solutions()).isInstanceOf(Count.Estimate.class);
        assertThat(suggestions.clues().stream()
                        .filter(clue -> holds(clue.solutions(), exact(SHUDU.count(clue.addTo(draft))))))
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(SHUDU.withThreads(1).suggest(draft, 5, budget)).isEqualTo(suggestions);
    }

    private static boolean holds(Count count, BigInteger truth) {
        return count instanceof Count.Estimate estimate
                ? estimate.low().compareTo(new BigDecimal(truth)) <= 0
                        && estimate.high().compareTo(new BigDecimal(truth)) >= 0
                : count.equals(new Count.Exact(truth));
    }

    @Test
    void aDraftThatNeedsNoClueOrGetsNoTimeSaysSo() {
        Puzzle proper = Puzzle.parse(RandomPuzzles.PROPER);
        assertThat(SHUDU.suggest(proper, 5)).isEqualTo(new Suggestions(new Count.Exact(BigInteger.ONE), List.of()));
        assertThat(SHUDU.suggest(proper, 5, Budget.of(Duration.ZERO)))
                .isEqualTo(new Suggestions(new Count.AtLeast(BigInteger.ZERO, Stop.TIME), List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> SHUDU.suggest(proper, 0));
    }

    @Test
    void everyMessageIsInBothLanguages() throws IOException {
        Bundles.assertComplete("org/shudu/suggest/messages", "SetterMessages.of");
    }
}

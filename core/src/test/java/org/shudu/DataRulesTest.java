package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.rules.AllOf;
import org.shudu.rules.AnyOf;
import org.shudu.rules.Automaton;
import org.shudu.rules.LinearSum;
import org.shudu.rules.Named;
import org.shudu.rules.Odd;
import org.shudu.rules.RegexLine;
import org.shudu.rules.Rules;
import org.shudu.rules.Table;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomRules;

/** What is special to rules that are stated as data. {@link RulesAgreeTest} holds the engines to their checks. */
class DataRulesTest {
    private static final List<Cell> ROW = Shape.ofSize(9).cells().subList(0, 9);
    private static final Puzzle FOUR = Puzzle.empty(Shape.ofSize(4));

    @Test
    void aPatternMatchesWhatJavasOwnDoes() {
        Random random = new Random(1);
        RandomRules rules = new RandomRules(3, random);
        int rounds = Effort.of(60, 300);
        int matched = 0;
        for (int round = 0; round < rounds; round++) {
            String pattern = rules.pattern(4);
            Automaton automaton = new RegexLine(ROW, pattern).automaton();
            for (int word = 0; word < 20; word++) {
                List<Integer> digits =
                        random.ints(random.nextInt(7), 1, 4).boxed().toList();
                boolean expected = digits.stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining())
                        .matches(pattern);
                assertThat(automaton.accepts(digits))
                        .as("%s on %s", pattern, digits)
                        .isEqualTo(expected);
                matched += expected ? 1 : 0;
            }
        }
        assertThat(matched).isBetween(rounds * 20 / 6, rounds * 20 * 5 / 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (12;                       the pattern ends inside a bracket
            1)2;                       character 2 of the pattern, ')', cannot stand there
            \\d;                       character 1 of the pattern, '\\', cannot stand there
            1**;                       character 3 of the pattern, '*', cannot stand there
            [5-2];                     runs backwards
            1{3,2};                    runs backwards
            ((1{99}){99}){99};         may have 4096 symbols
            (((){999}){999}){999};     may have 4096 symbols
            (.?){4000};                200000 ways from one to the next
            """)
    void aBadPatternIsRefused(String pattern, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RegexLine(ROW, pattern))
                .withMessageContaining(cause);
    }

    @Test
    void anyTextIsAPatternOrIsRefused() {
        Random random = new Random(2);
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(9), 0, 20)
                    .mapToObj(index -> "()[]{}^-,|*+?.:12a 线".substring(index, index + 1))
                    .collect(Collectors.joining());
            try {
                accepted += new RegexLine(ROW, text).automaton().starts().size();
            } catch (InvalidArgumentException refusal) {
                assertThat(refusal.message().key()).startsWith("regex.");
            }
        }
        assertThat(accepted).isPositive();
    }

    /** Its deterministic automaton would have 2^20 states, and a backtracking matcher would not finish the other. */
    @Test
    void aPatternThatDefeatsOtherMatchersIsSolved() {
        Puzzle empty = Puzzle.empty(Shape.ofSize(9));
        Puzzle puzzle = empty.with(new RegexLine(empty.shape().cells(), ".*[1-4].{20}"))
                .with(new RegexLine(empty.shape().cells(), "(.*)*(.*)*(.*)*9"));
        assertThat(Shudu.create().solve(puzzle))
                .isInstanceOfSatisfying(
                        Outcome.Multiple.class,
                        found -> assertThat(puzzle.isSolvedBy(found.first())).isTrue());
    }

    @Test
    void limitsAreStated() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Table(ROW.subList(0, 1), Collections.nCopies(100_001, List.of(1))))
                .withMessageContaining("100000 tuples");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Table(ROW, List.of(List.of(1))))
                .withMessage("tuple 1 should have 9 digits, not 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Automaton(List.of(65_536), List.of(), List.of()))
                .withMessageContaining("0 to 65535");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RegexLine(ROW, "(".repeat(51)))
                .withMessageContaining("50 deep");
        assertThatIllegalArgumentException().isThrownBy(() -> nested(17)).withMessageContaining("nested 16 deep");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Named("a\nb", "", nested(1)))
                .withMessageContaining("on one line");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Named("a", "red\"", nested(1)))
                .withMessageContaining("#ff8800");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.with(new AnyOf(List.of(new Table(ROW.subList(0, 1), List.of(List.of(5)))))))
                .withMessage("expected digits 1 to 4, found 5");
        assertThat(Shudu.create().count(FOUR.with(nested(16)))).isEqualTo(new Count.Exact(BigInteger.valueOf(144)));
    }

    private static Rule nested(int depth) {
        return depth == 0
                ? new Odd(ROW.get(0))
                : new AnyOf(List.of(nested(depth - 1), LinearSum.of(ROW.subList(0, 2), 1)));
    }

    @Test
    void anEmptyOrIsFalseAndAnEmptyAndIsTrue() {
        Rule never = new AnyOf(List.of());
        Rule odd = new Odd(new Cell(2, 2));
        assertThat(Stream.of(
                                never,
                                new AnyOf(List.of(never, odd)),
                                new AnyOf(List.of(new AllOf(List.of()), odd)),
                                new AnyOf(List.of(never, never)))
                        .map(rule -> Shudu.create().solutions(FOUR.with(rule)).count()))
                .containsExactly(0L, 144L, 288L, 0L);
    }

    @Test
    void aSettersNameIsNeverTranslated() {
        Rule rule = new Named("it's {0}", "", LinearSum.of(ROW.subList(0, 2), 3));
        assertThat(Rules.description(rule, FOUR)).hasToString("it's {0} from r1c1 to r1c2");
        assertThat(Rules.name(rule).in(Locale.CHINESE)).isEqualTo("it's {0}");
        Rule coloured = new Named("sum", "#ff8800", LinearSum.of(ROW.subList(0, 2), 3));
        assertThat(Rules.description(coloured, FOUR).in(Locale.CHINESE)).contains("求和");
    }
}

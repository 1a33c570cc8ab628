package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.rules.Rules;

class SuppliedRulesTest {
    private static final String CELLS = "1" + ".".repeat(79) + "2";

    private static List<String> warnings(String text, String... supplied) {
        return Read.of(
                        text.replace("CELLS", CELLS).replace('/', '\n'),
                        ReadOptions.defaults().withSuppliedRules(List.of(supplied)))
                .warnings();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            diagonal        | CELLS Sudoku X
            diagonal        | Rules: both diagonals too/CELLS
            anti-king       | 无缘数独/CELLS
            non-consecutive | puzzle,variant/CELLS,不连续数独
            non-consecutive | Neighbours cannot be consecutive/CELLS
            windoku         | puzzle,windoku/CELLS,yes
            anti-knight     | {"puzzle":"CELLS","antiKnight":true}
            anti-knight     | {"puzzle":"CELLS","rules":"No repeats a chess knight's move apart"}
            """)
    void aRuleInWordsIsWarnedOfUnlessItIsTheOneSupplied(String rule, String text) {
        assertThat(warnings(text)).hasSize(1);
        assertThat(warnings(text, "disjoint")).hasSize(1);
        assertThat(warnings(text, rule)).isEmpty();
    }

    @Test
    void everyNameCoversItsOwnWord() {
        for (String name : Rules.names()) {
            assertThat(warnings("# " + name + "/CELLS")).hasSize(1);
            assertThat(warnings("# " + name + "/CELLS", name)).isEmpty();
        }
    }

    @Test
    void theRuleThatIsStillMissingIsNamed() {
        assertThat(warnings("# Diagonal and anti-knight/CELLS", "diagonal"))
                .singleElement()
                .asString()
                .contains("'anti knight'");
        assertThat(warnings("# Consecutive sudoku/CELLS", "non-consecutive")).hasSize(1);
    }
}

package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class OutlinesTest {
    private static final Puzzle NESTED =
            Puzzle.parse("800000000003600000070090200050007000000045700000100030001000068008500010090000400");

    @Test
    void aLongProofIsToldWithoutItsInnerChainsAndKeptWhole() {
        List<Step> steps = Shudu.create().withThreads(1).explain(NESTED).steps();
        assertThat(steps)
                .filteredOn(step -> !step.message().equals(step.proof()))
                .isNotEmpty()
                .allSatisfy(step -> {
                    String proof = step.proof().toString();
                    String outline = step.sentence();
                    assertThat(proof).contains("[for if ").doesNotContain("[by a chain]");
                    String outer = proof;
                    while (outer.contains("[")) {
                        outer = outer.replaceAll("\\[[^\\[\\]]*]", "*");
                    }
                    assertThat(outline.replace("[by a chain]", "*"))
                            .isEqualTo("In outline, with the inner chains of the full proof left out: " + outer);
                    assertThat(step.message().in(Locale.CHINESE)).contains("从略").doesNotContainPattern("[a-z]{2}");
                });
    }
}

package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MakingTest {
    @Test
    void canonicalGivesDisguisesOneFormAndRefusesLargeGrids() {
        Run run = Run.of("canonical", "12..............", "3...4...........", ".".repeat(100));
        assertThat(run.lines()).containsExactly("..............12", "..............12", "-\terror");
        assertThat(run.error()).contains("argument 3:1: canonical forms go up to 9x9");
        assertThat(run.status()).isEqualTo(2);
    }
}

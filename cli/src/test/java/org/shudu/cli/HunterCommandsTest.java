package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shudu.testing.RandomPuzzles;

/** {@code vicinity}, {@code shuffle}, {@code generate --pattern}, and the lists of {@code check}. */
class HunterCommandsTest {
    private static final String PROPER = RandomPuzzles.PROPER + "\n";
    private static final String DRAFT = "12............34\n";

    @Test
    void aPatternGivesItsSizeAndItsCells() {
        Run made = Run.of("generate", "-n", "3", "--seed", "1", "--pattern", "x..x 0x7. .... x...");
        assertThat(made.lines())
                .hasSize(3)
                .allMatch(line -> line.replaceAll("[1-4]", "x").equals("x..x.xx.....x..."));
        assertThat(Run.withInput(made.out(), "count").lines()).containsExactly("1", "1", "1");
        Run wrong = Run.of("generate", "--pattern", "x..x", "--lang", "zh");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.error()).contains("--pattern", "81 格", "4 个");
        Run none = Run.of("generate", "--pattern", "xxxxxxxx........");
        assertThat(none.status()).isEqualTo(1);
        assertThat(none.error()).contains("rows 3 and 4");
    }

    @Test
    void aPatternMayHaveFramesButNoOtherBlanks() {
        Run plain = Run.of("generate", "--seed", "1", "--pattern", "x..x.xx.....x...");
        for (String framed : List.of(
                "x.|.x\n.x|x.\n--+--\n..|..\nx.|..",
                "*---*\r\n|x.|.x|\r\n|.x|x.|\r\n|--+--|\r\n|..|..|\r\n|x.|..|\r\n",
                "x.│.x\n.x│x.\n──┼──\n..│..\nx.│..",
                "1,0,0,4/0,4,3,0/0,0,0,0/4,0,0,0")) {
            assertThat(Run.of("generate", "--seed", "1", "--pattern", framed))
                    .as(framed)
                    .isEqualTo(plain);
        }
        for (String other : List.of("x--x-xx-----x---", "1**4*43*****4***", "x..x.xx.____x...")) {
            Run refused = Run.of("generate", "--pattern", other);
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.error()).contains(". or 0 for each blank");
        }
    }

    @Test
    void vicinitiesAreProperAndDistinctAcrossTheRun() {
        String starts =
                Run.of("generate", "-n", "2", "--size", "6", "--seed", "1").out();
        Run once = Run.withInput(starts, "vicinity", "--threads", "1");
        assertThat(Run.withInput(once.out(), "count").lines())
                .hasSizeGreaterThan(2)
                .containsOnly("1");
        assertThat(Run.withInput(starts + once.out(), "canonical").lines()).doesNotHaveDuplicates();
        String disguised = Run.withInput(starts, "shuffle").out();
        assertThat(Run.withInput(starts + disguised, "vicinity", "--threads", "3"))
                .isEqualTo(once);
        assertThat(Run.withInput(starts, "vicinity", "--remove", "2", "--add", "2")
                        .lines())
                .hasSizeGreaterThan(once.lines().size());
    }

    /** A timeout makes it search each puzzle alone. */
    @Test
    void puzzlesThatAreSearchedTogetherGiveTheSame() {
        String starts = Run.of("generate", "-n", "3", "--seed", "1").out() + DRAFT + PROPER + PROPER;
        Run together = Run.withInput(starts, "vicinity", "--format", "csv");
        assertThat(together.lines()).hasSizeGreaterThan(100);
        assertThat(together).isEqualTo(Run.withInput(starts, "vicinity", "--format", "csv", "--timeout", "600"));
    }

    @Test
    void aVicinitySaysWhenItIsCutShortOrMakesNoSense() {
        assertThat(Run.withInput(PROPER, "vicinity", "--add", "4", "--timeout", "0.01")
                        .lines())
                .endsWith("-\ttimeout");
        assertThat(Run.withInput(PROPER, "vicinity", "--remove", "0", "--add", "0")
                        .error())
                .contains("--add");
    }

    @Test
    void shuffleRepeatsBySeedAndKeepsRules() {
        List<String> many = Run.withInput(DRAFT + PROPER, "shuffle", "-n", "101", "--seed", "3")
                .lines();
        assertThat(many).hasSize(202);
        assertThat(Run.withInput(PROPER, "shuffle", "-n", "5", "--seed", "3").lines())
                .isEqualTo(many.subList(101, 106))
                .doesNotHaveDuplicates();
        String killer = Run.of("generate", "--size", "6", "--killer", "--rule", "diagonal", "--seed", "1")
                .out();
        Run disguised = Run.withInput(killer, "shuffle", "-n", "9", "--seed", "1");
        assertThat(disguised.lines().stream().distinct()).hasSizeGreaterThan(2);
        assertThat(Run.withInput(disguised.out(), "count").lines()).hasSize(9).containsOnly("1");
    }

    @Test
    void checkListsAfterItsVerdict() {
        Run run = Run.withInput(DRAFT, "check", "--automorphisms", "--unavoidable", "-n", "1");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines().stream().map(line -> line.split("\t", -1)[0]))
                .containsExactly("multiple", "automorphism", "-", "unavoidable", "-");
        assertThat(run.lines().get(1)).isEqualTo("automorphism\t1 2 3 4\t1 2 3 4\t-\t1 2 3 4");
        assertThat(Run.withInput(PROPER, "check", "--unavoidable", "--format", "json")
                        .lines()
                        .get(1))
                .contains("\"cells\":[\"r");
        assertThat(Run.withInput(PROPER, "check", "--unavoidable", "--format", "grid", "--lang", "zh")
                        .out())
                .contains("不可避免集");
        assertThat(Run.withInput(DRAFT, "check", "--automorphisms", "--rule", "diagonal")
                        .error())
                .contains("classic");
    }
}

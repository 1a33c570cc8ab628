package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.PublicData;

class DialogTest {
    private static final String GRID = "1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4\n";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void matchesTheClassroomProgram(int number) throws IOException {
        Run run = Run.on("", Files.readAllBytes(PublicData.path("dialog/" + number + ".in")), "dialog");
        assertThat(run.out()).isEqualTo(Files.readString(PublicData.path("dialog/" + number + ".out")));
        assertThat(run.status()).isZero();
    }

    @Test
    void speaksEnglish() {
        assertThat(Run.withInput(GRID, "dialog", "--lang", "en").out())
                .isEqualTo("Enter the 4x4 sudoku:\nThe solutions are:\n 1 2 4 3\n 3 4 2 1\n 4 3 1 2\n 2 1 3 4\n"
                        + "----------\nNumber of solutions: 1\nEnter any character to exit...");
    }

    @Test
    void readsWhatWindowsAndChineseKeyboardsProduce() {
        Run clean = Run.withInput(GRID, "dialog");
        assertThat(Run.withInput("\uFEFF" + GRID.replace(' ', '\u3000').replace('1', '１'), "dialog"))
                .isEqualTo(clean);
        assertThat(Run.on("", ("\uFEFF" + GRID).getBytes(StandardCharsets.UTF_16LE), "dialog"))
                .isEqualTo(clean);
    }

    @Test
    void clashingGivensGiveNoSolutionsAndANote() {
        Run run = Run.withInput(GRID.replace("1 0", "1 1"), "dialog");
        assertThat(run.out()).contains("解的个数为：0\n");
        assertThat(run.error()).contains("r1c1", "r1c2");
        assertThat(run.status()).isZero();
    }

    @Test
    void badNumbersAreRefusedWithTheirPlace() {
        Run high = Run.withInput(GRID.replace('3', '5'), "dialog", "--lang", "en");
        assertThat(high.error()).isEqualTo("shudu: stdin:3:3: expected a number from 0 to 4, found '5'\n");
        assertThat(high.status()).isEqualTo(2);
        Run few = Run.withInput("1 2 3", "dialog", "--lang", "en");
        assertThat(few.error()).contains("expected 16 numbers, found 3");
        assertThat(few.status()).isEqualTo(2);
    }
}

package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.Effort;

/** What only a process of its own shows: its streams' files, signals and a small heap. The time-out only ends a hang. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class ProcessTest {
    private static final String PUZZLE = "1.....2..3.....4";

    @TempDir
    Path folder;

    private ProcessBuilder shudu(String arguments) {
        List<String> words = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1"));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        words.addAll(List.of(arguments.split(" ")));
        return new ProcessBuilder(words).directory(folder.toFile());
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve a.txt", "convert -", "print link", "solve a.txt -o /dev/stdout"})
    void refusesToAppendToItsInput(String arguments) throws Exception {
        Path file = Files.writeString(folder.resolve("a.txt"), PUZZLE);
        Files.createSymbolicLink(folder.resolve("link"), file);
        Process process = shudu(arguments)
                .redirectInput(file.toFile())
                .redirectOutput(Redirect.appendTo(file.toFile()))
                .start();
        assertThat(process.getErrorStream()).asString(StandardCharsets.UTF_8).contains("it is also an input");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(file).hasContent(PUZZLE);
    }

    @Test
    void appendsToAnotherFile() throws Exception {
        Files.writeString(folder.resolve("a.txt"), PUZZLE);
        Path other = Files.writeString(folder.resolve("b.txt"), "old\n");
        assertThat(shudu("count a.txt")
                        .redirectOutput(Redirect.appendTo(other.toFile()))
                        .start()
                        .waitFor())
                .isZero();
        assertThat(other).hasContent("old\n1\n");
    }

    @ParameterizedTest
    @CsvSource({"line, false, [1-9]{81}", "json, true, '\\{.*}'"})
    void aSignalCutsNoRecordOfAStalledPipe(String format, boolean sharesPipe, String record) throws Exception {
        Process process = shudu("list --empty 9 --format " + format)
                .redirectErrorStream(sharesPipe)
                .start();
        InputStream pipe = process.getInputStream();
        // A reader that has taken a little leaves room for only part of a large write.
        byte[] start = pipe.readNBytes(20_000);
        while (pipe.available() < 50_000) {
            Thread.sleep(10);
        }
        process.toHandle().destroy();
        assertThat(process.waitFor()).isEqualTo(128 + 15);
        String text =
                new String(start, StandardCharsets.UTF_8) + new String(pipe.readAllBytes(), StandardCharsets.UTF_8);
        assertThat(text).endsWith("\n");
        assertThat(text.lines()).allMatch(line -> line.matches(record + "|shudu: interrupted"));
    }

    /** Only the whole file is larger than the heap. */
    @Test
    void longCommentsFitASmallHeap() throws Exception {
        String record = "{\"puzzle\":\"" + PUZZLE + "\",\"title\":\"" + "注".repeat(10_000) + "\"}";
        List<String> lines = new ArrayList<>(Collections.nCopies(10_000, "{\"puzzle\":\"" + PUZZLE + "\"}"));
        lines.addAll(Collections.nCopies(Effort.of(300, 4000), record));
        Files.write(folder.resolve("a.jsonl"), lines);
        Process process =
                shudu("count a.jsonl --threads 16").redirectErrorStream(true).start();
        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).isEqualTo("1\n".repeat(lines.size()));
        assertThat(process.waitFor()).isZero();
    }
}

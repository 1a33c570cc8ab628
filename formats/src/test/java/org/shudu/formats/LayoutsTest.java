package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.Samples.ONE;
import static org.shudu.formats.Samples.THREE;
import static org.shudu.formats.Samples.TWO;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.Puzzle;

/** Every layout gives the same puzzles, however it is saved. */
class LayoutsTest {
    static Stream<Named<UnaryOperator<String>>> layouts() {
        return Stream.concat(
                Samples.LINES.entrySet().stream().map(each -> Named.of("line: " + each.getKey(), each.getValue())),
                Samples.GRIDS.entrySet().stream().map(each -> Named.of("grid: " + each.getKey(), each.getValue())));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void readsAloneAndAmongOthers(UnaryOperator<String> layout) {
        for (int seed = 0; seed < 20; seed++) {
            String cells = Samples.random(9, 36, seed);
            assertThat(Read.of(layout.apply(cells)).lines())
                    .as(layout.apply(cells))
                    .containsExactly(cells);
        }
        Read read = Read.of(layout.apply(ONE) + "\n" + layout.apply(TWO) + "\n" + THREE);
        assertThat(read.lines()).containsExactly(ONE, TWO, THREE);
        assertThat(read.puzzles()).allMatch(Puzzle::isClassic);
        assertThat(read.warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void keepsAnEmptyRow(UnaryOperator<String> layout) {
        String cells = ONE.substring(0, 36) + "........." + ONE.substring(45);
        assertThat(Read.of(layout.apply(cells)).lines()).containsExactly(cells);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void readsEveryEncodingAndLineEnd(UnaryOperator<String> layout) throws IOException {
        String text = layout.apply(ONE);
        for (String end : List.of("\n", "\r\n", "\r", "\r\r\n")) {
            assertThat(Read.of(text.replace("\n", end)).lines()).containsExactly(ONE);
        }
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            assertThat(Read.of(("\uFEFF" + text).getBytes(encoding)).lines()).containsExactly(ONE);
        }
        for (String encoding : List.of("UTF-16LE", "windows-1252", "GBK")) {
            if (Charset.forName(encoding).newEncoder().canEncode(text)
                    && (text.charAt(0) < 256 || encoding.equals("GBK"))) {
                assertThat(Read.of(text.getBytes(encoding)).lines())
                        .as(encoding)
                        .containsExactly(ONE);
            }
        }
        assertThat(Read.of(text.substring(0, text.length() - 1)).lines()).containsExactly(ONE);
        assertThat(Read.of(gzip(text.getBytes(UTF_8))).lines()).containsExactly(ONE);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void answersWithoutWaitingForMore(UnaryOperator<String> layout) throws IOException {
        String text = layout.apply(ONE);
        if (text.lines()
                        .anyMatch(line ->
                                line.matches("([,;\t]).*[,;\t]{2}.*\\1") && line.split("[,;\t]", -1).length == 11)
                && !text.contains("0")) {
            // With margins around empty cells, only the end of the rows tells the size.
            return;
        }
        InputStream conversation =
                new ByteArrayInputStream(text.replace("\n", "\r\n").getBytes(UTF_8)) {
                    @Override
                    public synchronized int read(byte[] bytes, int from, int length) {
                        assertThat(available()).as("bytes that have been sent").isPositive();
                        return super.read(bytes, from, length);
                    }
                };
        Entry entry =
                PuzzleReader.open(conversation, "in", ReadOptions.defaults()).next();
        assertThat(((Entry.Good) entry).puzzle()).isEqualTo(Puzzle.parse(ONE));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream stream = new GZIPOutputStream(packed)) {
            stream.write(bytes);
        }
        return packed.toByteArray();
    }
}

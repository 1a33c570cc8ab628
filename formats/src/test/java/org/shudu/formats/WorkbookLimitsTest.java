package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A workbook that would exhaust the library is refused before the library sees it. */
class WorkbookLimitsTest {
    static Stream<Arguments> parts() {
        String text = "x".repeat(1 << 19);
        return Stream.of(
                Arguments.of("2,000 parts", 2000, "<a>", "", 0),
                Arguments.of("128 MiB when unpacked", 1, "<a>", "<b/>" + text, 257),
                Arguments.of("a million different texts", 1, "<sst>", "<si/>", 1_000_001),
                Arguments.of("a million different texts", 1, "<a>", "<c t='s'><v>1234567</v></c>", 1),
                Arguments.of("48 MiB of text", 1, "<sst>", "<t>" + text + "</t>", 97),
                Arguments.of("16,384 columns", 1, "<row>", "<c/>", 16_385),
                Arguments.of("16,384 columns", 1, "\uFEFF\n<row>", "<c r='ABCD1'/>", 1),
                Arguments.of("cannot be read", 1, "<a>", "<b>", 1));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("parts")
    void eachLimitIsNamed(String cause, int parts, String opening, String piece, int pieces) throws IOException {
        assertThat(Read.of(zip("[Content_Types].xml", parts, opening, piece, pieces))
                        .lines())
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void otherArchivesAndCutOnesAreToldApart() throws IOException {
        byte[] other = zip("notes.xml", 1, "<a>", "", 0);
        assertThat(Read.of(other).lines()).singleElement().asString().contains("another zip archive");
        assertThat(Read.of(Arrays.copyOf(other, 60)).lines())
                .singleElement()
                .asString()
                .contains("damaged or cut short");
        assertThat(Read.of(Arrays.copyOf(other, (32 << 20) + 1)).lines())
                .singleElement()
                .asString()
                .contains("32 MiB");
    }

    private static byte[] zip(String first, int parts, String opening, String piece, int pieces) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(first));
            zip.write("<Types/>".getBytes(UTF_8));
            for (int part = 0; part < parts; part++) {
                zip.putNextEntry(new ZipEntry(part + ".xml"));
                zip.write((opening + piece.repeat(pieces) + opening.replaceAll("(?s).*<", "</")).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}

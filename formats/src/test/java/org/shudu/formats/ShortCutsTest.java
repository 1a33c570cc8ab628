package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.output.RecordSink;
import org.shudu.formats.stream.InputOpener;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;
import org.shudu.formats.text.TextRecords;

/** The short cuts for plain lines, and for the comments and blank lines around them. */
class ShortCutsTest {
    private static final String MAP = "111222333".repeat(3) + "444555666".repeat(3) + "777888999".repeat(3);
    private static final List<String> ODD_LINES = List.of(
            "",
            "",
            " \t",
            "#",
            "# From http://example.org/a.htm",
            "// 题目",
            "#D A title",
            "# 2 (file:7) Another",
            "# killer",
            "# Rules: mine",
            "# Ann wrote:",
            "# [b]bold[/b]",
            "#\1\2\3",
            "## 2020.",
            "#12 @",
            "#N/A",
            "```",
            "sep=,",
            "A title",
            "12345",
            "@1",
            "@ 7.2",
            "@ # a long remark",
            "@\n\n@\n\n@",
            "puzzle,level\n@,easy\n@,hard",
            "{\"puzzle\":\"@\"}",
            "# Named\n.Shape~9x9.~R1C1_1",
            ".AntiKnight",
            MAP,
            "Regions:\n" + MAP,
            "# regions\n" + MAP,
            "\n" + MAP.replaceAll(".{9}", "$0\n"));

    /** Counts the lines that are offered to all syntaxes, and claims none. */
    private static final class Spy implements FormatWriter {
        private int offered;

        @Override
        public RecordSink open(OutputStream output) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<TextSyntax> syntaxes(TextCursor cursor) {
            return List.of(line -> {
                offered++;
                return null;
            });
        }
    }

    @Test
    void mixedFilesReadAsWithoutShortCuts() throws IOException {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed * 7919L);
            StringBuilder lines = new StringBuilder();
            for (int line = random.nextInt(14); line >= 0; line--) {
                lines.append(random.nextInt(3) == 0 ? ODD_LINES.get(random.nextInt(ODD_LINES.size())) : "@");
                lines.append(line > 0 || random.nextBoolean() ? "\n" : "");
            }
            String text = filled(lines.toString(), random)
                    .replace("\n", List.of("\n", "\r\n", "\r").get(seed % 3));
            InputStream pieces = inPieces(text, random.nextBoolean() ? 1 << 16 : 700 + random.nextInt(200));
            assertThat(read(pieces, true, new Spy()))
                    .as("seed %d:%n%s", seed, text.replace('\r', '\n'))
                    .isEqualTo(read(inPieces(text, 1 << 16), false, new Spy()));
        }
    }

    @Test
    void aMapStaysWithItsPuzzleWhereverTheBufferEnds() throws IOException {
        String text = filled("# note\r\n" + "@\r\n".repeat(12) + MAP + "\r\n@\r\n", new Random(1));
        List<Object> expected = read(inPieces(text, 1 << 16), false, new Spy());
        for (int size = 700; size < text.length(); size++) {
            assertThat(read(inPieces(text, size), true, new Spy()))
                    .as("%d", size)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"@\n", "@\r\n", "@\n\n", "@ 7.2\n", "@\n@\n@\n@\n# more\n"})
    void remarksAroundPlainLinesAreOfferedToNoOtherSyntax(String form) throws IOException {
        assertThat(offered("# From http://example.org\n#\n\n// 题目\n" + form.repeat(1000) + "\n# The end\n"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"A title", "# killer", "#D A title", "@1", "12345", "{\"puzzle\":\"@\"}", "## 2020."})
    void theShortCutIsRegainedAfterAnOddLine(String odd) throws IOException {
        for (String form : List.of("@\n", "@\r\n", "@\n\n")) {
            assertThat(offered((odd + "\n" + form.repeat(500)).repeat(2))).isBetween(1, 6);
        }
    }

    /** A space after a row keeps it off its short cut. */
    @Test
    void bareRowsReadAsOthers() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            String cells = Samples.random(9, random.nextInt(82), round) + (round % 5 == 0 ? MAP : Samples.ONE);
            String rows = (round % 2 == 0 ? cells : cells.replace('.', '0'))
                    .substring(round % 7 == 0 ? 9 : 0)
                    .replaceAll(".{9}", "$0\n");
            assertThat(Read.of(rows)).as(rows).isEqualTo(Read.of(rows.replace("\n", " \n")));
        }
    }

    private static int offered(String form) throws IOException {
        Spy spy = new Spy();
        assertThat(read(inPieces(filled(form, new Random(2)), 1 << 16), true, spy))
                .hasSizeGreaterThanOrEqualTo(1000);
        return spy.offered;
    }

    private static String filled(String form, Random random) {
        List<String> puzzles = List.of(Samples.ONE, Samples.TWO, Samples.ONE.replace('.', '0'));
        StringBuilder text = new StringBuilder();
        form.chars().forEach(symbol -> text.append(symbol == '@' ? puzzles.get(random.nextInt(3)) : (char) symbol));
        return text.toString();
    }

    private static InputStream inPieces(String text, int size) {
        return new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int start, int length) {
                return super.read(bytes, start, Math.min(length, size));
            }
        };
    }

    private static List<Object> read(InputStream stream, boolean takesShortCuts, Spy spy) throws IOException {
        List<Object> found = new ArrayList<>();
        ReadSession session = ReadOptions.defaults().withWarnings(found::add).start("in");
        List<FormatWriter> formats = Format.writers();
        formats.add(spy);
        TextRecords records = new TextRecords(
                Objects.requireNonNull(InputOpener.lines(stream, session, null)), session, formats, takesShortCuts);
        for (ParsedRecord record = records.next(); record != null; record = records.next()) {
            found.add(
                    record instanceof ParsedRecord.Bad bad
                            ? List.of(
                                    bad.source(),
                                    bad.fault().line,
                                    bad.fault().column,
                                    bad.fault().problem.in(Locale.ROOT))
                            : record);
        }
        return found;
    }
}

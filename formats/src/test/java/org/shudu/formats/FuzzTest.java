package org.shudu.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.testing.Effort;

/** Seeded mutations. For a longer run, set the system property {@code shudu.fuzz} to the number of them. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("shudu.fuzz", Effort.of(900, 6000));
    private static final byte[] LIKELY = "0123456789.. \n\n\r\t,,;|-+#\"'[]{}():=<>/Eux_*\\".getBytes(UTF_8);

    private static List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        LayoutsTest.layouts()
                .forEach(layout -> seeds.add((layout.getPayload().apply(Samples.ONE)
                                + layout.getPayload().apply(Samples.TWO))
                        .getBytes(UTF_8)));
        Puzzle puzzle = Puzzle.parse(Samples.ONE);
        for (Format format : WritersTest.formatsThatAreRead()) {
            seeds.add(WritersTest.written(format, new Source("in", 1, "7", "a, \"b\""), puzzle, puzzle));
        }
        for (int size : new int[] {4, 6, 16}) {
            Grid grid = Grid.parse(Samples.random(size, size * size / 2, 1));
            seeds.add((grid + "\n" + grid + "\n" + Pictures.of(grid) + "\n" + Samples.numbers(grid, ",", ""))
                    .getBytes(UTF_8));
        }
        seeds.add(("<opensudoku version='2'><game data='version: 1\n" + "0|1,2,|1|".repeat(81) + "'/></opensudoku>")
                .getBytes(UTF_8));
        seeds.add(LayoutsTest.gzip(seeds.get(0)));
        return seeds;
    }

    private static byte[] mutated(byte[] bytes, List<byte[]> seeds, Random random) {
        int from = random.nextInt(bytes.length + 1);
        int to = Math.min(bytes.length, from + (random.nextInt(4) == 0 ? random.nextInt(200) : random.nextInt(2)));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        changed.write(bytes, 0, from);
        byte[] other = seeds.get(random.nextInt(seeds.size()));
        switch (random.nextInt(6)) {
            case 0 -> changed.write(random.nextInt(256));
            case 1 -> changed.write(other, 0, random.nextInt(other.length));
            case 2, 3, 4 -> changed.write(LIKELY[random.nextInt(LIKELY.length)]);
            default -> {}
        }
        changed.write(bytes, to, bytes.length - to);
        return changed.toByteArray();
    }

    private static ReadOptions anyOptions(Random random) {
        ReadOptions options = ReadOptions.defaults();
        List<Format> formats = WritersTest.formatsThatAreRead();
        return switch (random.nextInt(12)) {
            case 0, 1 -> options.withFormat(formats.get(random.nextInt(formats.size())));
            case 2 -> options.withShape(Shape.ofSize(1 + random.nextInt(16)));
            case 3 -> options.withColumn(random.nextBoolean() ? "puzzle" : "" + random.nextInt(3));
            case 4 -> options.withSymbols(random.nextBoolean() ? "0-F" : "A-I");
            case 5 -> options.withEntries(true);
            default -> options;
        };
    }

    @Test
    void anyInputGivesPuzzlesOrOurOwnErrors() throws IOException {
        List<byte[]> seeds = seeds();
        for (int round = 0; round < ROUNDS; round++) {
            Random random = new Random(round * 7919L);
            byte[] bytes = seeds.get(round % seeds.size());
            for (int count = 1 + random.nextInt(4); count > 0; count--) {
                bytes = mutated(bytes, seeds, random);
            }
            try {
                for (Entry entry : Read.of(bytes, anyOptions(random)).entries()) {
                    if (entry instanceof Entry.Bad bad) {
                        assertThat(bad.message())
                                .hasSizeLessThan(400)
                                .doesNotContain("Exception", "java.", "com.", ":0:", "\n");
                    }
                }
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("round " + round + ": " + failure + "\n" + new String(bytes, UTF_8), failure);
            }
        }
    }

    /** The quick path needs a whole line in its buffer, so a stream that trickles never takes it. */
    @Test
    void theQuickPathAgreesWithThePlainOne() {
        List<String> tails = List.of(
                "",
                "",
                "," + Samples.FULL,
                "\t" + Samples.FULL,
                ",easy,2",
                " 7.2",
                "\tunique",
                ";12345678901.",
                ",",
                " x",
                "," + Samples.TWO);
        List<String> headers =
                List.of("", "", "puzzle,solution\n", "puzzle,level,id\n", "quizzes,a,b\n", "Title\n", "# note\n");
        for (int round = 0; round < ROUNDS / 3; round++) {
            Random random = new Random(round * 7919L);
            String tail = tails.get(random.nextInt(tails.size()));
            StringBuilder text = new StringBuilder(headers.get(random.nextInt(headers.size())));
            for (int line = 0; line < 5; line++) {
                String cells = Samples.random(9, random.nextInt(82), random.nextInt());
                text.append(round % 2 == 0 ? cells : cells.replace('.', '0'))
                        .append(tail)
                        .append(round % 3 == 0 ? "\r\n" : "\n");
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            bytes = random.nextBoolean() ? mutated(bytes, List.of(bytes), random) : bytes;
            InputStream trickle = new ByteArrayInputStream(bytes) {
                @Override
                public synchronized int read(byte[] buffer, int from, int length) {
                    return super.read(buffer, from, Math.min(length, 7));
                }
            };
            assertThat(Read.of(bytes)).as(new String(bytes, UTF_8)).isEqualTo(Read.of(trickle, ReadOptions.defaults()));
        }
    }
}

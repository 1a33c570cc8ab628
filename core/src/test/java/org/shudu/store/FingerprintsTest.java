package org.shudu.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FingerprintsTest {
    @TempDir
    Path folder;

    /** The numbers share their halves, so that each half must be compared. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 16, 1 << 30})
    void itAgreesWithAHashSetInMemoryAndInAFile(long mostMemory) throws IOException {
        Random random = new Random(mostMemory);
        long[] halves = random.longs(10_000).toArray();
        Set<List<Long>> plain = new HashSet<>();
        try (Fingerprints set = new Fingerprints(mostMemory, folder)) {
            for (int trial = 0; trial < 40_000; trial++) {
                long first = halves[random.nextInt(halves.length)];
                long second = random.nextBoolean() ? 0 : halves[random.nextInt(2)];
                assertThat(set.add(first, second)).isEqualTo(plain.add(List.of(first, second)));
            }
        }
        assertThat(plain).hasSizeBetween(15_000, 30_000);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileThatCannotBeMadeLosesNothing() throws IOException {
        Path missing = folder.resolve("missing");
        try (Fingerprints set = new Fingerprints(0, missing)) {
            for (long second = 0; second < 512; second += 2) {
                assertThat(set.add(0, second)).isTrue();
            }
            assertThatThrownBy(() -> set.add(1L << 62, 0)).isInstanceOf(NoSuchFileException.class);
            Files.createDirectory(missing);
            assertThat(set.add(1L << 62, 0)).isTrue();
            assertThat(set.add(0, 510)).isFalse();
        }
    }
}

package org.shudu.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The public puzzle collections beside the checkout. Without them a test is skipped; in CI it fails. */
public final class PublicData {
    private PublicData() {}

    /** The path of one file or folder. */
    public static Path path(String name) {
        Path path = Path.of(System.getProperty("shudu.data", "../../shared/data"), name)
                .normalize();
        if (System.getenv("CI") != null) {
            assertThat(path).exists();
        }
        assumeTrue(Files.exists(path), "public data is absent: " + name);
        return path;
    }

    /** A file's rows, split at tabs and commas, without comments and blank lines. */
    public static List<String[]> rows(String name) {
        try {
            return Files.readAllLines(path(name)).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split("[\t,]"))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

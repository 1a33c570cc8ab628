package org.shudu.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Times the reader, warm, from bytes in memory to puzzles. */
@Command(name = "read", description = "Time the reading of files.")
final class ReadingTimes implements Callable<Integer> {
    private static final long NANOS_PER_FILE = 2_000_000_000L;

    @Parameters(arity = "1..*", paramLabel = "FILE")
    private List<Path> files = new ArrayList<>();

    /** Keeps the records alive, so that the compiler cannot leave out their making. */
    private final Entry[] kept = new Entry[1024];

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            List<Double> passes = new ArrayList<>();
            for (long end = System.nanoTime() + NANOS_PER_FILE; System.nanoTime() < end; ) {
                long start = System.nanoTime();
                int records = read(bytes);
                passes.add((double) (System.nanoTime() - start) / records);
            }
            Collections.sort(passes);
            System.out.printf(
                    Locale.ROOT,
                    "%-28s %,9.0f ns a record (median of %d passes)%n",
                    file.getFileName(),
                    passes.get(passes.size() / 2),
                    passes.size());
        }
        return 0;
    }

    private int read(byte[] bytes) throws IOException {
        int records = 0;
        try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), "file", ReadOptions.defaults())) {
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                kept[records++ % kept.length] = entry;
            }
        }
        return records;
    }
}

package org.shudu.cli.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;

/** Estimates the memory that a record takes, so that queues are bounded however long its text or many its rules. */
final class RecordSize {
    private static final int OBJECTS = 175;

    private RecordSize() {}

    static long bytes(@Nullable Entry entry, List<String> warnings) {
        long bytes = OBJECTS;
        for (int index = 0; index < warnings.size(); index++) {
            bytes += 2L * warnings.get(index).length();
        }
        if (entry instanceof Entry.Good good) {
            // A rule may name every cell, though few do.
            bytes += good.puzzle().layout().cellCount()
                    * (1 + 8L * good.puzzle().rules().size());
        } else if (entry instanceof Entry.Bad bad) {
            bytes += 2L * bad.problem().length();
        } else {
            return bytes;
        }
        Source source = entry.source();
        bytes += 2L * (source.id().length() + source.title().length());
        return source.details().isEmpty() ? bytes : bytes + bytes(source.details());
    }

    private static long bytes(Map<String, String> details) {
        long bytes = 0;
        for (Map.Entry<String, String> detail : details.entrySet()) {
            bytes +=
                    OBJECTS + 2L * (detail.getKey().length() + detail.getValue().length());
        }
        return bytes;
    }
}

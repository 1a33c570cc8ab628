package org.shudu.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;
import org.shudu.formats.ReadOptions;

/** The records of an input, or of a stretch of one. */
public interface Records {
    /** The next record, or null after the last. */
    @Nullable
    Entry next() throws IOException;

    /** All the records of a stream. */
    static Records of(InputStream stream, String name, ReadOptions options) throws IOException {
        return Unpacking.open(stream, new Reading(name, options));
    }

    /** Records that have been read already. */
    static Records of(List<? extends Entry> entries) {
        Iterator<? extends Entry> rest = entries.iterator();
        return new Records() {
            @Override
            public @Nullable Entry next() {
                return rest.hasNext() ? rest.next() : null;
            }
        };
    }
}

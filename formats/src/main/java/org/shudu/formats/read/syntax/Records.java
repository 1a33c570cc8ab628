package org.shudu.formats.read.syntax;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Entry;

/** The records of an input, or of a stretch of one. */
public interface Records {

    /** The next record, or null after the last. */
    @Nullable
    Entry next() throws IOException;

    /** A record that has been read already. */
    static Records of(Entry entry) {
        return of(List.of(entry));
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

    /** No records. */
    static Records none() {
        return of(List.of());
    }
}

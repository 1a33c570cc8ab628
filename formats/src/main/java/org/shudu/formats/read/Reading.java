package org.shudu.formats.read;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.ReadOptions;
import org.shudu.formats.Source;

/** What all the readers of one input share: its name, the options, and what has been said about it. */
final class Reading {
    private static final int MOST_REMARKS = 100;
    private static final int LONGEST_PROBLEM = 300;

    final String name;
    final ReadOptions options;
    final @Nullable Shape shape;
    final @Nullable Format format;
    final @Nullable String symbols;
    final Cells cells = new Cells(this);
    private final Set<String> noted = new HashSet<>();
    private final Set<String> warned = new HashSet<>();

    Reading(String name, ReadOptions options) {
        this.name = name;
        this.options = options;
        shape = options.shape().orElse(null);
        format = options.format().orElse(null);
        symbols = options.symbols().orElse(null);
    }

    /** Whether the user named one of these formats. */
    boolean isForced(Format... formats) {
        for (Format each : formats) {
            if (each == format) {
                return true;
            }
        }
        return false;
    }

    Source source(long line, String id, String title) {
        return new Source(name, line, id, title);
    }

    Entry.Bad bad(Source source, Fault fault) {
        // A library's message may quote any amount of the input.
        StringBuilder problem = new StringBuilder();
        String.valueOf(fault.getMessage())
                .codePoints()
                .limit(LONGEST_PROBLEM)
                .forEach(point -> problem.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return new Entry.Bad(source, fault.line, fault.column, problem.toString());
    }

    Entry.Bad bad(long line, String problem) {
        return bad(source(line, "", ""), new Fault(line, 1, problem));
    }

    /** Says what was assumed, once. */
    void note(String assumption) {
        if (options.notes().isPresent() && noted.size() < MOST_REMARKS && noted.add(assumption)) {
            options.notes().get().accept(name + ": " + assumption);
        }
    }

    /** Warns of a doubt about one record, though others may have raised the same. */
    void warnOfRecord(long line, String doubt) {
        options.warnings().ifPresent(listener -> listener.accept(name + ":" + line + ": warning: " + doubt));
    }

    /** Warns of a doubt, at the first line that raises it. */
    void warn(long line, String doubt) {
        if (options.warnings().isPresent() && warned.size() < MOST_REMARKS && warned.add(doubt)) {
            String last = warned.size() == MOST_REMARKS ? " (further warnings are left out)" : "";
            warnOfRecord(line, doubt + last);
        }
    }
}

package org.shudu.formats.read.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.Shape;
import org.shudu.formats.Entry;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** What all the readers of one input share: its name, the user's options, and what has been said about it. */
public final class Reading {
    private static final int MOST_REMARKS = 100;
    private static final int MOST_TRIALS = 4;
    private static final int LONGEST_PROBLEM = 300;

    public final String name;
    public final @Nullable Shape shape;
    public final @Nullable Format format;
    public final @Nullable String symbols;
    public final @Nullable String column;
    public final boolean takesEntries;

    private final @Nullable Consumer<String> notes;
    private final @Nullable Consumer<String> warnings;
    private final Set<String> noted = new HashSet<>();
    private final Set<String> warned = new HashSet<>();
    private int trials;

    /** Makes a record, or says what is wrong with it. */
    @FunctionalInterface
    public interface Attempt {
        /** The record. */
        Entry.Good read() throws Fault;
    }

    /** Starts an input. An option that is null is left to the text, and a listener that is null is not told. */
    public Reading(
            String name,
            @Nullable Shape shape,
            @Nullable Format format,
            @Nullable String symbols,
            @Nullable String column,
            boolean takesEntries,
            @Nullable Consumer<String> notes,
            @Nullable Consumer<String> warnings) {
        this.name = name;
        this.shape = shape;
        this.format = format;
        this.symbols = symbols;
        this.column = column;
        this.takesEntries = takesEntries;
        this.notes = notes;
        this.warnings = warnings;
    }

    /** Starts a part of this input, with the same options. */
    public Reading part(String partName) {
        return new Reading(partName, shape, format, symbols, column, takesEntries, notes, warnings);
    }

    /** Whether the user named one of these formats. */
    public boolean isForced(Format... formats) {
        return Arrays.asList(formats).contains(format);
    }

    /** Names a record of this input. */
    public Source source(long line, String id, String title) {
        return new Source(name, line, id, title);
    }

    /** The record that an attempt makes, or else its fault as a bad one. */
    public Entry entry(Source source, Attempt attempt) {
        try {
            return attempt.read();
        } catch (Fault fault) {
            return bad(source, fault);
        }
    }

    /** A bad record. */
    public Entry.Bad bad(Source source, Fault fault) {
        // A library's message may quote any amount of the input.
        StringBuilder problem = new StringBuilder();
        String.valueOf(fault.getMessage())
                .codePoints()
                .limit(LONGEST_PROBLEM)
                .forEach(point -> problem.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return new Entry.Bad(source, fault.line, fault.column, problem.toString());
    }

    /** A bad record with no name, which starts at its fault. */
    public Entry.Bad bad(Fault fault) {
        return bad(source(fault.line, "", ""), fault);
    }

    /** Says what was assumed, once. */
    public void note(String assumption) {
        if (notes != null && noted.size() < MOST_REMARKS && noted.add(assumption)) {
            notes.accept(name + ": " + assumption);
        }
    }

    /** Whether anyone listens to warnings, so that a costly doubt is worth raising. */
    public boolean heedsWarnings() {
        return warnings != null;
    }

    /** Whether one more puzzle may be solved to settle a doubt. Only an input's first few are. */
    public boolean allowsTrial() {
        return trials++ < MOST_TRIALS;
    }

    /** Warns of a doubt about one record, though others may have raised the same. */
    public void warnOfRecord(long line, String doubt) {
        if (warnings != null) {
            warnings.accept(name + ":" + line + ": warning: " + doubt);
        }
    }

    /** Warns of a doubt, at the first line that raises it. */
    public void warn(long line, String doubt) {
        if (heedsWarnings() && warned.size() < MOST_REMARKS && warned.add(doubt)) {
            String last = warned.size() == MOST_REMARKS ? " (further warnings are left out)" : "";
            warnOfRecord(line, doubt + last);
        }
    }
}

package org.shudu.formats.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.messages.FormatMessages;

/** What all the readers of one input share: its name, the user's options, and what has been said about it. */
public final class ReadSession {
    private static final int MOST_REMARKS = 100;
    private static final int MOST_TRIALS = 4;

    public final String name;
    public final @Nullable Shape shape;
    /** The layout that the user has stated, unless that is one classic grid. */
    public final @Nullable Layout layout;

    public final @Nullable Format format;
    public final @Nullable String symbols;
    public final @Nullable String column;
    public final boolean takesEntries;
    public final ExtraColumns extras;

    /** The names of the rules that will be added to each puzzle once it is read. */
    final Set<String> suppliedRules;

    private final @Nullable Layout stated;
    private final @Nullable Consumer<Message> notes;
    private final @Nullable Consumer<Message> warnings;
    private final Set<Message> noted = new HashSet<>();
    private final Set<Message> warned = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private final Map<Grid, Runnable> deferred = new HashMap<>();
    private ReadSession whole = this;
    private boolean cutShort;
    private int trials;

    /** Makes a record, or says what is wrong with it. */
    @FunctionalInterface
    public interface Attempt {
        /** The record. */
        ParsedRecord.Good read() throws RecordFault;
    }

    /** Starts an input. An option that is null is left to the text, and a listener that is null is not told. */
    public ReadSession(
            String name,
            @Nullable Layout stated,
            @Nullable Format format,
            @Nullable String symbols,
            @Nullable String column,
            boolean takesEntries,
            @Nullable Consumer<Message> notes,
            @Nullable Consumer<Message> warnings,
            ExtraColumns extras,
            Set<String> suppliedRules) {
        this.name = name;
        this.stated = stated;
        shape = stated == null ? null : stated.shape().orElse(null);
        layout = shape == null ? stated : null;
        this.format = format;
        this.symbols = symbols;
        this.column = column;
        this.takesEntries = takesEntries;
        this.notes = notes;
        this.warnings = warnings;
        this.extras = extras;
        this.suppliedRules = suppliedRules;
    }

    /** Starts a part of this input, with the same options. */
    public ReadSession part(String partName) {
        ReadSession part = new ReadSession(
                partName, stated, format, symbols, column, takesEntries, notes, warnings, extras, suppliedRules);
        part.whole = whole;
        return part;
    }

    /** A session with the same symbols and no listeners, for text that is only tried. */
    public ReadSession quiet() {
        return new ReadSession(name, null, null, symbols, null, false, null, null, ExtraColumns.NONE, Set.of());
    }

    /** Notes that the rest of the input is lost. */
    public void markCutShort() {
        whole.cutShort = true;
    }

    /** Whether the input, or a part of it, has ended early. */
    public boolean isCutShort() {
        return whole.cutShort;
    }

    /** Whether the options leave the text to say that it is an overlap. */
    public boolean leavesLayoutOpen() {
        return stated == null && symbols == null;
    }

    /** Whether the user named one of these formats. */
    public boolean isForced(Format... formats) {
        return Arrays.asList(formats).contains(format);
    }

    /** A puzzle whose format states its boxes, unless the user has asked for others. */
    public Puzzle withStatedBoxes(Puzzle puzzle, Token place) throws RecordFault {
        Layout own = puzzle.layout();
        if (shape != null && !shape.equals(own.shape().or(own::box).orElse(null))) {
            Object found = own.shape().isPresent() ? puzzle.shape() : own.description();
            throw new RecordFault(place, FormatMessages.of("fpuzzles.other-boxes", shape, found));
        }
        return puzzle;
    }

    /** Names a record of this input. */
    public Source source(long line, String id, String title) {
        return new Source(name, line, id, title);
    }

    /** The record that an attempt makes, or else its fault as a bad one. */
    public ParsedRecord entry(Source source, Attempt attempt) {
        try {
            return attempt.read();
        } catch (RecordFault fault) {
            return bad(source, fault);
        }
    }

    /** A bad record. */
    public ParsedRecord.Bad bad(Source source, RecordFault fault) {
        return new ParsedRecord.Bad(source, fault);
    }

    /** A bad record with no name, which starts at its fault. */
    public ParsedRecord.Bad bad(RecordFault fault) {
        return bad(source(fault.line, "", ""), fault);
    }

    /** Whether anyone listens to notes. The fast path asks first, so that it loads nothing for them. */
    public boolean heedsNotes() {
        return notes != null;
    }

    /** Says what was assumed, once. */
    public void note(Message assumption) {
        if (notes != null && noted.size() < MOST_REMARKS && noted.add(assumption)) {
            notes.accept(FormatMessages.of("note", name, assumption));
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
    public void warnOfRecord(long line, Message doubt) {
        if (warnings != null) {
            warnings.accept(FormatMessages.of("warning", name, line, doubt));
        }
    }

    /** Warns of a doubt that every record of a large file may raise, until its kind has been heard often enough. */
    public void warnOfEach(long line, Message doubt) {
        int count = repeats.getOrDefault(doubt.key(), 0) + 1;
        if (count <= MOST_REMARKS) {
            repeats.put(doubt.key(), count);
            warnOfRecord(line, count == MOST_REMARKS ? FormatMessages.of("warning.last", doubt) : doubt);
        }
    }

    /** Warns of a doubt about a grid's boxes once it is a record, since regions may yet replace them. */
    public void warnIfKept(Grid givens, long line, Message doubt) {
        if (deferred.size() < MOST_REMARKS) {
            deferred.put(givens, () -> warn(line, doubt));
        }
    }

    /** Notes that a puzzle has become a record as it is. */
    public void kept(Puzzle puzzle) {
        Runnable warning = deferred.isEmpty() ? null : deferred.remove(puzzle.givens());
        if (warning != null) {
            warning.run();
        }
    }

    /** Warns of a doubt, at the first line that raises it. */
    public void warn(long line, Message doubt) {
        if (heedsWarnings() && warned.size() < MOST_REMARKS && warned.add(doubt)) {
            warnOfRecord(line, warned.size() == MOST_REMARKS ? FormatMessages.of("warning.last", doubt) : doubt);
        }
    }
}

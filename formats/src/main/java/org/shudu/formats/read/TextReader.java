package org.shudu.formats.read;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;

/** Offers each line to the syntaxes in turn, so that a file may mix them. Plain 9x9 lines take a short cut. */
final class TextReader implements Records {
    private final Lines lines;
    private final Reading reading;
    private final Context context;
    private final Table table;
    private final boolean takesPlainLines;
    private List<Syntax> syntaxes = List.of();
    private @Nullable Records current;
    private boolean notedPlainLines;

    TextReader(Lines lines, Reading reading) {
        this.lines = lines;
        this.reading = reading;
        context = new Context(lines, reading);
        table = new Table(reading);
        takesPlainLines = OneLine.takesPlainLines(reading);
    }

    /** The first to claim a line gets it. They are made on demand, so that a plain line loads none of them. */
    private List<Syntax> syntaxes() {
        if (syntaxes.isEmpty()) {
            syntaxes = List.of(
                    new XmlDocuments(context),
                    new TableRows(context, table),
                    new Literals(context),
                    new Unreadable(context),
                    new LinkLines(context),
                    new LibraryLines(context),
                    new Sections(context),
                    new PuzzleLines(context, table),
                    new Grids(context),
                    new Prose(context, table));
        }
        return syntaxes;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (true) {
            if (current != null) {
                Entry entry = current.next();
                if (entry != null) {
                    context.recordEnded();
                    return entry;
                }
                current = null;
            }
            Entry plain = plainLine();
            if (plain != null) {
                return plain;
            }
            Line line = lines.peek(0);
            if (line == null) {
                return lastWord();
            }
            for (int index = 0; current == null; index++) {
                current = syntaxes().get(index).read(line);
            }
        }
    }

    private @Nullable Entry plainLine() throws IOException {
        PlainTail tail = takesPlainLines && !context.hasTitle() ? table.plainTail() : null;
        Lines.Plain plain = tail == null ? null : lines.takePlain(tail);
        if (plain == null) {
            return null;
        }
        if (!notedPlainLines) {
            notedPlainLines = true;
            reading.note(PuzzleLines.NOTE);
        }
        table.tookPlainLine();
        context.lineEnded(9, false);
        return new Entry.Good(reading.source(lines.number(), "", plain.title()), Puzzle.parse(plain.cells()));
    }

    private @Nullable Entry lastWord() {
        Refusal refusal = lines.takeRefusal();
        if (refusal != null) {
            context.recordEnded();
            return reading.bad(lines.number() + 1, String.valueOf(refusal.getMessage()));
        }
        return context.complainIfEmpty();
    }
}

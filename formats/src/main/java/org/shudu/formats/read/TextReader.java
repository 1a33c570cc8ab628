package org.shudu.formats.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.codec.Codec;
import org.shudu.formats.read.cells.OneLine;
import org.shudu.formats.read.grid.Grids;
import org.shudu.formats.read.json.Literals;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.table.Prose;
import org.shudu.formats.read.table.PuzzleLines;
import org.shudu.formats.read.table.Table;
import org.shudu.formats.read.table.TableRows;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Refusal;
import org.shudu.formats.read.xml.XmlDocuments;

/** Offers each line to the syntaxes in turn, so that a file may mix them. Plain 9x9 lines take a short cut. */
final class TextReader implements Records {
    private final Lines lines;
    private final Reading reading;
    private final Context context;
    private final Table table;
    private final Supplier<List<Codec>> codecs;
    private final boolean takesPlainLines;
    private final List<Syntax> syntaxes = new ArrayList<>();
    private @Nullable Records current;
    private boolean notedPlainLines;
    private boolean onlyWords;

    TextReader(Lines lines, Reading reading, Supplier<List<Codec>> codecs) {
        this.codecs = codecs;
        this.lines = lines;
        this.reading = reading;
        context = new Context(lines, reading);
        table = new Table(reading);
        takesPlainLines = OneLine.takesPlainLines(reading);
    }

    /** The first to claim a line gets it. They are made on demand, so that a plain line loads none of them. */
    private List<Syntax> syntaxes() {
        if (syntaxes.isEmpty()) {
            PuzzleLines puzzles = new PuzzleLines(context, table);
            // These three come first, since their values may be in any of the later syntaxes.
            syntaxes.add(new XmlDocuments(context));
            syntaxes.add(new TableRows(context, table, puzzles));
            syntaxes.add(new Literals(context));
            syntaxes.add(new Unreadable(context));
            for (Codec codec : codecs.get()) {
                syntaxes.add(line -> codec.read(line, context));
            }
            syntaxes.add(puzzles);
            syntaxes.add(new Grids(context));
            syntaxes.add(new Prose(context, table));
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
        if (!takesPlainLines || context.hasTitle() || !table.admitsPlainLines()) {
            return null;
        }
        Lines.Plain plain = lines.takePlain(table.hasHeader() ? PlainTail.COLUMNS : PlainTail.SOLUTION_OR_WORD);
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
            return reading.bad(refusal.at(lines.number() + 1));
        }
        Entry complaint = context.complainIfEmpty();
        onlyWords |= complaint != null;
        return complaint;
    }

    /** Whether the text has ended, and its one record is the complaint that it held nothing but words. */
    boolean heldOnlyWords() {
        return onlyWords;
    }
}

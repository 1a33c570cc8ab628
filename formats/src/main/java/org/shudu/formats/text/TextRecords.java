package org.shudu.formats.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.cells.OneLineParser;
import org.shudu.formats.grid.GridSyntax;
import org.shudu.formats.grid.LayoutSyntax;
import org.shudu.formats.grid.MapSyntax;
import org.shudu.formats.grid.OverlappingGrids;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.RuleWords;
import org.shudu.formats.input.Token;
import org.shudu.formats.input.UnreadableInputException;
import org.shudu.formats.link.SavedGameSyntax;
import org.shudu.formats.literal.LiteralSyntax;
import org.shudu.formats.literal.PlainObjects;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;
import org.shudu.formats.table.OneLineSyntax;
import org.shudu.formats.table.TableColumns;
import org.shudu.formats.table.TableRowSyntax;
import org.shudu.formats.xml.XmlSyntax;

/** Offers each line to the syntaxes in turn, so that a file may mix them. Plain 9x9 lines take a short cut. */
public final class TextRecords implements RecordStream {
    private static final int MOST_HARMLESS_WORDS = 1000;

    /** So many records at the start of an input are looked behind with care, since rules or a map may follow them. */
    private static final int FIRST_RECORDS = 3;

    private final LineSource lines;
    private final ReadSession session;
    private final List<FormatWriter> formats;
    private final TextCursor cursor;
    private final TableColumns table;

    private final boolean takesPlainLines;
    private final List<TextSyntax> syntaxes = new ArrayList<>();
    private @Nullable RemarkSyntaxes remarks;
    private @Nullable RecordStream current;
    private @Nullable MapSyntax maps;
    private @Nullable PlainObjects objects;
    private @Nullable ParsedRecord afterKiller;
    private @Nullable Puzzle lastPuzzle;
    private final Set<String> harmlessWords = new HashSet<>();
    private long records;
    private boolean notedPlainLines;
    private boolean onlyWords;

    /** Starts on a text, which may be in any of these formats. */
    public TextRecords(LineSource lines, ReadSession session, List<FormatWriter> formats) {
        this(lines, session, formats, OneLineParser.takesPlainLines(session));
    }

    /** Starts on a text, with the short cuts or as their plain twin. */
    public TextRecords(LineSource lines, ReadSession session, List<FormatWriter> formats, boolean takesPlainLines) {
        this.formats = formats;
        this.lines = lines;
        this.session = session;
        cursor = new TextCursor(lines, session);
        table = new TableColumns(session);
        this.takesPlainLines = takesPlainLines;
    }

    /** The first to claim a line gets it. They are made on demand, so that a plain line loads none of them. */
    private List<TextSyntax> syntaxes() {
        if (syntaxes.isEmpty()) {
            OneLineSyntax puzzles = new OneLineSyntax(cursor, table);
            // These three come first, since their values may be in any of the later syntaxes.
            syntaxes.add(new XmlSyntax(cursor));
            syntaxes.add(new TableRowSyntax(cursor, table, puzzles));
            syntaxes.add(new LiteralSyntax(cursor));
            syntaxes.add(remarks().unreadable);
            syntaxes.add(remarks().iss);
            syntaxes.add(new SavedGameSyntax(cursor));
            for (FormatWriter format : formats) {
                syntaxes.addAll(format.syntaxes(cursor));
            }
            syntaxes.add(new UnreadFormatSyntax(cursor));
            syntaxes.add(new LayoutSyntax(cursor));
            syntaxes.add(maps());
            syntaxes.add(new OverlappingGrids(cursor));
            syntaxes.add(puzzles);
            syntaxes.add(new GridSyntax(cursor));
            syntaxes.add(remarks().prose);
        }
        return syntaxes;
    }

    @Override
    public @Nullable ParsedRecord next() throws IOException {
        while (true) {
            if (current != null) {
                ParsedRecord entry = afterKiller != null ? afterKiller : current.next();
                ParsedRecord killer = entry == null ? null : maps().killerBefore(entry);
                afterKiller = killer == null ? null : entry;
                if (killer != null) {
                    return completed(killer, false);
                } else if (entry != null) {
                    return completed(entry, current.isDrained());
                }
                current = null;
            }
            ParsedRecord plain = session.extras.isAny() ? null : plainLine();
            plain = plain == null && (session.extras.isAny() || table.rows().hasLatest()) ? plainRow() : plain;
            if (plain != null) {
                return plain;
            }
            InputLine line = lines.peek(0);
            if (line == null) {
                return lastWord();
            }
            current = takesPlainLines && remarks().isRemark(line) ? remarks().read(line) : null;
            for (int index = 0; current == null; index++) {
                current = syntaxes().get(index).read(line);
            }
        }
    }

    private RemarkSyntaxes remarks() {
        remarks = remarks != null ? remarks : new RemarkSyntaxes(cursor, table);
        return remarks;
    }

    private PlainObjects objects() {
        objects = objects != null ? objects : new PlainObjects(session);
        return objects;
    }

    private MapSyntax maps() {
        maps = maps != null ? maps : new MapSyntax(cursor);
        return maps;
    }

    /** Accounts for what stands around a record: maps, and words that name a rule. */
    private ParsedRecord completed(ParsedRecord found, boolean atItsEnd) throws IOException {
        ParsedRecord record = maps().complete(found, atItsEnd && !table.hasHeader());
        cursor.recordEnded();
        records++;
        lastPuzzle = record instanceof ParsedRecord.Good good ? good.puzzle() : null;
        cursor.checkMentions(lastPuzzle);
        if (lastPuzzle != null) {
            session.kept(lastPuzzle);
        }
        return withEncodingHint(record);
    }

    /** An encoding that nobody stated may be what spoiled a record. */
    private ParsedRecord withEncodingHint(ParsedRecord record) {
        if (record instanceof ParsedRecord.Bad bad
                && lines.tookGuessedLineSince(bad.source().line())) {
            RecordFault fault = bad.fault();
            return session.bad(
                    bad.source(),
                    new RecordFault(fault.line, fault.column, FormatMessages.of("line.encoding", fault.problem)));
        }
        return record;
    }

    /** The short cut for a table whose puzzles do not come first, and for a reader that wants other columns too. */
    private @Nullable ParsedRecord plainRow() throws IOException {
        boolean isPlain = takesPlainLines && !cursor.hasWords() && (maps == null || !maps.hasSeenMap());
        String text = isPlain ? lines.peekAscii() : null;
        if (text == null) {
            return null;
        }
        ParsedRecord.Good row = text.startsWith("{") && !table.hasHeader()
                ? objects().read(text, lines.lastTaken() + 1)
                : table.rows().plain(text, lines.lastTaken() + 1);
        if (row != null) {
            lines.skipAscii(text);
            cursor.lineEnded(9, false);
            lastPuzzle = row.puzzle();
        }
        return row;
    }

    private @Nullable ParsedRecord plainLine() throws IOException {
        if (!takesPlainLines || cursor.hasWords() || !table.admitsPlainLines() || (maps != null && maps.hasSeenMap())) {
            return null;
        }
        PlainLineTail columns = table.hasSolutionSecond() ? PlainLineTail.SOLUTION_AND_COLUMNS : PlainLineTail.COLUMNS;
        LineSource.Plain plain =
                lines.takePlain(table.hasHeader() ? columns : PlainLineTail.SOLUTION_OR_WORD, records < FIRST_RECORDS);
        if (plain == null) {
            return null;
        }
        if (!notedPlainLines && session.heedsNotes()) {
            notedPlainLines = true;
            session.note(OneLineSyntax.NOTE);
        }
        records++;
        table.tookPlainLine();
        cursor.lineEnded(9, false);
        Puzzle puzzle = Puzzle.parse(plain.cells());
        lastPuzzle = puzzle;
        if (!plain.title().isEmpty() && plain.title().charAt(0) >= 'A' && !harmlessWords.contains(plain.title())) {
            checkWord(plain.title(), puzzle);
        }
        return new ParsedRecord.Good(session.source(lines.number(), "", plain.title()), puzzle);
    }

    /** Millions of lines may end in the same few words, such as a level. */
    private void checkWord(String word, Puzzle puzzle) {
        if (RuleWords.find(word, puzzle) != null) {
            RuleWords.check(new Token(word, lines.number(), 1, 1), puzzle, session);
        } else if (harmlessWords.size() < MOST_HARMLESS_WORDS) {
            harmlessWords.add(word);
        }
    }

    private @Nullable ParsedRecord lastWord() {
        cursor.checkMentions(lastPuzzle);
        if (lines.isCutShort()) {
            session.markCutShort();
        }
        UnreadableInputException refusal = lines.takeRefusal();
        if (refusal != null) {
            cursor.recordEnded();
            return session.bad(refusal.at(lines.number() + 1));
        }
        ParsedRecord complaint = cursor.complainIfEmpty();
        onlyWords |= complaint != null;
        return complaint == null ? null : withEncodingHint(complaint);
    }

    /** Whether the text has ended, and its one record is the complaint that it held nothing but words. */
    public boolean heldOnlyWords() {
        return onlyWords;
    }
}

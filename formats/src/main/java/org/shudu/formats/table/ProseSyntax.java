package org.shudu.formats.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.LazyPattern;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.Token;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.DelimitedFields;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** The lines that no other syntax claims: blanks, comments, titles and notes, and words where a puzzle belongs. */
public final class ProseSyntax implements TextSyntax {
    /** How our own results, and qqwing's, start when they have no grid to show. */
    private static final LazyPattern NO_GRID =
            new LazyPattern("-\t(none|error|timeout)|No solution(\\.|: r)|Error: |Stopped: time ran");

    private static final LazyPattern VERDICT = new LazyPattern("The solution |This is |There are |-\tmore");

    /** What a forum puts around a post, and the word that closes a judge's input. */
    private static final LazyPattern DEBRIS = new LazyPattern(
            "(?i)end\\.?|eof|结束|(code|quote|spoiler|hidden text|代码|引用):? ?(show|hide)?"
                    + "|\\\\[a-z]+[\\[{].*|select all|copy( code)?|top|reply|.{1,40} (wrote|写道):|(posts|joined|location): .{1,40}|(post ?)?by .{1,40} » .{1,40}|.{0,40}发表于 .{1,40}");

    /** Cells that are named with no word beside them, and not as the conclusion of a solving step. */
    private static final LazyPattern CELL_LIST =
            new LazyPattern("(?i)(?!.*([a-z]{3}|=>|<>)).{0,12}r\\d+c\\d+\\W+r\\d+c\\d.*");

    private final TextCursor cursor;
    private final TableColumns table;

    /** The last line of a note that hangs from the record above it, and so may not be the next one's title. */
    private long noteEnd = -1;

    private String lastTitle = "";

    /** Prepares for one text, whose words may turn out to be the table's header. */
    public ProseSyntax(TextCursor cursor, TableColumns table) {
        this.cursor = cursor;
        this.table = table;
    }

    @Override
    public RecordStream read(InputLine tagged) throws IOException {
        InputLine line = tagged.bare();
        cursor.mention(line.whole.stripped());
        if (isDebris(line)) {
            cursor.passOver(line.whole.stripped());
        } else if (line.isEmptyRow()) {
            if (line.number() == noteEnd + 1) {
                cursor.setTitle("");
            }
        } else if (line.isComment()) {
            readComment(tagged.text().strip());
        } else if (NO_GRID.matcher(line.plain).lookingAt()) {
            return reject(line);
        } else if (!VERDICT.matcher(line.plain).lookingAt() || !cursor.followsRecord(line)) {
            return readWords(line);
        }
        return cursor.skipLine();
    }

    /** Of all debris, only an author's name may start as a comment does. */
    private static boolean isDebris(InputLine line) {
        boolean mayNameAuthor = line.plain.endsWith(":") || line.plain.contains("发表于");
        return !line.isBlank()
                && (mayNameAuthor || !line.isComment())
                && DEBRIS.matcher(line.plain).matches();
    }

    /** Two kinds name a puzzle: SudoCue's description, and our own heading, {@code # 2 (file:7) title}. */
    private void readComment(String text) {
        int place = text.indexOf(" (");
        if (text.startsWith("#D") && text.length() > 2 && !Character.isLowerCase(text.charAt(2))) {
            cursor.setTitle(text.substring(2).strip());
        } else if (text.startsWith("# ") && place > 2 && Characters.isNumber(text.substring(2, place))) {
            int end = text.indexOf(") ", Math.max(place, text.indexOf(':')));
            cursor.setTitle(end < 0 ? "" : text.substring(end + 2));
        }
    }

    private RecordStream readWords(InputLine line) throws IOException {
        Token text = title(line);
        if (line.plain.length() < 400 && CELL_LIST.matcher(line.plain).matches()) {
            cursor.session.warn(line.number(), FormatMessages.of("prose.cells"));
        }
        boolean isLabel = line.plain.contains(": ") || line.plain.endsWith(":");
        if (cursor.followsPuzzleLine(line) && !isLabel && !table.couldBeHeader(line) && !isHeading(text)) {
            if (!cursor.lineWasTitled() && !startsGrid(cursor.lines.peekIfReady(1))) {
                RecordStream bad = reject(line);
                cursor.lineEnded(0, false);
                return bad;
            }
            cursor.session.warn(line.number(), FormatMessages.of("prose.title", text.quoted()));
        }
        if (cursor.followsRecord(line) || line.number() == noteEnd + 1) {
            noteEnd = line.number();
        }
        if (!isLabel || !cursor.hasTitle()) {
            cursor.setTitle(text.text());
            lastTitle = text.text();
        }
        cursor.passOver(text);
        table.propose(line);
        return cursor.skipLine();
    }

    private boolean startsGrid(@Nullable InputLine next) {
        GridRow row = cursor.row(next);
        return row != null && (row.isBorder() || row.width() < 14);
    }

    /** Whether this is the last title again, but for its number. */
    private boolean isHeading(Token text) {
        return !lastTitle.isEmpty() && letters(lastTitle).equals(letters(text.text()));
    }

    private static List<Integer> letters(String text) {
        return text.codePoints().filter(Character::isLetter).boxed().toList();
    }

    /** The words, without the quotes and empty cells that a spreadsheet adds. */
    private Token title(InputLine line) {
        char delimiter = DelimitedFields.delimiter(line, cursor.session);
        List<Token> fields = line.fields(delimiter == DelimitedFields.WORDS ? ',' : delimiter).stream()
                .filter(field -> !field.isEmpty())
                .toList();
        return fields.size() == 1 && (delimiter != DelimitedFields.WORDS || line.plain.startsWith("\""))
                ? fields.get(0)
                : line.whole.stripped().with(line.text().strip().replace('\t', ' '));
    }

    private RecordStream reject(InputLine line) {
        Token text = line.whole.stripped();
        return cursor.reject(new RecordFault(
                text, FormatMessages.of("puzzle.expected", Characters.quoted(line.plain.replace('\t', ' ')))));
    }
}

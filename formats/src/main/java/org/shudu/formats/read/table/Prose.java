package org.shudu.formats.read.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.syntax.Syntax;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Fields;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Row;
import org.shudu.formats.read.text.Token;

/** The lines that no other syntax claims: blanks, comments, titles and notes, and words where a puzzle belongs. */
public final class Prose implements Syntax {
    /** How our own results, and qqwing's, start when they have no grid to show. */
    private static final List<String> NO_GRID = List.of(
            "-\tnone", "-\terror", "-\ttimeout", "No solution.", "No solution: r", "Error: ", "Stopped: time ran");

    private static final List<String> VERDICTS = List.of("The solution ", "This is ", "There are ", "-\tmore");

    private final Context context;
    private final Table table;

    /** The last line of a note that hangs from the record above it, and so may not be the next one's title. */
    private long noteEnd = -1;

    private String lastTitle = "";

    /** Prepares for one text, whose words may turn out to be the table's header. */
    public Prose(Context context, Table table) {
        this.context = context;
        this.table = table;
    }

    @Override
    public Records read(Line line) throws IOException {
        if (line.isEmptyRow()) {
            if (line.number() == noteEnd + 1) {
                context.setTitle("");
            }
        } else if (line.isComment()) {
            readComment(line.text().strip());
        } else if (startsWithAny(line.plain, NO_GRID)) {
            return reject(line);
        } else if (!startsWithAny(line.plain, VERDICTS) || !context.followsRecord(line)) {
            return readWords(line);
        }
        return context.skipLine();
    }

    private static boolean startsWithAny(String text, List<String> starts) {
        return starts.stream().anyMatch(text::startsWith);
    }

    /** Two kinds name a puzzle: SudoCue's description, and our own heading, {@code # 2 (file:7) title}. */
    private void readComment(String text) {
        int place = text.indexOf(" (");
        if (text.startsWith("#D") && text.length() > 2 && !Character.isLowerCase(text.charAt(2))) {
            context.setTitle(text.substring(2).strip());
        } else if (text.startsWith("# ") && place > 2 && Characters.isNumber(text.substring(2, place))) {
            int end = text.indexOf(") ", Math.max(place, text.indexOf(':')));
            context.setTitle(end < 0 ? "" : text.substring(end + 2));
        }
    }

    private Records readWords(Line line) throws IOException {
        Token text = title(line);
        boolean isLabel = line.plain.contains(": ") || line.plain.endsWith(":");
        if (context.followsPuzzleLine(line) && !isLabel && !table.couldBeHeader(line) && !isHeading(text)) {
            if (!context.lineWasTitled() && !startsGrid(context.lines.peekIfReady(1))) {
                Records bad = reject(line);
                context.lineEnded(0, false);
                return bad;
            }
            context.reading.warn(line.number(), text.quoted() + " is not a puzzle, and is taken as a title");
        }
        if (context.followsRecord(line) || line.number() == noteEnd + 1) {
            noteEnd = line.number();
        }
        if (!isLabel || !context.hasTitle()) {
            context.setTitle(text.text());
            lastTitle = text.text();
        }
        context.passOver(text);
        table.propose(line);
        return context.skipLine();
    }

    private boolean startsGrid(@Nullable Line next) {
        Row row = context.row(next);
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
    private Token title(Line line) {
        char delimiter = Fields.delimiter(line, context.reading);
        List<Token> fields = Fields.split(line, delimiter == Fields.WORDS ? ',' : delimiter).stream()
                .filter(field -> !field.isEmpty())
                .toList();
        return fields.size() == 1 && (delimiter != Fields.WORDS || line.plain.startsWith("\""))
                ? fields.get(0)
                : line.whole.stripped().with(line.text().strip().replace('\t', ' '));
    }

    private Records reject(Line line) {
        Token text = line.whole.stripped();
        return context.reject(
                new Fault(text, "expected a puzzle, found " + Characters.quoted(line.plain.replace('\t', ' '))));
    }
}

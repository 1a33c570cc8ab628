package org.shudu.formats.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ColumnNames;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RuleWords;
import org.shudu.formats.input.Token;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.DelimitedFields;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;

/** The columns of a text with a puzzle in each line: their header, if any, and which of them holds the puzzles. */
public final class TableColumns {

    private final ReadSession session;
    private final @Nullable String wanted;
    private final TableRows rows;
    private @Nullable InputLine proposed;
    private List<String> names = List.of();
    private char delimiter;
    private int column = -1;
    private int solutionColumn = -1;
    private int idColumn = -1;
    private int titleColumn = -1;
    private List<Integer> ruleColumns = List.of();
    private int width;
    private boolean leadsWithId;
    private boolean plain;

    /** Starts with no header. */
    public TableColumns(ReadSession session) {
        this.session = session;
        wanted = session.column;
        plain = wanted == null;
        rows = new TableRows(this, session);
    }

    /** What reads the columns that are wanted besides the puzzle. */
    public TableRows rows() {
        return rows;
    }

    /** Whether a line may take the quick path: its puzzle comes first, and no header gives it an id or a title. */
    public boolean admitsPlainLines() {
        return plain && proposed == null;
    }

    private List<String> keys(InputLine line) {
        List<String> keys = new ArrayList<>();
        for (Token field : line.fields(DelimitedFields.delimiter(line, session))) {
            keys.add(ColumnNames.key(field.text()));
        }
        while (line.cells != null
                && !keys.isEmpty()
                && keys.get(keys.size() - 1).isEmpty()) {
            keys.remove(keys.size() - 1);
        }
        return keys;
    }

    /** Whether these words name a column of puzzles. */
    boolean couldBeHeader(InputLine line) {
        List<String> keys = keys(line);
        boolean parted = keys.size() == 1 || DelimitedFields.delimiter(line, session) != DelimitedFields.WORDS;
        return wanted != null && keys.contains(ColumnNames.key(wanted))
                || (parted && keys.stream().anyMatch(session.extras::isAnswer))
                || (parted && ColumnNames.find(keys, ColumnNames.PUZZLE) >= 0)
                || (parted
                        && keys.size() > 1
                        && (ColumnNames.find(keys, ColumnNames.PROMPT) >= 0
                                || ColumnNames.find(keys, ColumnNames.SOLUTION) >= 0));
    }

    /** Offers words that are a header if the next line fits them. */
    void propose(InputLine line) {
        proposed = line;
        rows.forgetLatest();
    }

    @Nullable
    InputLine proposal() {
        return proposed;
    }

    /** Takes the proposed words as the header, if this line fits them. Either way they are not proposed again. */
    boolean adoptHeader(InputLine line, boolean holdsGrid) {
        InputLine header = proposed;
        proposed = null;
        leadsWithId = false;
        if (header == null) {
            return false;
        }
        List<String> keys = keys(header);
        char separator = DelimitedFields.delimiter(header, session);
        boolean known = couldBeHeader(header);
        boolean several = separator != DelimitedFields.WORDS
                && keys.stream().filter(key -> !key.isEmpty()).count() > 1;
        boolean sameWidth = line.cells != null || fits(line.fields(separator), keys.size());
        GridRow row = line.row(session);
        if (!holdsGrid && keys.size() > 1 && sameWidth && row != null && row.isTooWide() && line.cells == null) {
            leadsWithId = keys.get(0).isEmpty() || ColumnNames.ID.contains(keys.get(0));
            return true;
        }
        boolean gridRow = row != null
                && Characters.count(line.plain, "\"") % 2 == 0
                && (!several || !sameWidth || row.width() > keys.size());
        if (holdsGrid
                ? known || (several && sameWidth)
                : known && several && !gridRow && (sameWidth || line.plain.contains("\""))) {
            names = keys;
            rows.start(header.fields(separator).subList(0, keys.size()));
            solutionColumn = ColumnNames.find(keys, ColumnNames.SOLUTION);
            idColumn = ColumnNames.find(keys, ColumnNames.ID);
            titleColumn = ColumnNames.find(keys, ColumnNames.TITLE);
            ruleColumns = IntStream.range(0, keys.size())
                    .filter(index ->
                            RuleWords.mayHoldRules(keys.get(index)) && !ColumnNames.PUZZLE.contains(keys.get(index)))
                    .boxed()
                    .toList();
            delimiter = separator;
            column = -1;
            plain = false;
            return true;
        }
        return false;
    }

    /** Whether a header of several columns makes this line a record, whatever it holds. */
    boolean governs(InputLine line) {
        return names.size() > 1
                && delimiter != DelimitedFields.WORDS
                && (line.plain.indexOf(delimiter) >= 0
                        || DelimitedFields.delimiter(line, session) == delimiter
                        || line.plain.startsWith("\""));
    }

    /** Whether a header with a column for each cell has one for an id before them. */
    boolean leadsWithId() {
        return leadsWithId;
    }

    boolean hasWidthOf(InputLine line) {
        return line.cells != null || fits(line.fields(delimiter), names.size());
    }

    /** Some programs end each row, but not the header, with a delimiter. */
    private static boolean fits(List<Token> fields, int columns) {
        return fields.size() == columns
                || (fields.size() == columns + 1 && fields.get(columns).isEmpty());
    }

    /** Whether a field opens with a quote and does not close. */
    boolean endsInsideQuotes(String text, boolean startsInside) {
        boolean inside = startsInside;
        char previous = delimiter;
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            inside ^= symbol == '"' && (inside || previous == delimiter || previous == '"');
            previous = symbol;
        }
        return inside;
    }

    /** Forgets the header, because something else follows it. */
    void end() {
        leadsWithId = false;
        names = List.of();
        rows.start(List.of());
        solutionColumn = -1;
        column = -1;
        plain = wanted == null;
    }

    /** Whether a header of several columns is in force. */
    public boolean hasHeader() {
        return names.size() > 1;
    }

    /** A line's fields: those between its delimiters if that sets a puzzle apart, or else its words. */
    List<Token> fields(InputLine line) {
        char separator = governs(line) ? delimiter : DelimitedFields.delimiter(line, session);
        List<Token> fields = line.fields(separator);
        if (governs(line) || separator == DelimitedFields.WORDS || wanted != null) {
            return fields;
        }
        boolean apart = false;
        for (Token field : fields) {
            if (PuzzleFieldScores.of(field, session) > 0) {
                apart = true;
                if (field.text().contains(" ")
                        && !field.text().contains("\\n")
                        && GridHeuristics.endOfLongGrid(field.text(), session.symbols) >= 0) {
                    return line.fields(DelimitedFields.WORDS);
                }
            }
        }
        return apart || fields.size() == width ? fields : line.fields(DelimitedFields.WORDS);
    }

    /** Which field holds the puzzle. */
    int pick(List<Token> fields, Token line) throws RecordFault {
        if (wanted != null) {
            return wantedColumn(wanted, fields, line);
        }
        if (hasHeader() && isWhereItWas(fields)) {
            return column;
        }
        int named = ColumnNames.find(names, ColumnNames.PUZZLE);
        named = named < 0 ? ColumnNames.find(names, ColumnNames.PROMPT) : named;
        named = named == 0 || fields.size() >= names.size() ? named : -1;
        PuzzleFieldScores weights = new PuzzleFieldScores(fields, session);
        List<Integer> open = weights.contenders();
        if (named >= 0 && (weights.holdsGrid(named) || fields.get(named).isEmpty() || open.isEmpty())) {
            return remember(named, fields);
        }
        if (open.size() > 1) {
            throw new RecordFault(
                    fields.get(open.get(1)), FormatMessages.of("column.ambiguous", open.get(0) + 1, open.get(1) + 1));
        }
        if (open.size() == 1) {
            return remember(open.get(0), fields);
        }
        return isWhereItWas(fields) ? column : remember(weights.besideSolution(), fields);
    }

    /** Whether the puzzle's field is known from the lines before, even if this line has only a solution left. */
    private boolean isWhereItWas(List<Token> fields) {
        return column == 0 || (column > 0 && fields.size() == width);
    }

    /** Notes that the quick path has found a puzzle in the first field. */
    public void tookPlainLine() {
        column = 0;
    }

    private int wantedColumn(String name, List<Token> fields, Token line) throws RecordFault {
        int index = names.indexOf(ColumnNames.key(name));
        if (index < 0 && Characters.isNumber(name) && name.length() < 6) {
            index = Integer.parseInt(name) - 1;
        }
        if (index < 0 || index >= fields.size()) {
            String quoted = Characters.quoted(name);
            throw new RecordFault(
                    line,
                    names.isEmpty() || index >= 0
                            ? FormatMessages.of("column.unnamed", quoted, fields.size())
                            : FormatMessages.of("column.missing", quoted, Message.commas(names)));
        }
        return index;
    }

    private int remember(int index, List<Token> fields) {
        if (PuzzleFieldScores.of(fields.get(index), session) == 0) {
            return index;
        }
        if (hasHeader() && index != column && index < names.size()) {
            session.note(FormatMessages.of("column.chosen", index + 1, names.get(index)));
        }
        column = index;
        width = fields.size();
        boolean nameless = idColumn < 0 && titleColumn < 0;
        plain = !hasHeader()
                || (index == 0 && delimiter == ',' && nameless && solutionColumn <= 1 && ruleColumns.isEmpty());
        return index;
    }

    /** Which field states the solution: the column so named, or else a full grid as long as the puzzle; or -1. */
    int solution(List<Token> fields, int puzzle) {
        int named = solutionColumn;
        for (int index = 0; named < 0 && !hasHeader() && index < fields.size(); index++) {
            Token field = fields.get(index);
            boolean isAsLong =
                    index != puzzle && field.length() == fields.get(puzzle).length();
            named = isAsLong && !Characters.hasBlank(field.text()) && PuzzleFieldScores.of(field, session) > 0
                    ? index
                    : -1;
        }
        return named == puzzle || named >= fields.size() ? -1 : named;
    }

    /** Warns of the rules that a row's columns name, and that its puzzle lacks. */
    void checkRules(List<Token> fields, int puzzleColumn, Puzzle puzzle) {
        for (int index = 0; index < Math.min(fields.size(), names.size()); index++) {
            if (index == puzzleColumn ? fields.get(index).text().indexOf(' ') >= 0 : ruleColumns.contains(index)) {
                RuleWords.checkField(names.get(index), fields.get(index), puzzle, session);
            }
        }
    }

    /** Whether the header puts a solution straight after the puzzle's first column. */
    public boolean hasSolutionSecond() {
        return solutionColumn == 1;
    }

    /** The record's id: the column so named, or else what stands before the puzzle. */
    String id(List<Token> fields, int puzzle) {
        if (!hasHeader()) {
            return join(fields.subList(0, puzzle));
        }
        return cell(fields, idColumn < 0 && puzzle > 0 && names.get(0).isEmpty() ? 0 : idColumn);
    }

    /** The record's title: the column so named, or else what stands after the puzzle. */
    String title(List<Token> fields, int puzzle) {
        return hasHeader() ? cell(fields, titleColumn) : join(fields.subList(puzzle + 1, fields.size()));
    }

    /** A cell, without the apostrophe that keeps it from being a formula. */
    static String cell(List<Token> fields, int index) {
        String text =
                index < 0 || index >= fields.size() ? "" : fields.get(index).text();
        return text.length() > 1 && text.charAt(0) == '\'' && "=+-@".indexOf(text.charAt(1)) >= 0
                ? text.substring(1)
                : text;
    }

    private String join(List<Token> fields) {
        StringBuilder text = new StringBuilder();
        for (Token field : fields) {
            boolean isGrid = GridSizes.side(field.length()) > 0 && PuzzleFieldScores.of(field, session) > 0;
            if (!field.isEmpty() && !isGrid) {
                text.append(text.isEmpty() ? "" : " ").append(field.text());
            }
        }
        return text.toString();
    }
}

package org.shudu.formats.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.cells.OneLineParser;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.ColumnNames;
import org.shudu.formats.input.ExtraColumns;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.Token;
import org.shudu.formats.syntax.DelimitedFields;
import org.shudu.formats.syntax.InputLine;

/** Takes from a table's rows the {@link ExtraColumns} that are wanted, and has a short cut for rows like the one before. */
public final class TableRows {
    private static final int LONGEST_NUMBER = 9;

    private final TableColumns table;
    private final ReadSession session;
    private List<String> names = List.of();
    private int answerColumn;

    /** How the latest good row was laid out. Its width is 0 if there is none. */
    private int width;

    private char delimiter;
    private int puzzleColumn;

    TableRows(TableColumns table, ReadSession session) {
        this.table = table;
        this.session = session;
        start(List.of());
    }

    /** Starts on the rows under a header, which may be empty. */
    void start(List<Token> header) {
        forgetLatest();
        names = new ArrayList<>();
        String answer = session.extras.answer();
        boolean isNumber = answer != null && Characters.isNumber(answer) && answer.length() <= LONGEST_NUMBER;
        answerColumn = isNumber ? Integer.parseInt(answer) - 1 : -1;
        for (int index = 0; index < header.size(); index++) {
            names.add(TableColumns.cell(header, index));
            answerColumn = session.extras.isAnswer(names.get(index)) ? index : answerColumn;
        }
    }

    /** Whether a row has shown how the next may be laid out. */
    public boolean hasLatest() {
        return width > 0;
    }

    void forgetLatest() {
        width = 0;
    }

    /** A copy of a row with its answer emptied, which must not be taken for a puzzle, a map or a solution to warn of. */
    List<Token> withoutAnswer(List<Token> row) {
        List<Token> fields = new ArrayList<>(row);
        if (answerColumn >= 0 && answerColumn < row.size()) {
            fields.set(answerColumn, row.get(answerColumn).with(""));
        }
        return fields;
    }

    /** The source with what is wanted of a row, whose puzzle is in this column; or in -1, if the row is bad. */
    Source read(Source source, InputLine line, List<Token> row, int column) {
        if (!session.extras.isAny() && !table.governs(line)) {
            return source;
        }
        delimiter = DelimitedFields.delimiter(line, session);
        boolean mayBePlain = column >= 0 && row.get(column).length() == GridSizes.CLASSIC_CELLS;
        width = mayBePlain && table.fields(line).equals(line.fields(delimiter)) ? row.size() : 0;
        puzzleColumn = column;
        return session.extras.isAny() ? ExtraColumns.attach(source, details(row, column)) : source;
    }

    /** A row with more fields than its header has an answer that was not quoted, which is then not known. */
    private Map<String, String> details(List<Token> row, int column) {
        boolean hasAnswer = answerColumn >= 0
                && answerColumn < row.size()
                && (names.size() < 2
                        || row.size() <= names.size()
                        || row.get(names.size()).isEmpty());
        Map<String, String> answer =
                hasAnswer ? Map.of(ExtraColumns.ANSWER, row.get(answerColumn).text()) : Map.of();
        if (!session.extras.areKept()) {
            return answer;
        }
        Map<String, String> details = new HashMap<>(answer);
        for (int index = 0, kept = 0; index < names.size(); index++) {
            if ((index != column && column >= 0)
                    || !ColumnNames.key(names.get(index)).equals(ExtraColumns.PUZZLE)) {
                details.put(ExtraColumns.NAME + kept, names.get(index));
                details.put(ExtraColumns.TEXT + kept++, TableColumns.cell(row, index));
            }
        }
        return details;
    }

    /** The record of a line of ASCII, if it is laid out as the latest row, has no quotes and has a plain 9x9; or else null. */
    public ParsedRecord.@Nullable Good plain(String text, long line) {
        if (width == 0 || text.indexOf('"') >= 0 || text.startsWith("#") || text.startsWith("/")) {
            return null;
        }
        List<Token> row = new Token(text, line, 1, 1).split(delimiter);
        row.replaceAll(Token::stripped);
        List<Token> fields = withoutAnswer(row);
        if (row.size() != width || !isPlain(fields)) {
            return null;
        }
        Puzzle puzzle = Puzzle.parse(fields.get(puzzleColumn).text());
        int solution = table.solution(fields, puzzleColumn);
        if (solution >= 0 && solution != answerColumn) {
            OneLineParser.checkSolution(fields.get(solution), puzzle, session);
        }
        table.checkRules(fields, puzzleColumn, puzzle);
        String id = table.id(fields, puzzleColumn);
        String title = table.title(fields, puzzleColumn);
        return new ParsedRecord.Good(new Source(session.name, line, id, title, details(row, puzzleColumn)), puzzle);
    }

    /** Without a header, any other field but a number might be the puzzle or name a rule. */
    private boolean isPlain(List<Token> fields) {
        for (int index = 0; index < fields.size() && !table.hasHeader(); index++) {
            String text = fields.get(index).text();
            if (index != puzzleColumn
                    && !text.isEmpty()
                    && (text.length() > LONGEST_NUMBER || !Characters.isNumber(text))) {
                return false;
            }
        }
        return OneLineParser.isPlainLine(fields.get(puzzleColumn).text()) && OneLineSyntax.takeMap(fields) == null;
    }
}

package org.shudu.formats.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns of a text with a puzzle in each line: their header, if any, and which of them holds the puzzles. */
final class Table {
    /** What data sets call their puzzles, likeliest first. */
    static final List<String> PUZZLE_NAMES = List.of(
            "puzzle",
            "puzzles",
            "quizzes",
            "quiz",
            "question",
            "problem",
            "mission",
            "givens",
            "sudoku",
            "board",
            "grid",
            "fpuzzles",
            "link",
            "题目",
            "数独");

    static final List<String> ID_NAMES =
            List.of("id", "puzzleid", "uid", "key", "hash", "index", "no", "number", "#", "编号");
    static final List<String> TITLE_NAMES = List.of("title", "name", "标题", "名称");

    private final Reading reading;
    private final @Nullable String wanted;
    private @Nullable Line proposed;
    private List<String> names = List.of();
    private char delimiter;
    private int column = -1;
    private int width;
    private boolean leadsWithId;
    private @Nullable PlainTail plainTail;

    Table(Reading reading) {
        this.reading = reading;
        wanted = reading.options.column().orElse(null);
        plainTail = wanted == null ? PlainTail.SOLUTION_OR_WORD : null;
    }

    /** What may follow the cells of a line on the quick path, or null if no line may take it. */
    @Nullable
    PlainTail plainTail() {
        return proposed == null ? plainTail : null;
    }

    /** A name without case, spaces or underscores. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "");
    }

    private List<String> keys(Line line) {
        List<String> keys = new ArrayList<>();
        for (Token field : Fields.split(line, Fields.delimiter(line, reading))) {
            keys.add(key(field.text()));
        }
        while (line.cells != null
                && !keys.isEmpty()
                && keys.get(keys.size() - 1).isEmpty()) {
            keys.remove(keys.size() - 1);
        }
        return keys;
    }

    /** Whether these words name a column of puzzles. */
    boolean couldBeHeader(Line line) {
        List<String> keys = keys(line);
        boolean parted = keys.size() == 1 || Fields.delimiter(line, reading) != Fields.WORDS;
        return wanted != null && keys.contains(key(wanted)) || (parted && find(keys, PUZZLE_NAMES) >= 0);
    }

    private static int find(List<String> keys, List<String> choices) {
        for (String choice : choices) {
            if (keys.contains(choice)) {
                return keys.indexOf(choice);
            }
        }
        return -1;
    }

    /** Offers words that are a header if the next line fits them. */
    void propose(Line line) {
        proposed = line;
    }

    boolean hasProposal() {
        return proposed != null;
    }

    /** Takes the proposed words as the header, if this line fits them. Either way they are not proposed again. */
    boolean adoptHeader(Line line, boolean holdsGrid) {
        Line header = proposed;
        proposed = null;
        leadsWithId = false;
        if (header == null) {
            return false;
        }
        List<String> keys = keys(header);
        char separator = Fields.delimiter(header, reading);
        boolean known = couldBeHeader(header);
        boolean several = separator != Fields.WORDS
                && keys.stream().filter(key -> !key.isEmpty()).count() > 1;
        boolean sameWidth = line.cells != null || fits(Fields.split(line, separator), keys.size());
        Row row = line.row(reading);
        if (!holdsGrid && sameWidth && row != null && PuzzleLines.isTooWideForARow(row) && line.cells == null) {
            leadsWithId = keys.get(0).isEmpty() || ID_NAMES.contains(keys.get(0));
            return true;
        }
        boolean gridRow = row != null
                && Characters.count(line.plain, "\"") % 2 == 0
                && (!several || !sameWidth || row.width() > keys.size());
        if (holdsGrid
                ? known || (several && sameWidth)
                : known && several && !gridRow && (sameWidth || line.plain.contains("\""))) {
            names = keys;
            delimiter = separator;
            column = -1;
            plainTail = null;
            return true;
        }
        return false;
    }

    /** Whether a header of several columns makes this line a record, whatever it holds. */
    boolean governs(Line line) {
        return names.size() > 1
                && delimiter != Fields.WORDS
                && (line.plain.indexOf(delimiter) >= 0
                        || Fields.delimiter(line, reading) == delimiter
                        || line.plain.startsWith("\""));
    }

    /** Whether a header with a column for each cell has one for an id before them. */
    boolean leadsWithId() {
        return leadsWithId;
    }

    boolean hasWidthOf(Line line) {
        return line.cells != null || fits(Fields.split(line, delimiter), names.size());
    }

    /** Some programs end each row, but not the header, with a delimiter. */
    private static boolean fits(List<Token> fields, int columns) {
        return fields.size() == columns
                || (fields.size() == columns + 1 && fields.get(columns).isEmpty());
    }

    /** Whether a field opens with a quote and does not close. */
    boolean endsInsideQuotes(String text) {
        boolean inside = false;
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
        column = -1;
        plainTail = wanted == null ? PlainTail.SOLUTION_OR_WORD : null;
    }

    boolean hasHeader() {
        return names.size() > 1;
    }

    /** A line's fields: those between its delimiters if that sets a puzzle apart, or else its words. */
    List<Token> fields(Line line) {
        char separator = governs(line) ? delimiter : Fields.delimiter(line, reading);
        List<Token> fields = Fields.split(line, separator);
        if (governs(line) || separator == Fields.WORDS || wanted != null) {
            return fields;
        }
        boolean apart = false;
        for (Token field : fields) {
            if (weight(field) > 0) {
                apart = true;
                if (field.text().contains(" ") && Looks.endOfLongGrid(field.text(), reading.symbols) >= 0) {
                    return Fields.split(line, Fields.WORDS);
                }
            }
        }
        return apart || fields.size() == width ? fields : Fields.split(line, Fields.WORDS);
    }

    /** How many cells a field seems to hold, if it is a grid or the wreck of one; or else 0. */
    int weight(Token field) {
        String text = OneLine.unguarded(field.plain()).text();
        if (Looks.likeRounded(text)) {
            return Integer.parseInt(text.substring(text.length() - 2));
        }
        if (Looks.likeGrid(text, reading.symbols) || text.startsWith("{\"") || OneLine.isLink(text)) {
            return text.length();
        }
        int cells = Looks.cells(text, 0, reading.symbols);
        return cells >= 36 && cells * 6 >= text.length() && Characters.count(text, " \n|,/") >= 5 ? cells : 0;
    }

    /** Which field holds the puzzle. */
    int pick(List<Token> fields, Token line) throws Fault {
        if (wanted != null) {
            return wantedColumn(wanted, fields, line);
        }
        if (hasHeader() && isWhereItWas(fields)) {
            return column;
        }
        int named = find(names, PUZZLE_NAMES);
        named = named == 0 || fields.size() >= names.size() ? named : -1;
        int[] weights = new int[fields.size()];
        int best = 0;
        for (int index = 0; index < weights.length; index++) {
            weights[index] = weight(fields.get(index));
            best = weights[index] > weights[best] ? index : best;
        }
        List<Integer> open = contenders(fields, weights);
        if (named >= 0 && (weights[named] > 0 || fields.get(named).isEmpty() || open.isEmpty())) {
            return remember(named, fields);
        }
        if (open.size() > 1) {
            throw new Fault(
                    fields.get(open.get(1)),
                    "fields " + (open.get(0) + 1) + " and " + (open.get(1) + 1)
                            + " both hold puzzles; choose one with --column");
        }
        if (open.size() == 1) {
            return remember(open.get(0), fields);
        }
        return isWhereItWas(fields) ? column : remember(besideSolution(fields, best), fields);
    }

    /** Whether the puzzle's field is known from the lines before, even if this line has only a solution left. */
    private boolean isWhereItWas(List<Token> fields) {
        return column == 0 || (column > 0 && fields.size() == width);
    }

    /** Notes that the quick path has found a puzzle in the first field. */
    void tookPlainLine() {
        column = 0;
    }

    /**
     * The fields that could be the puzzle: the first grid with blanks that is about as long as any, and any other of its
     * length. A far shorter one is an id before it, or a count after it.
     */
    private static List<Integer> contenders(List<Token> fields, int[] weights) {
        int heaviest = 0;
        for (int index = 0; index < weights.length; index++) {
            heaviest = Math.max(heaviest, isOpen(fields.get(index), weights[index]) ? weights[index] : 0);
        }
        List<Integer> open = new ArrayList<>();
        int before = 0;
        for (int index = 0; index < weights.length; index++) {
            Token field = fields.get(index);
            boolean contends = open.isEmpty()
                    ? weights[index] * 5 >= Math.max(heaviest, before) * 4
                    : weights[index] == weights[open.get(0)] && !isSpoiled(field);
            if (contends && isOpen(field, weights[index])) {
                open.add(index);
            }
            before = Math.max(before, weights[index]);
        }
        return open;
    }

    private static boolean isOpen(Token field, int weight) {
        return weight > 0
                && Characters.count(Characters.plain(field.text()), "0" + Characters.BLANKS) > 0
                && !isRoundedSolution(field);
    }

    /** A number's exponent tells that it had all 81 digits, but not whether any was a zero. */
    private static boolean isRoundedSolution(Token field) {
        return field.column() > 1
                && Looks.likeRounded(field.text())
                && field.text().endsWith("80");
    }

    /** A solution that a spreadsheet has rounded ends in zeros, and so looks like a puzzle. */
    private static boolean isSpoiled(Token field) {
        return Looks.likeRounded(field.text()) || OneLine.isRounded(field.text());
    }

    /** Only a full grid is left: the puzzle, unless what is before it seems the remains of one. */
    private static int besideSolution(List<Token> fields, int full) {
        Token first = fields.get(0);
        boolean lost = full == 1
                && fields.size() == 2
                && (first.isEmpty()
                        || first.text().contains(".")
                        || (first.length() > 8 && Characters.isNumber(first.text())));
        return lost ? 0 : full;
    }

    private int wantedColumn(String name, List<Token> fields, Token line) throws Fault {
        int index = names.indexOf(key(name));
        if (index < 0 && Characters.isNumber(name) && name.length() < 6) {
            index = Integer.parseInt(name) - 1;
        }
        if (index < 0 || index >= fields.size()) {
            String found = names.isEmpty() || index >= 0 ? fields.size() + " unnamed fields" : String.join(", ", names);
            throw new Fault(line, "expected the column " + line.with(name).quoted() + ", found " + found);
        }
        return index;
    }

    private int remember(int index, List<Token> fields) {
        if (weight(fields.get(index)) == 0) {
            return index;
        }
        if (hasHeader() && index != column && index < names.size()) {
            reading.note("the puzzles are in column " + (index + 1) + ", '" + names.get(index)
                    + "'; --column names another");
        }
        column = index;
        width = fields.size();
        if (hasHeader()) {
            boolean nameless = find(names, ID_NAMES) < 0 && find(names, TITLE_NAMES) < 0;
            plainTail = index == 0 && delimiter == ',' && nameless ? PlainTail.COLUMNS : null;
        } else {
            plainTail = PlainTail.SOLUTION_OR_WORD;
        }
        return index;
    }

    /** The record's id: the column so named, or else what stands before the puzzle. */
    String id(List<Token> fields, int puzzle) {
        if (!hasHeader()) {
            return join(fields.subList(0, puzzle));
        }
        int named = find(names, ID_NAMES);
        return cell(fields, named < 0 && puzzle > 0 && names.get(0).isEmpty() ? 0 : named);
    }

    /** The record's title: the column so named, or else what stands after the puzzle. */
    String title(List<Token> fields, int puzzle) {
        return hasHeader() ? cell(fields, find(names, TITLE_NAMES)) : join(fields.subList(puzzle + 1, fields.size()));
    }

    /** A cell, without the apostrophe that keeps it from being a formula. */
    private static String cell(List<Token> fields, int index) {
        String text =
                index < 0 || index >= fields.size() ? "" : fields.get(index).text();
        return text.length() > 1 && text.charAt(0) == '\'' && "=+-@".indexOf(text.charAt(1)) >= 0
                ? text.substring(1)
                : text;
    }

    private String join(List<Token> fields) {
        StringBuilder text = new StringBuilder();
        for (Token field : fields) {
            boolean isGrid = Looks.side(field.length()) > 0 && weight(field) > 0;
            if (!field.isEmpty() && !isGrid) {
                text.append(text.isEmpty() ? "" : " ").append(field.text());
            }
        }
        return text.toString();
    }
}

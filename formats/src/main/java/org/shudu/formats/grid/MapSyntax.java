package org.shudu.formats.grid;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Budget;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.cells.CellMap;
import org.shudu.formats.cells.CellParser;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.ParsedRecord;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.Token;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.CellSpelling;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** The map of a jigsaw's regions, or of a killer's cages with their sums, before or after the puzzle's givens. */
public final class MapSyntax implements TextSyntax {
    private static final Pattern BARE_SUM = Pattern.compile("\\d{1,3}");
    private static final Pattern BRACES_AND_QUOTES = Pattern.compile("[{}\"']");

    private static final int MOST_GAP = 6;
    private static final Duration LONGEST_TRIAL = Duration.ofSeconds(2);

    /** What may stand between the parts of one puzzle: its size, or a label with no number that promises no solution. */
    private static final Pattern LABEL = Pattern.compile(
            "(?i)\\d\\d?[ x,]+\\d\\d?|(?=\\D{1,40}$)(?!.*(solution|answer|答案|解))"
                    + "(.*:|.*(region|layout|map|shape|box|area|cage|sum|total|given|clue|区|宫|笼|和|已知).*|\\W*(puzzle|grid|题目)\\W*)");

    private static final Pattern SOLUTION_LABEL = Pattern.compile("(?i)\\D{0,20}(solution|answer|解|答案)\\D{0,20}");

    private static final Pattern SUM = Pattern.compile(
            "(?i)\\G[\\s,;]*(?:cage ?)?\\b(\\w\\w?)(?:\\s*(?:[=:,-]|->)\\s*|\\s+|(?<=[a-z]))(\\d{1,3})\\b[\\s,;.]*");

    private final TextCursor cursor;
    private final List<CellMap> waiting = new ArrayList<>();

    /** An input keeps to the order of its first puzzle with a map. */
    private boolean mapsLead;

    private boolean mapsFollow;

    /** The killer that the waiting cages make by themselves, if no label says that givens follow. */
    private @Nullable Source killer;

    /** A map, and how many lines ahead it ends. */
    private record Found(CellMap map, int end) {}

    /** Prepares for one text. */
    public MapSyntax(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** Whether the text has had a map, so that any puzzle in it may have one. */
    public boolean hasSeenMap() {
        return mapsLead || mapsFollow;
    }

    static boolean startsAt(TextCursor cursor, int distance) throws IOException {
        return labelled(cursor, distance) != null;
    }

    /** Whether a map starts so many lines ahead, or a solution of this size that has one straight after it. */
    static boolean startsAtOrAfterSolution(TextCursor cursor, int distance, int size) throws IOException {
        if (startsAt(cursor, distance)) {
            return true;
        }
        int end = endOfFullGrid(cursor, distance, size, new ArrayList<>());
        return end >= 0 && startsAt(cursor, end);
    }

    @Override
    public @Nullable RecordStream read(InputLine line) throws IOException {
        Found found = line.hasManyBlanks() || line.isComment() ? null : find(0);
        if (found == null) {
            return null;
        }
        cursor.lines.skip(found.end);
        waiting.add(found.map);
        int next = afterGap(0, !found.map.isCages());
        Found other = find(next);
        boolean more =
                other == null ? startsGivens(next) : waiting.size() == 1 && other.map.isCages() != found.map.isCages();
        if (more && !mapsFollow) {
            mapsLead = true;
            killer = null;
            if (other == null && waiting.size() == 1 && found.map.isCages() && !hasLabel(next)) {
                killer = cursor.source(found.map.place().line(), "", "");
            }
            cursor.lines.skip(next);
            return RecordStream.none();
        }
        Source source = cursor.source(waiting.get(0).place().line(), "", "");
        if (waiting.stream().noneMatch(CellMap::isCages)) {
            waiting.clear();
            return RecordStream.of(cursor.session.bad(source, found.map.alone()));
        }
        return RecordStream.of(withoutGivens(source));
    }

    private ParsedRecord withoutGivens(Source source) {
        Shape shape = cursor.session.shape != null
                ? cursor.session.shape
                : Shape.ofSize(waiting.get(0).size());
        return withMaps(new ParsedRecord.Good(source, Puzzle.empty(shape)));
    }

    private boolean hasLabel(int lines) throws IOException {
        int distance = 0;
        while (distance < lines && isGap(cursor, Objects.requireNonNull(cursor.lines.peek(distance)))) {
            distance++;
        }
        return distance < lines;
    }

    /** The killer whose cages stood before this record, if the record is not its givens after all; or else null. */
    public @Nullable ParsedRecord killerBefore(ParsedRecord record) {
        Source source = killer;
        if (source == null
                || !(record instanceof ParsedRecord.Good good)
                || !standsAlone(good.puzzle(), waiting.get(0))) {
            return null;
        }
        mapsLead = false;
        return withoutGivens(source);
    }

    /** Whether a grid beside cages is a puzzle of its own: of another size, or with one solution, which breaks them. */
    private static boolean standsAlone(Puzzle puzzle, CellMap cages) {
        try {
            return puzzle.layout().shape().isEmpty()
                    || puzzle.shape().size() != cages.size()
                    || (isCrowded(puzzle)
                            && Shudu.create().withThreads(1).solve(puzzle, Budget.of(LONGEST_TRIAL))
                                    instanceof Outcome.Unique unique
                            && !solves(unique.solution(), puzzle, cages));
        } catch (RecordFault unfitCages) {
            return true;
        }
    }

    /** Whether there are enough givens for a puzzle without cages. */
    private static boolean isCrowded(Puzzle puzzle) {
        int size = puzzle.shape().size();
        return blanks(puzzle) <= (size - 1) * (size - 1);
    }

    private static boolean solves(Grid solution, Puzzle givens, CellMap map) throws RecordFault {
        Puzzle puzzle = map.applyTo(givens);
        return solution.layout().shape().isPresent() && puzzle.isSolvedBy(Grid.of(puzzle.shape(), solution.toArray()));
    }

    /** The map after a full grid that starts here, if that grid solves the puzzle with the map; or else null. */
    private @Nullable Found afterSolution(int start, Puzzle puzzle) throws IOException {
        List<Token> cells = new ArrayList<>();
        int end = endOfFullGrid(cursor, start, puzzle.layout().rows(), cells);
        Found found = end < 0 || blanks(puzzle) == 0 ? null : find(afterGap(end, false));
        try {
            return found != null
                            && solves(
                                    CellParser.puzzle(cells, cursor.session.quiet())
                                            .givens(),
                                    puzzle,
                                    found.map)
                    ? found
                    : null;
        } catch (RecordFault noGrid) {
            return null;
        }
    }

    /** Collects a grid of this size with no blank, perhaps under its label, and returns where it ends; or else -1. */
    private static int endOfFullGrid(TextCursor cursor, int start, int size, List<Token> cells) throws IOException {
        for (int distance = start; distance <= start + 2 * size + MOST_GAP; distance++) {
            InputLine line = cursor.lines.peekIfReady(distance);
            if (line == null) {
                break;
            } else if (isGap(cursor, line)
                    || (cells.isEmpty() && SOLUTION_LABEL.matcher(line.plain).matches())) {
                continue;
            }
            List<Token> row = Characters.hasAny(line.plain, "._*") ? List.of() : CellMap.labels(line.bare().whole);
            if (row.isEmpty()
                    || row.size() % size != 0
                    || row.stream().anyMatch(cell -> cell.text().equals("0"))) {
                break;
            }
            cells.addAll(row);
            if (cells.size() == size * size) {
                return distance + 1;
            }
        }
        return -1;
    }

    /** Whether cells start here. After cages they must have blanks, or else they are a solution. */
    private boolean startsGivens(int distance) throws IOException {
        InputLine line = cursor.lines.peekIfReady(distance);
        return line != null
                && (cursor.row(line) != null || line.holdsLongGrid(cursor.session))
                && (!waiting.get(0).isCages() || Characters.hasAny(line.plain, "0._*x-"));
    }

    /** A record with the maps that stood before it and, if the lines are at its end, those that stand after it. */
    public ParsedRecord complete(ParsedRecord record, boolean atItsEnd) throws IOException {
        InputLine next = atItsEnd && !mapsLead ? cursor.lines.peekIfReady(0) : null;
        while (atItsEnd && !mapsLead && waiting.size() < 2 && (next == null || !next.hasManyBlanks())) {
            int start = afterGap(0, mapsFollow);
            Found found = find(start);
            if (found == null && waiting.isEmpty() && record instanceof ParsedRecord.Good good) {
                found = afterSolution(start, good.puzzle());
            } else if (found != null && !belongs(found, start, record)) {
                break;
            }
            if (found == null || (!waiting.isEmpty() && waiting.get(0).isCages() == found.map.isCages())) {
                break;
            }
            waiting.add(found.map);
            cursor.lines.skip(found.end);
            mapsFollow = true;
        }
        return withMaps(record);
    }

    /** A map after a gap leads the puzzle that touches it, and cages do not follow a solution or a whole puzzle. */
    private boolean belongs(Found found, int start, ParsedRecord record) throws IOException {
        GridRow next = cursor.row(cursor.lines.peekIfReady(found.end));
        boolean leadsNext = !mapsFollow && start > 0 && next != null && next.width() == found.map.size();
        return !leadsNext
                && (record instanceof ParsedRecord.Good good
                        ? good.puzzle().rules().isEmpty()
                                && !(found.map.isCages()
                                        && (blanks(good.puzzle()) == 0
                                                || (waiting.isEmpty() && standsAlone(good.puzzle(), found.map))))
                        : !found.map.isCages());
    }

    private static int blanks(Puzzle puzzle) {
        return (int) IntStream.of(puzzle.givens().toArray())
                .filter(digit -> digit == 0)
                .count();
    }

    private ParsedRecord withMaps(ParsedRecord record) {
        List<CellMap> maps = waiting.isEmpty() ? List.of() : List.copyOf(waiting);
        Source cages = killer;
        waiting.clear();
        killer = null;
        if (maps.isEmpty() || !(record instanceof ParsedRecord.Good good)) {
            return record;
        }
        Source source = cages == null || !good.source().title().isEmpty()
                ? good.source()
                : cursor.session.source(good.source().line(), good.source().id(), cages.title());
        return cursor.session.entry(source, () -> {
            Puzzle puzzle = good.puzzle();
            for (CellMap map : maps) {
                puzzle = map.applyTo(puzzle);
                if (blanks(puzzle) == 0 || (map.isCages() && isCrowded(puzzle))) {
                    cursor.session.warnOfEach(
                            map.place().line(),
                            FormatMessages.of("map.joined", good.source().line()));
                }
            }
            return new ParsedRecord.Good(source, puzzle);
        });
    }

    /** The next line from here on that is not blank, a border or a label. */
    private int afterGap(int start, boolean waits) throws IOException {
        int distance = start;
        for (; distance < start + MOST_GAP; distance++) {
            InputLine line = waits ? cursor.lines.peek(distance) : cursor.lines.peekIfReady(distance);
            if (line == null
                    || !(isGap(cursor, line) || (LABEL.matcher(line.plain).matches() && !startsAt(cursor, distance)))) {
                break;
            }
        }
        return distance;
    }

    private static boolean isGap(TextCursor cursor, InputLine line) {
        GridRow row = !Characters.hasAny(line.plain, "123456789") ? cursor.row(line) : null;
        return line.bare().isEmptyRow()
                || (row != null && (row.isBorder() || (row.isDoubtful() && line.plain.contains("---"))));
    }

    /** The map that starts so many lines ahead, with the sums before or after it; or null. */
    private @Nullable Found find(int start) throws IOException {
        Map<String, Integer> sums = new LinkedHashMap<>();
        Found found = labelled(cursor, start);
        if (found == null) {
            int end = sums(start, sums, false);
            found = sums.size() < GridSizes.SMALLEST ? null : labelled(cursor, afterGap(end, false));
        } else {
            int next = afterGap(found.end, found.map.isCages());
            int end = listsSums(cursor.lines.peekIfReady(next), found.map, sums)
                    ? next + 1
                    : sums(next, sums, found.map.isCages());
            found = sums.isEmpty() ? found : new Found(found.map, end);
        }
        if (found != null) {
            found.map.sums().putAll(sums);
        }
        return found;
    }

    /** Collects a line of bare sums, if it has one for each cage and the labels first appear in their own order. */
    private static boolean listsSums(@Nullable InputLine line, CellMap map, Map<String, Integer> sums) {
        List<String> labels = List.copyOf(map.groups().keySet());
        List<Token> numbers = line == null || !map.isCages() ? List.of() : line.whole.words(",;[]");
        boolean fits = numbers.size() == labels.size()
                && numbers.stream()
                        .allMatch(number -> BARE_SUM.matcher(number.text()).matches())
                && labels.equals(labels.stream()
                        .sorted(Comparator.comparing(String::length).thenComparing(label -> label))
                        .toList());
        for (int index = 0; fits && index < labels.size(); index++) {
            sums.put(labels.get(index), Integer.valueOf(numbers.get(index).text()));
        }
        return fits;
    }

    /** Collects lines such as {@code A=3 B=15}, and returns where they end. Numbers alone count only if sums are due. */
    private int sums(int start, Map<String, Integer> sums, boolean due) throws IOException {
        for (int distance = start; ; distance++) {
            InputLine line = due && sums.isEmpty() ? cursor.lines.peek(distance) : cursor.lines.peekIfReady(distance);
            if (line == null || line.plain.length() > 4000 || (!due && !Characters.hasAny(line.plain, "=:"))) {
                return distance;
            }
            String text = BRACES_AND_QUOTES.matcher(line.plain).replaceAll("");
            List<MatchResult> pairs = SUM.matcher(text).results().toList();
            if (pairs.isEmpty() || pairs.get(pairs.size() - 1).end() < text.length()) {
                return distance;
            }
            // A label with two sums is reported as one that names no cage.
            pairs.forEach(pair -> sums.put(
                    sums.containsKey(pair.group(1)) ? pair.group().strip() : pair.group(1),
                    Integer.valueOf(pair.group(2))));
        }
    }

    /** The labels that start so many lines ahead, in one line or in rows, if they make a map. */
    private static @Nullable Found labelled(TextCursor cursor, int start) throws IOException {
        List<Token> labels = new ArrayList<>();
        int size = 0;
        int blanks = 0;
        for (int distance = start; distance <= start + 2 * size; distance++) {
            InputLine line = cursor.lines.peekIfReady(distance);
            if (line != null && size > 0 && isGap(cursor, line)) {
                continue;
            }
            List<Token> row = line == null || cursor.session.isForced(Format.PENCILMARKS, Format.SDX, Format.SUKAKU)
                    ? List.of()
                    : CellMap.labels(line.bare().whole);
            size = size == 0 ? row.size() : size;
            labels.addAll(row);
            for (Token label : row) {
                blanks += CellSpelling.isBlankOrZero(label.text())
                                && !label.text().equals("X")
                        ? 1
                        : 0;
            }
            boolean whole = labels.size() == size * size;
            CellMap map = whole || distance == start ? CellMap.of(labels) : null;
            if (map != null) {
                return new Found(map, distance + 1);
            } else if (whole || row.size() != size || size > Shape.MAX_SIZE || blanks > size + 2) {
                break;
            }
        }
        return null;
    }
}

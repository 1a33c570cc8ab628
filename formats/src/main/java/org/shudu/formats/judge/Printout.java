package org.shudu.formats.judge;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shudu.Grid;

/**
 * What a program printed, sorted into 4x4 grids and other numbers. Words and colons part one group of numbers from the
 * next, and all other signs are taken for frames.
 */
final class Printout {
    private static final int SIDE = 4;
    private static final int CELLS = 16;

    /** So much of the words on either side of a number says what it is. */
    private static final int CONTEXT = 40;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");
    private static final Pattern ROW_LABEL =
            Pattern.compile("(?im)\\brow ?[0-4] ?:|第 ?[0-4一二三四] ?行 ?:|^ *+(?:[a-d]|r[0-4]) *+[|│]");

    /** Numbers over the columns, which the label and bar of the first row tell from a row of cells. */
    private static final Pattern COLUMN_LABELS =
            Pattern.compile("(?im)^[ |│]*+(?:1[ |│]++2[ |│]++3[ |│]++4|0[ |│]++1[ |│]++2[ |│]++3)[ |│]*+\\R"
                    + "(?=(?:[^\\p{L}\\d\\n]*+\\n)? *+(?:a|r?[01]) *+[|│](?:[ |│]*+[\\d._]){4})");

    private static final Pattern SIZE = Pattern.compile("4 ?[x×*] ?4|(?<!\\d)[01] ?[-~] ?4(?![-\\d])");
    private static final Pattern DOTTED_CELLS = Pattern.compile("[^\\p{L}\\d._]*+(?:[\\d._][^\\p{L}\\d._]*+){4}");
    private static final Pattern GROUP = Pattern.compile("\\d(?:[^\\p{L}:=?]*\\d)?");
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?");
    private static final Pattern LETTER = Pattern.compile("[\\p{L}?]");

    /** A number that is no cell, with the text between it and its neighbours in the line. */
    record Figure(String before, long value, String after) {}

    /** Cells from one line. If words lead them, or they are one number, they may otherwise be a prompt's or a count. */
    private record Row(String cells, String line, boolean followsWords, List<Figure> otherwise) {}

    private final List<String> grids = new ArrayList<>();
    private final List<Figure> numbers = new ArrayList<>();
    private final List<String> scraps = new ArrayList<>();
    private final List<Row> block = new ArrayList<>();
    private String heading = "";

    private Printout() {}

    static Printout of(String output) {
        Printout printout = new Printout();
        String plain = COLOUR.matcher(Normalizer.normalize(output, Normalizer.Form.NFKC))
                .replaceAll("");
        String cells = COLUMN_LABELS.matcher(plain).replaceAll("");
        ROW_LABEL.matcher(cells).replaceAll("\n").lines().forEach(printout::read);
        printout.endBlock();
        return printout;
    }

    /** Each as 16 digits. */
    List<String> grids() {
        return grids;
    }

    List<Figure> numbers() {
        return numbers;
    }

    /** The texts of rows that do not add up to whole grids. */
    List<String> scraps() {
        return scraps;
    }

    boolean startsWith(Grid grid) {
        return !grids.isEmpty() && grids.get(0).equals(grid.toString().replace('.', '0'));
    }

    private void read(String text) {
        String line = DOTTED_CELLS.matcher(text).matches() && !text.contains("____")
                ? text.replace('.', '0').replace('_', '0')
                : LETTER.matcher(text).find() ? SIZE.matcher(text).replaceAll("N") : text;
        int from = 0;
        for (Matcher group = GROUP.matcher(line); group.find(); from = group.end()) {
            boolean followsWords =
                    LETTER.matcher(line).region(from, group.start()).find();
            if (followsWords) {
                endBlock();
            }
            sort(
                    line,
                    NUMBER.matcher(line)
                            .region(group.start(), group.end())
                            .results()
                            .toList(),
                    followsWords);
        }
        if (LETTER.matcher(line).region(from, line.length()).find()) {
            endBlock();
        }
        heading = from == 0 && !line.isBlank() ? line : line.isBlank() ? heading : "";
    }

    /** Cells may have a solution's number before them, or the count after. */
    private void sort(String line, List<MatchResult> group, boolean followsWords) {
        int size = group.size();
        boolean isNumbered = followsWords
                || line.startsWith(".", group.get(0).end())
                || line.startsWith(")", group.get(0).end());
        if (areCells(group, SIDE)) {
            addRow(line, group, followsWords);
        } else if (areCells(group.subList(0, size - 1), CELLS)
                && !(isNumbered && areCells(group.subList(1, size), CELLS))) {
            addRow(line, group.subList(0, size - 1), false);
            numbers.addAll(asFigures(line, group.subList(size - 1, size)));
        } else if (areCells(group.subList(1, size), SIDE)) {
            addRow(line, group.subList(1, size), followsWords);
        } else {
            numbers.addAll(asFigures(line, group));
        }
    }

    /** Whether the numbers are equally long, and their digits a multiple of so many. */
    private static boolean areCells(List<MatchResult> group, int multiple) {
        int width = group.isEmpty() ? 0 : group.get(0).group().length();
        return width > 0
                && width * group.size() % multiple == 0
                && group.stream()
                        .map(MatchResult::group)
                        .allMatch(number -> number.length() == width && !number.contains("."));
    }

    private void addRow(String line, List<MatchResult> group, boolean followsWords) {
        StringBuilder cells = new StringBuilder();
        group.forEach(number -> cells.append(number.group()));
        boolean isDoubtful = cells.length() < CELLS && (followsWords || group.size() == 1);
        block.add(new Row(cells.toString(), line, followsWords, isDoubtful ? asFigures(line, group) : List.of()));
    }

    private List<Figure> asFigures(String line, List<MatchResult> group) {
        List<Figure> found = new ArrayList<>();
        for (MatchResult number : group) {
            if (number.group().matches("\\d{1,18}")) {
                String before = line.substring(Math.max(0, number.start() - CONTEXT), number.start());
                String after = line.substring(number.end(), Math.min(line.length(), number.end() + CONTEXT));
                found.add(new Figure(
                        (line.strip().equals(number.group()) && heading.strip().endsWith(":") ? heading : before)
                                .replaceFirst("^.*\\d", "")
                                .strip(),
                        Long.parseLong(number.group()),
                        after.replaceFirst("\\d.*$", "").strip()));
            }
        }
        return found;
    }

    /** Cuts the rows that have come since the last words into grids. */
    private void endBlock() {
        int surplus = block.stream().mapToInt(row -> row.cells.length()).sum() % CELLS;
        if (surplus > 0) {
            int spare = block.get(0).followsWords ? 0 : block.size() - 1;
            Row row = block.get(spare);
            if (!row.otherwise.isEmpty() && row.cells.length() == surplus) {
                numbers.addAll(block.remove(spare).otherwise);
            }
        }
        StringBuilder cells = new StringBuilder();
        block.forEach(row -> cells.append(row.cells));
        if (cells.length() % CELLS > 0) {
            scraps.add(String.join("\n", block.stream().map(Row::line).toList()));
        }
        for (int start = 0; start + CELLS <= cells.length(); start += CELLS) {
            grids.add(cells.substring(start, start + CELLS));
        }
        block.clear();
    }
}

package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Draws the manual's table of warm times, so that the figures stand in one place. */
@Command(name = "chart", description = "Draw speed.svg from the table of warm times in performance.md.")
final class Chart implements Callable<Integer> {
    private static final String HEADER = "| set | Shudu |";

    /** The columns after the set's name that get a bar: ours, and then the peers'. */
    private static final int PROGRAMS = 4;

    private static final int LEFT = 210;
    private static final int LONGEST_BAR = 430;
    private static final int TOP = 48;
    private static final int ROW = 17;
    private static final int GROUP = (PROGRAMS + 1) * ROW;

    @Parameters(defaultValue = "docs", paramLabel = "FOLDER", description = "Default: docs.")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        List<List<String>> table = Files.readAllLines(folder.resolve("performance.md")).stream()
                .dropWhile(line -> !line.startsWith(HEADER))
                .takeWhile(line -> line.startsWith("|"))
                .filter(line -> !line.startsWith("|-"))
                .map(line ->
                        Stream.of(line.split("\\|")).skip(1).map(String::strip).toList())
                .toList();
        if (table.isEmpty()) {
            System.err.println("performance.md has no table that starts with " + HEADER);
            return 1;
        }
        StringBuilder groups = new StringBuilder();
        for (int set = 1; set < table.size(); set++) {
            groups.append(group(table.get(0), table.get(set), TOP + (set - 1) * GROUP));
        }
        Files.writeString(
                folder.resolve("speed.svg"), String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="720" height="%d" font-family="sans-serif" font-size="12">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="12" y="24" font-size="14">Microseconds per puzzle on one warm thread: shorter is faster. Each set has its own scale.</text>
                %s</svg>
                """, TOP + (table.size() - 1) * GROUP, groups));
        return 0;
    }

    private static String group(List<String> names, List<String> row, int top) {
        double slowest = row.subList(1, 1 + PROGRAMS).stream()
                .mapToDouble(Double::parseDouble)
                .max()
                .orElseThrow();
        StringBuilder group = new StringBuilder(String.format(
                Locale.ROOT, "<text x=\"12\" y=\"%d\" font-weight=\"bold\">%s</text>\n", top + 11, row.get(0)));
        for (int column = 1; column <= PROGRAMS; column++) {
            long length = Math.round(LONGEST_BAR * Double.parseDouble(row.get(column)) / slowest);
            group.append(String.format(
                    Locale.ROOT,
                    """
                    <g transform="translate(%d %d)"><text x="-6" y="11" text-anchor="end">%s</text>\
                    <rect width="%d" height="13" fill="%s"/><text x="%d" y="11">%s</text></g>
                    """,
                    LEFT,
                    top + (column - 1) * ROW,
                    names.get(column),
                    length,
                    column == 1 ? "#1f5fbf" : "#b4bac4",
                    length + 6,
                    row.get(column)));
        }
        return group.toString();
    }
}

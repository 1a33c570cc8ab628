package org.shudu.cli.output;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.shudu.Clash;

/** Names clashing givens. */
public final class Clashes {
    private static final int MOST_IN_PROSE = 10;

    private Clashes() {}

    /** A colon and the clashes, to follow a clause; or nothing, if there are none. */
    public static String suffix(List<Clash> clashes) {
        String named =
                clashes.stream().limit(MOST_IN_PROSE).map(Clash::toString).collect(Collectors.joining("; "));
        String rest = clashes.size() > MOST_IN_PROSE ? "; and " + (clashes.size() - MOST_IN_PROSE) + " more" : "";
        return clashes.isEmpty() ? "" : ": " + named + rest;
    }

    /** The field {@code clashes}, a list of pairs of cells, if there are any. */
    public static Map<String, Object> fields(List<Clash> clashes) {
        List<List<String>> pairs = clashes.stream()
                .map(clash -> List.of(clash.first().toString(), clash.second().toString()))
                .toList();
        return pairs.isEmpty() ? Map.of() : Map.of("clashes", pairs);
    }
}

package org.shudu.formats.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Layout;

/** Finds the runs of cells in a line. Words and colons part one run from the next, and all other signs are frames. */
final class CellRuns {
    private static final Pattern TWO_DIGITS = Pattern.compile("[0-9]{2}\\.?");
    private static final Pattern WITH_DIGIT = Pattern.compile(".*[0-9].*");

    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d._]++|[?·□:=>]");
    private static final Set<String> BLANKS = Set.of("?", "·", "□", "x", "X", "None", "null");
    private static final String USUAL_SYMBOLS = "0123456789ABCDEFGHIJKLMNOP";
    private static final int LARGEST_DIGIT = 9;

    /**
     * Cells side by side.
     *
     * @param followsWords whether there is a word before them in the line
     * @param endsInDot whether the last is a dot, which may be a sentence's full stop
     */
    record Run(List<Integer> cells, boolean followsWords, boolean endsInDot) {}

    /** The runs of one line, and whether it also has words. */
    record Line(List<Run> runs, boolean hasWords) {}

    private final Layout layout;
    private final @Nullable String symbols;

    /** Prepares for a layout, whose digits have these symbols or else the usual ones. */
    CellRuns(Layout layout, @Nullable String symbols) {
        this.layout = layout;
        this.symbols = symbols;
    }

    Line read(String line) {
        List<Run> runs = new ArrayList<>();
        List<Integer> cells = new ArrayList<>();
        boolean hasWords = false;
        boolean endsInDot = false;
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            String text = token.group();
            if (addCells(text, cells)) {
                endsInDot = text.endsWith(".");
                continue;
            }
            if (!cells.isEmpty()) {
                runs.add(new Run(cells, hasWords, endsInDot));
                cells = new ArrayList<>();
            }
            // A lone letter is a row's label.
            hasWords |= text.length() > 1 || text.charAt(0) > 'z';
        }
        if (!cells.isEmpty()) {
            runs.add(new Run(cells, hasWords, endsInDot));
        }
        return new Line(runs, hasWords);
    }

    /** Adds a token's cells, unless it is a word. */
    private boolean addCells(String token, List<Integer> cells) {
        if (BLANKS.contains(token) && value(token.charAt(0)) < 0) {
            return cells.add(layout.blank());
        } else if (symbols == null
                && layout.highest() > LARGEST_DIGIT
                && TWO_DIGITS.matcher(token).matches()) {
            cells.add(Integer.parseInt(token.substring(0, 2)));
            return !token.endsWith(".") || cells.add(layout.blank());
        }
        // Small letters are cells only among digits, since they also spell "a" and "hidden".
        boolean hasLetters = symbols != null || layout.highest() > LARGEST_DIGIT;
        String spelled =
                hasLetters && (token.length() == 1 || WITH_DIGIT.matcher(token).matches())
                        ? token.toUpperCase(Locale.ROOT)
                        : token;
        int before = cells.size();
        for (int index = 0; index < spelled.length(); index++) {
            char symbol = spelled.charAt(index);
            int value = value(symbol);
            if (value < 0 && symbol != '.' && symbol != '_' && symbol != '0') {
                cells.subList(before, cells.size()).clear();
                return false;
            }
            cells.add(value < 0 ? layout.blank() : value);
        }
        return true;
    }

    /** The value that a symbol stands for, which may be out of range; or -1. */
    private int value(char symbol) {
        if (symbols != null) {
            int index = symbols.indexOf(symbol);
            return index < 0 ? -1 : layout.lowest() + index;
        }
        int value = USUAL_SYMBOLS.indexOf(symbol);
        return value <= LARGEST_DIGIT || layout.highest() > LARGEST_DIGIT ? value : -1;
    }
}

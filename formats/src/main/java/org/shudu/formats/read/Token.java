package org.shudu.formats.read;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of text and its place.
 *
 * @param stride the columns that a character takes: 1, or 0 in a workbook, where columns are whole cells
 */
record Token(String text, long line, int column, int stride) {
    private static final int MOST_QUOTED = 24;

    Token with(String other) {
        return new Token(other, line, column, stride);
    }

    Token part(int from, int to) {
        return new Token(text.substring(from, to), line, column + from * stride, stride);
    }

    Token stripped() {
        int from = 0;
        int to = text.length();
        while (from < to && Characters.plain(text.charAt(from)) <= ' ') {
            from++;
        }
        while (from < to && Characters.plain(text.charAt(to - 1)) <= ' ') {
            to--;
        }
        return to - from == text.length() ? this : part(from, to);
    }

    Token plain() {
        return with(Characters.plain(text));
    }

    int length() {
        return text.length();
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** The pieces between white space and these other characters. */
    List<Token> words(String separators) {
        List<Token> words = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= text.length(); index++) {
            char symbol = index < text.length() ? Characters.plain(text.charAt(index)) : ' ';
            if (!Characters.isDigitOrDot(symbol)
                    && (Character.isWhitespace(symbol) || separators.indexOf(symbol) >= 0)) {
                if (index > start) {
                    words.add(part(start, index));
                }
                start = index + 1;
            }
        }
        return words;
    }

    /** The pieces of so many characters each. */
    List<Token> pieces(int width) {
        List<Token> pieces = new ArrayList<>(text.length() / width);
        for (int from = 0; from < text.length(); from += width) {
            pieces.add(part(from, Math.min(from + width, text.length())));
        }
        return pieces;
    }

    /** The text for a message: short, and without control characters. */
    String quoted() {
        StringBuilder shown = new StringBuilder("'");
        text.codePoints().limit(MOST_QUOTED).forEach(point -> {
            boolean hidden = Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE;
            shown.append(hidden ? String.format("\\u%04X", point) : Character.toString(point));
        });
        return shown + (text.length() > MOST_QUOTED ? "'..." : "'");
    }
}

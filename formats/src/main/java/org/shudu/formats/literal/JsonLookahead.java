package org.shudu.formats.literal;

import java.io.IOException;
import org.shudu.formats.input.Characters;
import org.shudu.formats.json.LiteralParser;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.LineLookahead;

/**
 * Tells JSON that goes on in the next line from JSON that was cut there. A line's looks cannot, since an item may start
 * just as the next record would. But records have no commas between them, and never close the brackets of a cut one.
 */
final class JsonLookahead {
    private int depth;
    private boolean afterValue;

    private JsonLookahead(int depth, boolean afterValue) {
        this.depth = depth;
        this.afterValue = afterValue;
    }

    /**
     * The number of the line ahead that closes so many open brackets, or of the last in view if the JSON goes on beyond
     * it; or -1 if it breaks off. The text before says whether a value is due.
     */
    static long reach(LineLookahead lines, int depth, String before) throws IOException {
        boolean afterValue = !before.isEmpty() && "[{,:".indexOf(before.charAt(before.length() - 1)) < 0;
        JsonLookahead json = new JsonLookahead(depth, afterValue);
        for (int distance = 0; ; distance++) {
            InputLine line = lines.peek(distance);
            if (line == null) {
                return lines.isFull() ? lines.lastTaken() + distance : -1;
            } else if (!json.accepts(line)) {
                return -1;
            } else if (json.depth == 0 || line.continues) {
                return line.number();
            }
        }
    }

    /** Whether values and separators take turns in a line, as far as the brackets are open. */
    private boolean accepts(InputLine line) {
        String text = line.text();
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            if (symbol <= ' ') {
                continue;
            }
            if (symbol == ']' || symbol == '}') {
                afterValue = true;
                if (--depth == 0) {
                    return true;
                }
            } else if (afterValue != (symbol == ',' || symbol == ':')) {
                return false;
            } else if (afterValue) {
                afterValue = false;
            } else if (symbol == '[' || symbol == '{') {
                if (++depth > LiteralParser.MOST_DEPTH) {
                    return false;
                }
            } else {
                int end = symbol == '"' ? endOfString(text, index) : endOfWord(text, index);
                if (end == index) {
                    return symbol == '"' && line.continues;
                }
                index = end - 1;
                afterValue = true;
            }
        }
        return true;
    }

    /** Where a string ends; or else its start, if the text ends first. */
    private static int endOfString(String text, int start) {
        int end = start + 1;
        while (end < text.length() && text.charAt(end) != '"') {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return end < text.length() ? end + 1 : start;
    }

    private static int endOfWord(String text, int start) {
        int end = start;
        while (end < text.length()
                && (Characters.letter(text.charAt(end)) > 0 || "0123456789+-.".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return end;
    }
}

package org.shudu.formats.literal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.Token;
import org.shudu.formats.json.LiteralParser;
import org.shudu.formats.syntax.GridHeuristics;
import org.shudu.formats.syntax.GridRow;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;

/** The lines of one literal. They end before one that starts a new record, so a literal that is cut spoils no other. */
final class LiteralLines implements LiteralParser.Text {
    private static final int MOST_SKIPPED = 8 << 20;
    private static final int MOST_ASIDES = 100;

    final LiteralParser parser;
    /** The declaration and the comments, which may speak of rules. */
    final List<Token> asides = new ArrayList<>();

    private final TextCursor cursor;
    private final boolean isYaml;
    private final boolean isDeclared;
    private final String opening;
    private InputLine last;
    /** The last line that was not blank. */
    private String lastWords = "";

    private boolean hasItemLines;
    /** The last line that is known to go on with this literal as JSON. */
    private long validUntil = -1;
    /** The characters passed over since a fault, or -1 before one. */
    private long skipped = -1;

    /** Takes the first line, in which a bracket or else YAML starts at an index. */
    LiteralLines(TextCursor cursor, InputLine first, int start, boolean isYaml) {
        this.cursor = cursor;
        this.isYaml = isYaml;
        isDeclared = start > 0;
        String literal = Characters.plain(first.text()).substring(start);
        opening = isYaml ? literal.substring(0, literal.indexOf(':') + 1) : opening(literal);
        last = first;
        Token line = take(first);
        parser = new LiteralParser(line.part(start, line.length()), this);
        passOver(line.part(0, start));
    }

    /** The brackets that a line starts with, and a quote after them. */
    private static String opening(String line) {
        int end = 0;
        while (end < line.length() && "[{(".indexOf(line.charAt(end)) >= 0) {
            end++;
        }
        return line.substring(0, end) + (line.startsWith("{\"") ? "\"" : "");
    }

    @Override
    public @Nullable Token nextPiece() throws IOException {
        InputLine line = skipped > MOST_SKIPPED ? null : cursor.lines.peek(0);
        if (line == null || (!last.continues && (line.isBlank() ? skipped >= 0 && !isYaml : endsBefore(line)))) {
            return null;
        }
        skipped += skipped < 0 ? 0 : line.text().length() + 1;
        return take(line);
    }

    private Token take(InputLine line) {
        cursor.lines.skip(1);
        last = line;
        lastWords = line.isBlank() ? lastWords : line.plain;
        return line.continues ? line.whole : line.whole.with(line.text() + "\n");
    }

    @Override
    public void passOver(Token words) {
        if (asides.size() < MOST_ASIDES && !words.isEmpty()) {
            asides.add(words.part(0, Math.min(words.length(), 1000)));
        }
    }

    /** Valid JSON goes on, however its next line looks. */
    private boolean endsBefore(InputLine line) throws IOException {
        if ((skipped < 0 && line.number() <= validUntil) || !startsAnother(line)) {
            return false;
        } else if (isYaml || skipped >= 0) {
            return true;
        }
        validUntil = JsonLookahead.reach(cursor.lines, parser.depth(), lastWords);
        return validUntil < 0;
    }

    private boolean startsAnother(InputLine line) throws IOException {
        char first = Characters.plain(line.text().charAt(0));
        if (line.plain.startsWith("```")) {
            return true;
        } else if (line.isComment() || first <= ' ' || first == '%') {
            return false;
        } else if (isYaml) {
            return !LiteralSyntax.isYaml(line)
                    || (first != '-' && !opening.isEmpty() && line.plain.startsWith(opening));
        }
        boolean awaited = skipped < 0 ? parser.awaitsValue() : endsOpen(last.plain);
        if ("[]{}()|\"'".indexOf(first) < 0) {
            GridRow row = isDeclared ? cursor.row(line) : null;
            boolean isRow = row != null && row.style() != GridRow.Style.COMPACT && !row.isTooWide();
            return !(awaited || isRow || (isDeclared && line.plain.contains("]")))
                    || GridHeuristics.likeGrid(line.plain, null);
        } else if (!opening.equals(opening(line.text())) || (opening.length() == 1 && !line.plain.equals("{"))) {
            return false;
        }
        // It starts as the first line did, as the next of JSON lines would; but so may the items of a list.
        if (!hasItemLines
                && skipped < 0
                && awaited
                && parser.container(parser.depth() - 1).isArray()) {
            InputLine next = cursor.lines.peekIfReady(1);
            hasItemLines =
                    line.plain.endsWith(",") || opening.length() == 1 || (next != null && next.plain.startsWith("]"));
        }
        return !hasItemLines || !awaited;
    }

    private static boolean endsOpen(String line) {
        return !line.isEmpty() && ",;|[{:".indexOf(line.charAt(line.length() - 1)) >= 0;
    }

    /** Skips the rest of the literal after a fault, or else the rest of the input. Returns whether it found the end. */
    boolean skipRest() throws IOException {
        skipped = 0;
        parser.recover();
        if (skipped > MOST_SKIPPED) {
            cursor.lines.abandon();
        }
        return skipped <= MOST_SKIPPED;
    }
}

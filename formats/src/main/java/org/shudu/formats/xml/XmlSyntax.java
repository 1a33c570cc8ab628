package org.shudu.formats.xml;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.formats.Format;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.RecordFault;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** Finds where XML starts. It is a class apart so that other input does not load the parser. */
public final class XmlSyntax implements TextSyntax {
    private static final Pattern START =
            Pattern.compile("(?is)<(\\?xml|!|opensudoku|ksudoku|html|head|body|table|svg).*");

    private static final int LINES_BEFORE_ROOT = 40;

    private final TextCursor cursor;

    /** Prepares for one text. */
    public XmlSyntax(TextCursor cursor) {
        this.cursor = cursor;
    }

    @Override
    public @Nullable RecordStream read(InputLine line) throws IOException {
        boolean looksSo =
                line.plain.startsWith("<") && START.matcher(line.plain).matches();
        boolean forced = cursor.session.format == Format.OPENSUDOKU && !line.isBlank();
        if (line.cells != null || !(looksSo || forced)) {
            return null;
        }
        // The root is looked for in the text, since HTML is no XML and the parser stops at a document type.
        StringBuilder start = new StringBuilder();
        for (int distance = 0; distance < LINES_BEFORE_ROOT && start.length() < GridSizes.LONGEST_LINE; distance++) {
            InputLine next = cursor.lines.peekIfReady(distance);
            start.append(next == null ? "" : next.plain).append(' ');
        }
        Matcher root = Pattern.compile(
                        "(?is)(?:\\s*+<\\?.*?\\?>|\\s*+<!--.*?-->){0,20}+\\s*<(?:!doctype\\s+)?([\\w:.-]+)")
                .matcher(start);
        if (!root.lookingAt() || root.group(1).equals("opensudoku")) {
            return new OpenSudokuRecords(cursor, line);
        }
        RecordStream refusal = cursor.reject(new RecordFault(line.whole, otherDocument(root.group(1))));
        cursor.lines.abandon();
        return refusal;
    }

    /** Names a document that is not OpenSudoku's, by its root. */
    static Message otherDocument(String root) {
        return switch (root.toLowerCase(Locale.ROOT)) {
            case "html", "head", "body", "table" -> FormatMessages.of("xml.html");
            case "svg" -> FormatMessages.of("xml.svg");
            case "ksudoku" -> FormatMessages.of("packed.unread", FormatMessages.of("name.ksudoku"));
            default -> FormatMessages.of("xml.other-root", Characters.quoted(root));
        };
    }
}

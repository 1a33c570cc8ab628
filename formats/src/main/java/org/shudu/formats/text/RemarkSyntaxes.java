package org.shudu.formats.text;

import java.io.IOException;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.iss.IssSyntax;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.table.ProseSyntax;
import org.shudu.formats.table.TableColumns;

/**
 * The only syntaxes that have a use for a comment or a blank line outside a table. Such lines stand around the plain
 * lines of most collections, and making all the other syntaxes for them would take longer than solving a small one.
 */
final class RemarkSyntaxes {
    final UnreadableLineSyntax unreadable;
    final IssSyntax iss;
    final ProseSyntax prose;
    private final TableColumns table;

    RemarkSyntaxes(TextCursor cursor, TableColumns table) {
        this.table = table;
        unreadable = new UnreadableLineSyntax(cursor);
        iss = new IssSyntax(cursor);
        prose = new ProseSyntax(cursor, table);
    }

    /** Whether every other syntax would decline this line. */
    boolean isRemark(InputLine line) {
        return (line.isBlank() || (line.isSureComment() && line.bare().isSureComment()))
                && table.admitsPlainLines()
                && !table.hasHeader();
    }

    /** Offers a remark to these syntaxes, in their usual order. */
    RecordStream read(InputLine line) throws IOException {
        RecordStream records = unreadable.read(line);
        records = records != null ? records : iss.read(line);
        return records != null ? records : prose.read(line);
    }
}

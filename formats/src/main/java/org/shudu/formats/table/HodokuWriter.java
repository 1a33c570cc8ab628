package org.shudu.formats.table;

import java.util.List;
import java.util.StringJoiner;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.output.FormatCapacity;
import org.shudu.formats.output.TextFormatWriter;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** HoDoKu's library lines, with no technique. */
public final class HodokuWriter extends TextFormatWriter {

    @Override
    protected String text(Puzzle puzzle, Source source) {
        new FormatCapacity(puzzle).noRules().nineByNine();
        StringJoiner removed = new StringJoiner(" ");
        for (Cell cell : puzzle.shape().cells()) {
            for (int digit = 1; digit <= 9; digit++) {
                if (!puzzle.allowed(cell).contains(digit)) {
                    removed.add(Integer.toString(100 * digit + 10 * cell.row() + cell.column()));
                }
            }
        }
        return ":0000:x:" + puzzle.givens() + ":" + removed + "::\n";
    }

    @Override
    public List<TextSyntax> syntaxes(TextCursor cursor) {
        return List.of(new HodokuSyntax(cursor));
    }
}

package org.shudu.formats.grid;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.formats.Source;
import org.shudu.formats.output.FormatCapacity;
import org.shudu.formats.output.HarmlessText;
import org.shudu.formats.output.TextFormatWriter;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** SudoCue's nine lines of nine characters. */
public final class SdkWriter extends TextFormatWriter {

    private static final int ROWS = 9;

    @Override
    protected String text(Puzzle puzzle, Source source) {
        new FormatCapacity(puzzle).givensOnly().nineByNine();
        String title = HarmlessText.tame(source.title());
        StringBuilder text = new StringBuilder(title.isEmpty() ? "" : "#D " + title + "\n");
        String cells = puzzle.givens().toString();
        for (int start = 0; start < cells.length(); start += ROWS) {
            text.append(cells, start, start + ROWS).append('\n');
        }
        return text.toString();
    }

    @Override
    protected String separator() {
        return "\n";
    }

    @Override
    public List<TextSyntax> syntaxes(TextCursor cursor) {
        return List.of(new SdkSectionSyntax(cursor));
    }
}

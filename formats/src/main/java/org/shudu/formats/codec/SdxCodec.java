package org.shudu.formats.codec;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.formats.Source;

/** SudoCue's game in progress: each cell's candidates, with no frame. */
public final class SdxCodec extends TextCodec {
    private static final int SIZE = 9;

    @Override
    String text(Puzzle puzzle, Source source) {
        List<String> groups = Candidates.groups(puzzle);
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < groups.size(); start += SIZE) {
            text.append(String.join(" ", groups.subList(start, start + SIZE))).append('\n');
        }
        return text.toString();
    }

    @Override
    String separator() {
        return "\n";
    }
}

package org.shudu.formats.iss;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.Source;
import org.shudu.formats.exchange.ExchangeMessages;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.Token;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.syntax.TextCursor;
import org.shudu.formats.syntax.TextSyntax;

/** A constraint string over one line or many, with any sections in ISS's older formats. */
public final class IssSyntax implements TextSyntax {
    /** How far the first item may be from the start: past a framed 16x16 and the layout of its regions. */
    private static final int MOST_LINES_BEFORE = 48;

    private final TextCursor cursor;

    /** Prepares for one text. */
    public IssSyntax(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** The lines ahead, which a trial only counts. */
    private final class Ahead implements IssText.Lines {
        private final boolean isBinding;
        private final int most;
        private int passed;

        Ahead(boolean isBinding, int most) {
            this.isBinding = isBinding;
            this.most = most;
        }

        @Override
        public @Nullable Token peek(int distance) throws IOException {
            InputLine line = passed + distance < most ? cursor.lines.peek(passed + distance) : null;
            return line == null ? null : line.whole;
        }

        @Override
        public void skip(int count) {
            if (isBinding) {
                cursor.lines.skip(count);
            } else {
                passed += count;
            }
        }
    }

    @Override
    public @Nullable RecordStream read(InputLine line) throws IOException {
        InputLine next = line.plain.startsWith("# ") ? cursor.lines.peekIfReady(1) : null;
        if (next != null && next.plain.startsWith(".Shape~")) {
            cursor.setTitle(line.whole.stripped().text().substring(1).strip());
        }
        if (line.isEmptyRow() || line.isComment() || !startsPuzzle(line)) {
            return null;
        }
        boolean followsRecord = cursor.hasRecords();
        IssText text = new IssText(new Ahead(true, Integer.MAX_VALUE));
        if (text.isEmpty()) {
            return null;
        } else if (followsRecord && !text.standsAlone() && !cursor.hasTitle()) {
            cursor.session.warn(line.number(), ExchangeMessages.of("iss.parted"));
        }
        Source source = cursor.source(line.number(), "", text.title());
        return RecordStream.of(
                cursor.session.entry(source, () -> IssRecords.record(text, line.whole, source, cursor.session)));
    }

    /** Two such lines are two puzzles, and no sections of one. */
    private static boolean isPlainPuzzle(InputLine line) {
        return line.plain.length() == GridSizes.CLASSIC_CELLS
                && line.hasManyBlanks()
                && Characters.consistsOf(line.plain, ".0123456789");
    }

    /** An older section is ISS's only on request, or at the start of a text in which items follow it. */
    private boolean startsPuzzle(InputLine line) throws IOException {
        if (IssSigns.hasItems(line.plain) || cursor.session.format == Format.ISS) {
            return true;
        }
        for (int distance = 1; distance < MOST_LINES_BEFORE && !cursor.hasRecords(); distance++) {
            InputLine next = cursor.lines.peekIfReady(distance);
            if (next == null || (isPlainPuzzle(line) && isPlainPuzzle(next))) {
                return false;
            } else if (!next.isComment() && IssSigns.hasItems(next.plain)) {
                Ahead trial = new Ahead(false, distance + 1);
                return !new IssText(trial).isEmpty() && trial.passed > distance;
            }
        }
        return false;
    }
}

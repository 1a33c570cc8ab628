package org.shudu.formats.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.StatedSolution;
import org.shudu.formats.input.UnreadableInputException;
import org.shudu.formats.syntax.InputLine;
import org.shudu.formats.text.LineSource;
import org.shudu.formats.text.PlainLineTail;

/** Cuts bytes into lines, whatever ends them. A line past the limit comes in pieces, which only JSON and XML accept. */
final class ByteLines extends LineSource {

    private static final int CELLS = 81;
    private static final int LONGEST_WORD = 12;

    /** The short cut looks so far: over a puzzle, its solution, a gap and the next puzzle. */
    private static final int VIEW = 8 * CELLS;

    /** A one in each byte. */
    private static final long EACH = 0x0101010101010101L;

    /** A spreadsheet keeps so many digits of a number, and makes the others zeros. */
    private static final int SPREADSHEET_DIGITS = 15;

    private final InputStream stream;
    private byte[] buffer = new byte[1 << 16];
    private ByteBuffer words = ByteBuffer.wrap(buffer).order(ByteOrder.nativeOrder());
    private int position;
    private int end;
    private long number;

    /** The start of a line that was found to have 81 cells and be no map when the one before it was taken. */
    private int seenPlain = -1;

    /** Where the latest lines that were fetched start, each at the remainder of its number. */
    private final int[] starts = new int[64];

    /** The number of the first line that lies in the buffer, whole and where it was fetched. */
    private long firstKept = 1;

    /** Why the stream gives no more. It waits until the lines in the buffer have been read. */
    private @Nullable UnreadableInputException failure;

    private boolean afterReturn;
    private boolean drained;

    /** The characters of the current line that earlier pieces held. */
    private int offset;

    ByteLines(InputStream stream) {
        this.stream = stream;
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public @Nullable Plain takePlain(PlainLineTail tail, boolean isEarly) throws IOException {
        int start = isCaughtUp() ? startOfNext() : startOfPeeked();
        if (start < 0 || end - start <= CELLS || offset > 0 || (start != seenPlain && !isPlain(start))) {
            return null;
        }
        int stop = isLineEnd(buffer[start + CELLS]) ? start + CELLS : endOfTail(start + CELLS, tail);
        // No map follows a row under a header.
        if (stop < 0
                || mayBeRounded(start)
                || (tail == PlainLineTail.SOLUTION_OR_WORD && mayPrecedeMap(stop, isEarly))) {
            return null;
        }
        // A record that misses the short cut peeks at the lines after it, which must not miss it for that.
        if (!isCaughtUp()) {
            number -= peeked();
            skip(peeked());
        }
        number++;
        endLineAt(stop);
        int word = stop - start - CELLS - 1;
        boolean titled = tail == PlainLineTail.SOLUTION_OR_WORD && word > 0 && word <= LONGEST_WORD;
        return new Plain(ascii(start, CELLS), titled ? ascii(stop - word, word) : "");
    }

    private int startOfNext() throws IOException {
        skipLineFeed();
        if (end - position < VIEW && !drained && (!holdsLineEnd() || hasMore())) {
            topUp();
            skipLineFeed();
        }
        return position;
    }

    /** Where the first of the lines that have been peeked at starts, if it and the view behind it are at hand; or else -1. */
    private int startOfPeeked() throws IOException {
        long line = number - peeked() + 1;
        if (peeked() == 0 || peeked() > starts.length || line < firstKept) {
            return -1;
        }
        int start = starts[(int) (line % starts.length)];
        return end - start < VIEW && hasMore() ? -1 : start;
    }

    /** Whether more bytes can be had without waiting. */
    private boolean hasMore() throws IOException {
        try {
            return !drained && failure == null && stream.available() > 0;
        } catch (UnreadableInputException refusal) {
            failure = refusal;
            return false;
        }
    }

    private boolean isPlain(int start) {
        return holdsOnly(start, '.') && !mayBeMap(start);
    }

    @Override
    public @Nullable String peekAscii() throws IOException {
        if (!isCaughtUp() || offset > 0) {
            return super.peekAscii();
        }
        int stop = endOfAscii();
        // Were a line left to the slow path whenever the buffer ends in it, the JVM would compile that path too.
        if (stop == end && !drained && end - position < buffer.length / 2) {
            topUp();
            stop = endOfAscii();
        }
        return stop < end && isLineEnd(buffer[stop]) ? ascii(position, stop - position) : null;
    }

    private int endOfAscii() {
        skipLineFeed();
        int stop = position;
        while (stop < end && isAscii(buffer[stop])) {
            stop++;
        }
        return stop;
    }

    @Override
    public void skipAscii(String line) {
        if (isCaughtUp()) {
            number++;
            endLineAt(position + line.length());
        } else {
            super.skipAscii(line);
        }
    }

    private String ascii(int start, int length) {
        return new String(buffer, start, length, StandardCharsets.ISO_8859_1);
    }

    private boolean holdsLineEnd() {
        for (int index = position; index < end; index++) {
            if (isLineEnd(buffer[index])) {
                return true;
            }
        }
        return false;
    }

    /** Lets the first line, and one that the buffer's end has cut, take the short cut too. */
    private void topUp() throws IOException {
        try {
            fill();
        } catch (UnreadableInputException refusal) {
            failure = refusal;
        }
    }

    /**
     * Whether 81 bytes all lie between this one and '9', with no '/'. It takes eight at a time: adding the distance from
     * a bound to 128 sets the top bit of each byte that has reached that bound.
     */
    private boolean holdsOnly(int start, char lowest) {
        long inside = -1;
        for (int index = 0; index < CELLS; index += Long.BYTES) {
            long eight = words.getLong(start + Math.min(index, CELLS - Long.BYTES));
            inside &= ~eight
                    & (eight + EACH * (128 - lowest))
                    & ~(eight + EACH * (127 - '9'))
                    & ((eight ^ (EACH * '/')) + EACH * 127);
        }
        return (inside & (EACH << 7)) == EACH << 7;
    }

    /** Whether a corner of the 81 cells from here is like its neighbour, as in the map of a jigsaw's regions. */
    private boolean mayBeMap(int start) {
        return (likeness(start, 1) | likeness(start + CELLS - 1, -1)) < 0;
    }

    /** Negative if a cell is no blank and is like the one beside it or across from it. A branch could not be predicted. */
    private int likeness(int cell, int direction) {
        int label = buffer[cell];
        return ('0' - label)
                & ((((label ^ buffer[cell + direction]) & 255) - 1)
                        | (((label ^ buffer[cell + 9 * direction]) & 255) - 1));
    }

    /**
     * Whether anything but another puzzle follows this line's end, since that may lead to its map or its rules. After an
     * early record, so may a comment, a solution or a short line.
     */
    private boolean mayPrecedeMap(int stop, boolean isEarly) {
        int next = stop;
        for (boolean inComment = false; next < end; next++) {
            inComment = !isLineEnd(buffer[next]) && (inComment || (buffer[next] == '#' && !isEarly));
            if (!inComment && !isLineEnd(buffer[next])) {
                break;
            }
        }
        if (next + CELLS > end) {
            return isEarly && next < end;
        } else if (!isPlain(next)) {
            return true;
        }
        seenPlain = next;
        return isEarly && holdsOnly(next, '1');
    }

    private boolean mayBeRounded(int start) {
        int zeros = 0;
        while (zeros < CELLS - SPREADSHEET_DIGITS && buffer[start + CELLS - 1 - zeros] == '0') {
            zeros++;
        }
        return zeros == CELLS - SPREADSHEET_DIGITS;
    }

    /** Where the line ends, if such a tail starts here and is all in the buffer; or else -1. */
    private int endOfTail(int start, PlainLineTail tail) {
        byte separator = buffer[start];
        int stop = start + 1 + CELLS;
        boolean solved = tail != PlainLineTail.COLUMNS
                && stop < end
                && holdsOnly(start + 1, '1')
                && StatedSolution.solves(words, start + 1, start - CELLS);
        if (tail == PlainLineTail.SOLUTION_OR_WORD) {
            boolean parted = separator == ',' || separator == ';' || separator == '\t' || separator == ' ';
            return !parted ? -1 : solved && isLineEnd(buffer[stop]) ? stop : endOfWord(start + 1);
        } else if (tail == PlainLineTail.COLUMNS) {
            stop = start;
        } else if (!solved || (buffer[stop] != ',' && !isLineEnd(buffer[stop]))) {
            return -1;
        }
        while (stop < end && buffer[stop] >= ' ' && buffer[stop] != '"') {
            stop++;
        }
        return separator == ',' && stop < end && isLineEnd(buffer[stop]) ? stop : -1;
    }

    /** Where the line ends, if only a short number or a short word is left of it; or else -1. */
    private int endOfWord(int start) {
        boolean number = start < end && Characters.isDigitOrDot((char) buffer[start]);
        int stop = start;
        while (stop < Math.min(end, start + LONGEST_WORD)
                && (number
                        ? Characters.isDigitOrDot((char) buffer[stop])
                        : Characters.letter((char) buffer[stop]) > 0)) {
            stop++;
        }
        return stop < end && isLineEnd(buffer[stop]) ? stop : -1;
    }

    @Override
    protected boolean canFetch() throws IOException {
        skipLineFeed();
        while (afterReturn && hasMore()) {
            fill();
            skipLineFeed();
        }
        return position < end || hasMore();
    }

    @Override
    protected @Nullable InputLine fetch() throws IOException {
        int length = 0;
        while (true) {
            skipLineFeed();
            while (position + length < end && !isLineEnd(buffer[position + length])) {
                length++;
            }
            if (position + length < end) {
                InputLine line = line(length, false);
                starts[(int) (number % starts.length)] = position;
                endLineAt(position + length);
                return line;
            }
            if (length >= GridSizes.LONGEST_LINE || drained) {
                return length == 0 ? null : piece(length);
            }
            fill();
        }
    }

    /** The rest of the input, or a piece of a long line that stops short of any character that the limit would part. */
    private InputLine piece(int available) {
        int length = available;
        while (!drained && length > available - 64 && buffer[position + length - 1] != ',') {
            length--;
        }
        while (length < available && length > available / 2 && (buffer[position + length] & 0xC0) == 0x80) {
            length--;
        }
        InputLine line = line(length, !drained);
        position += length;
        firstKept = number + 1;
        return line;
    }

    private InputLine line(int length, boolean continues) {
        String text = new String(buffer, position, length, StandardCharsets.UTF_8);
        number += offset == 0 ? 1 : 0;
        // Loading the library takes 80 ms, which UTF-8 is spared.
        if (text.indexOf('\uFFFD') >= 0) {
            text = TextDecoding.line(buffer, position, length);
            guessedEncoding();
        }
        InputLine line = InputLine.ofText(text, number, offset + 1, continues);
        offset = continues ? Math.min(offset + text.length(), Integer.MAX_VALUE / 2) : 0;
        return line;
    }

    private static boolean isLineEnd(byte symbol) {
        return symbol == '\n' || symbol == '\r';
    }

    private void endLineAt(int stop) {
        afterReturn = buffer[stop] == '\r';
        position = stop + 1;
        // Windows makes CR CR LF of a line end that it translates twice.
        if (afterReturn && position + 1 < end && buffer[position] == '\r' && buffer[position + 1] == '\n') {
            position++;
        }
    }

    /** A CR ends its line at once, since an LF may never come. */
    private void skipLineFeed() {
        if (afterReturn && position < end) {
            position += buffer[position] == '\n' ? 1 : 0;
            afterReturn = false;
        }
    }

    private void fill() throws IOException {
        if (failure != null) {
            throw failure;
        }
        System.arraycopy(buffer, position, buffer, 0, end - position);
        end -= position;
        position = 0;
        firstKept = number + 1;
        seenPlain = -1;
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
            words = ByteBuffer.wrap(buffer).order(words.order());
        }
        int count = stream.read(buffer, end, buffer.length - end);
        drained = count < 0;
        end += Math.max(count, 0);
    }
}

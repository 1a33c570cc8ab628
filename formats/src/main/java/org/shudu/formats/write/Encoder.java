package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.shudu.Puzzle;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/** Writes puzzles in one format. */
public abstract class Encoder {
    private final OutputStream output;
    private boolean started;

    Encoder(OutputStream output) {
        this.output = output;
    }

    /** The encoder of a format. */
    public static Encoder of(Format format, OutputStream output) throws IOException {
        return switch (format) {
            case LINE, SDM -> new LineEncoder(output, format);
            case GRID, SDK, SS -> new GridEncoder(output, format);
            case SDX, PENCILMARKS -> new MarksEncoder(output, format);
            case SUKAKU -> new SukakuEncoder(output);
            case HODOKU -> new LibraryEncoder(output);
            case OPENSUDOKU -> new OpenSudokuEncoder(output);
            case JSON -> new ArrayEncoder(output);
            case CSV, TSV -> new TableEncoder(output, format == Format.CSV ? ',' : '\t');
            case XLSX -> new WorkbookEncoder(output);
            case FPUZZLES, LINK -> new FpuzzlesEncoder(output, format);
            case CNF -> new CnfEncoder(output);
        };
    }

    /** Writes a puzzle, or throws {@link IllegalArgumentException} before anything is written. */
    public abstract void write(Puzzle puzzle, Source source) throws IOException;

    /** Writes what ends the file. */
    public void finish() throws IOException {}

    final void print(CharSequence text) throws IOException {
        output.write(text.toString().getBytes(StandardCharsets.UTF_8));
        started = true;
    }

    /** Prints a record of several lines, with a blank line between it and the last. */
    final void printParagraph(CharSequence text) throws IOException {
        print(started ? "\n" + text : text);
    }

    final boolean hasStarted() {
        return started;
    }

    /** A user's text on one line, with nothing that could command a terminal or break XML. */
    static String tame(String text) {
        StringBuilder tamed = new StringBuilder();
        text.codePoints().forEach(point -> {
            boolean illegal = Character.isISOControl(point)
                    || Character.getType(point) == Character.SURROGATE
                    || point == 0xFFFE
                    || point == 0xFFFF;
            tamed.appendCodePoint(Character.isWhitespace(point) && point < 0x3000 ? ' ' : illegal ? 0xFFFD : point);
        });
        return tamed.toString().strip();
    }
}

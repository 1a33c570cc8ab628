package org.shudu.formats;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.shudu.formats.codec.CnfCodec;
import org.shudu.formats.codec.Codec;
import org.shudu.formats.codec.FpuzzlesCodec;
import org.shudu.formats.codec.GridCodec;
import org.shudu.formats.codec.HodokuCodec;
import org.shudu.formats.codec.JsonCodec;
import org.shudu.formats.codec.LineCodec;
import org.shudu.formats.codec.LinkCodec;
import org.shudu.formats.codec.OpenSudokuCodec;
import org.shudu.formats.codec.PencilmarksCodec;
import org.shudu.formats.codec.SdkCodec;
import org.shudu.formats.codec.SdmCodec;
import org.shudu.formats.codec.SdxCodec;
import org.shudu.formats.codec.SsCodec;
import org.shudu.formats.codec.SukakuCodec;
import org.shudu.formats.codec.TableCodec;
import org.shudu.formats.codec.TextCodec;
import org.shudu.formats.codec.XlsxCodec;

/** A kind of puzzle file. Later releases may add more. */
public enum Format {
    /** One puzzle to a line, with dots for blanks. */
    LINE(new LineCodec()),
    /** One 9x9 puzzle to a line, with zeros for blanks. */
    SDM(new SdmCodec()),
    /** Rows of numbers. */
    GRID(new GridCodec()),
    /** SudoCue's and SadMan's nine lines of nine characters. */
    SDK(new SdkCodec()),
    /** Simple Sudoku's rows, with bars between the boxes. */
    SS(new SsCodec()),
    /** SudoCue's game in progress, with candidates. */
    SDX(new SdxCodec()),
    /** A framed grid of candidates, as HoDoKu and the forums have it. */
    PENCILMARKS(new PencilmarksCodec()),
    /** One line with a place for every candidate: 729 characters for a 9x9. */
    SUKAKU(new SukakuCodec()),
    /** HoDoKu's library lines. */
    HODOKU(new HodokuCodec()),
    /** OpenSudoku's XML collections. */
    OPENSUDOKU(new OpenSudokuCodec()),
    /** Arrays and objects in JSON, and array literals in Python or Java. */
    JSON(new JsonCodec()),
    /** Values parted by commas or semicolons. */
    CSV(new TableCodec(',')),
    /** Values parted by tabs. */
    TSV(new TableCodec('\t')),
    /** An Excel workbook. */
    XLSX(new XlsxCodec()),
    /** The JSON of f-puzzles, which carries every puzzle. */
    FPUZZLES(new FpuzzlesCodec()),
    /** A link to f-puzzles or SudokuPad. */
    LINK(new LinkCodec()),
    /** DIMACS clauses for a SAT solver. It is written, but not read. */
    CNF(new CnfCodec());

    @SuppressWarnings("ImmutableEnumChecker") // Codecs hold no state, but the annotation would be a dependency.
    final Codec codec;

    Format(Codec codec) {
        this.codec = codec;
    }

    static List<Codec> codecs() {
        return Stream.of(values()).map(format -> format.codec).toList();
    }

    /**
     * Returns the format that {@link #toString} calls by this word, in either case.
     *
     * @throws IllegalArgumentException if there is none, with the choices
     */
    public static Format named(String word) {
        StringJoiner choices = new StringJoiner(", ");
        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(word)) {
                return format;
            }
            choices.add(format.toString());
        }
        throw new IllegalArgumentException("expected one of " + choices + ", found '" + word + "'");
    }

    /** Returns whether its files are text, and so fit for a terminal. */
    public boolean isText() {
        return codec instanceof TextCodec;
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package org.shudu.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.formats.cnf.CnfWriter;
import org.shudu.formats.fpuzzles.FpuzzlesLineWriter;
import org.shudu.formats.grid.NumberGridWriter;
import org.shudu.formats.grid.PencilMarksWriter;
import org.shudu.formats.grid.SdkWriter;
import org.shudu.formats.grid.SdxWriter;
import org.shudu.formats.grid.SimpleSudokuWriter;
import org.shudu.formats.iss.IssWriter;
import org.shudu.formats.link.LinkWriter;
import org.shudu.formats.literal.JsonArrayWriter;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.output.TextFormatWriter;
import org.shudu.formats.table.HodokuWriter;
import org.shudu.formats.table.OneLineWriter;
import org.shudu.formats.table.SdmWriter;
import org.shudu.formats.table.SukakuWriter;
import org.shudu.formats.table.TableWriter;
import org.shudu.formats.workbook.XlsxWriter;
import org.shudu.formats.xml.OpenSudokuWriter;

/** A kind of puzzle file. Later releases may add more. */
public enum Format {
    /** One puzzle to a line, with dots for blanks. */
    LINE(new OneLineWriter()),
    /** One 9x9 puzzle to a line, with zeros for blanks. */
    SDM(new SdmWriter()),
    /** Rows of numbers. */
    GRID(new NumberGridWriter()),
    /** SudoCue's and SadMan's nine lines of nine characters. */
    SDK(new SdkWriter()),
    /** Simple Sudoku's rows, with bars between the boxes. */
    SS(new SimpleSudokuWriter()),
    /** SudoCue's game in progress, with candidates. */
    SDX(new SdxWriter()),
    /** A framed grid of candidates, as HoDoKu and the forums have it. */
    PENCILMARKS(new PencilMarksWriter()),
    /** One line with a place for every candidate: 729 characters for a 9x9. */
    SUKAKU(new SukakuWriter()),
    /** HoDoKu's library lines. */
    HODOKU(new HodokuWriter()),
    /** OpenSudoku's XML collections. */
    OPENSUDOKU(new OpenSudokuWriter()),
    /** Arrays and objects in JSON, and array literals in Python or Java. */
    JSON(new JsonArrayWriter()),
    /** Values parted by commas or semicolons. */
    CSV(new TableWriter(',')),
    /** Values parted by tabs. */
    TSV(new TableWriter('\t')),
    /** An Excel workbook. */
    XLSX(new XlsxWriter()),
    /** The JSON of f-puzzles, which carries every puzzle. */
    FPUZZLES(new FpuzzlesLineWriter()),
    /** A link to f-puzzles or SudokuPad. */
    LINK(new LinkWriter()),
    /** DIMACS clauses for a SAT solver. It is written, but not read. */
    CNF(new CnfWriter()),
    /** A constraint string of Interactive Sudoku Solver. */
    ISS(new IssWriter());

    @SuppressWarnings("ImmutableEnumChecker") // Writers hold no state, but the annotation would be a dependency.
    final FormatWriter writer;

    Format(FormatWriter writer) {
        this.writer = writer;
    }

    /**
     * Returns the format that {@link #toString} calls by this word, in either case.
     *
     * @throws IllegalArgumentException if there is none, with the choices
     */
    public static Format named(String word) {

        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(word)) {
                return format;
            }
        }
        throw new InvalidArgumentException(FormatMessages.of("option.format", Message.commas(List.of(values())), word));
    }

    static List<FormatWriter> writers() {
        List<FormatWriter> writers = new ArrayList<>();
        for (Format format : values()) {
            writers.add(format.writer);
        }
        return writers;
    }

    /** Returns whether its files are text, and so fit for a terminal. */
    public boolean isText() {
        return writer instanceof TextFormatWriter;
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package org.shudu.formats;

import java.util.Locale;
import java.util.StringJoiner;

/** A kind of puzzle file. Later releases may add more. */
public enum Format {
    /** One puzzle to a line, with dots for blanks. */
    LINE,
    /** One 9x9 puzzle to a line, with zeros for blanks. */
    SDM,
    /** Rows of numbers. */
    GRID,
    /** SudoCue's and SadMan's nine lines of nine characters. */
    SDK,
    /** Simple Sudoku's rows, with bars between the boxes. */
    SS,
    /** SudoCue's game in progress, with candidates. */
    SDX,
    /** A framed grid of candidates, as HoDoKu and the forums have it. */
    PENCILMARKS,
    /** One line with a place for every candidate: 729 characters for a 9x9. */
    SUKAKU,
    /** HoDoKu's library lines. */
    HODOKU,
    /** OpenSudoku's XML collections. */
    OPENSUDOKU,
    /** Arrays and objects in JSON, and array literals in Python or Java. */
    JSON,
    /** Values parted by commas or semicolons. */
    CSV,
    /** Values parted by tabs. */
    TSV,
    /** An Excel workbook. */
    XLSX,
    /** The JSON of f-puzzles, which carries every puzzle. */
    FPUZZLES,
    /** A link to f-puzzles or SudokuPad. */
    LINK,
    /** DIMACS clauses for a SAT solver. It is written, but not read. */
    CNF;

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

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

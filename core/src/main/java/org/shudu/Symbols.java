package org.shudu;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The one-line spelling of a grid: {@code 1-9} then {@code A-P}, and a dot for a blank. */
final class Symbols {
    private static final String ALPHABET = ".123456789ABCDEFGHIJKLMNOP";
    private static final byte[] SYMBOLS = Arrays.copyOf(ALPHABET.getBytes(StandardCharsets.ISO_8859_1), 256);
    private static final byte[] DIGITS = new byte[256];

    static {
        Arrays.fill(DIGITS, Byte.MAX_VALUE);
        DIGITS['0'] = 0;
        for (byte digit = 0; digit < ALPHABET.length(); digit++) {
            DIGITS[ALPHABET.charAt(digit)] = digit;
            DIGITS[Character.toLowerCase(ALPHABET.charAt(digit))] = digit;
        }
    }

    private Symbols() {}

    static byte[] read(String line, Shape shape) {
        // Anything outside Latin-1 becomes a question mark, which is no symbol either.
        byte[] cells = line.getBytes(StandardCharsets.ISO_8859_1);
        int size = shape.size();
        for (int index = 0; index < cells.length; index++) {
            byte digit = DIGITS[cells[index] & 255];
            if (digit > size) {
                throw new IllegalArgumentException("column " + (index + 1) + ": expected 1-" + ALPHABET.charAt(size)
                        + " or a dot, found '" + Character.toString(line.codePointAt(index)) + "'");
            }
            cells[index] = digit;
        }
        if (cells.length != shape.cellCount()) {
            throw new IllegalArgumentException("expected " + shape.cellCount() + " cells, found " + cells.length);
        }
        return cells;
    }

    static String write(byte[] digits) {
        byte[] line = new byte[digits.length];
        for (int index = 0; index < line.length; index++) {
            line[index] = SYMBOLS[digits[index] & 255];
        }
        return new String(line, StandardCharsets.ISO_8859_1);
    }
}

package org.shudu.formats.read.cells;

import java.util.List;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** A line with a slot for each candidate of each cell. Above 9x9, a slot may be two characters. */
final class Sukaku {
    private static final String EMPTY_SLOTS = ".0*_-";
    private static final int CLASSIC_LENGTH = 729;

    private Sukaku() {}

    /** Other lengths than 729 have other readings too, so there each digit must stand in its own slot. */
    static boolean fits(String text, Reading reading) {
        if (text.length() == CLASSIC_LENGTH || reading.format == Format.SUKAKU) {
            return true;
        }
        int size = size(text.length());
        return size > Sizes.SMALLEST && (size > 9 || isInPlace(text, size));
    }

    private static int size(int length) {
        for (int size = Sizes.SMALLEST; size <= Shape.MAX_SIZE; size++) {
            if (length == size * size * size || (size > 9 && length == 2 * size * size * size)) {
                return size;
            }
        }
        return 0;
    }

    private static boolean isInPlace(String text, int size) {
        for (int index = 0; index < text.length(); index++) {
            if (EMPTY_SLOTS.indexOf(text.charAt(index)) < 0 && text.charAt(index) != '1' + index % size) {
                return false;
            }
        }
        return !Characters.consistsOf(text, EMPTY_SLOTS);
    }

    static Puzzle read(Token text, Reading reading) throws Fault {
        int size = size(text.length());
        if (size == 0) {
            throw new Fault(
                    text, "expected a character for each candidate, 729 for a 9x9 grid, found " + text.length());
        }
        reading.note(
                "a line of " + text.length() + " characters lists the candidates of a " + size + "x" + size + " grid");
        Shape shape = Cells.shape(size, null, text, reading);
        List<Token> groups = text.pieces(text.length() / shape.cellCount());
        int[] sets = new int[groups.size()];
        for (int cell = 0; cell < sets.length; cell++) {
            Token group = groups.get(cell);
            sets[cell] = group.length() == size ? Marks.set(group, size, EMPTY_SLOTS) : pairs(group, size);
        }
        return Marks.puzzle(sets, shape);
    }

    private static int pairs(Token group, int size) throws Fault {
        int set = 0;
        for (Token slot : group.pieces(2)) {
            if (!Characters.consistsOf(slot.text(), EMPTY_SLOTS)) {
                int digit = Characters.isNumber(slot.text()) ? Integer.parseInt(slot.text()) : 0;
                if (digit < 1 || digit > size) {
                    throw new Fault(slot, "expected 01 to " + size + " or two dots, found " + slot.quoted());
                }
                set |= 1 << digit;
            }
        }
        return set;
    }
}

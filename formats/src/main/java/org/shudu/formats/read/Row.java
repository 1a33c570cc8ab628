package org.shudu.formats.read;

import java.util.List;

/**
 * A line of a grid.
 *
 * @param place the whole line
 * @param cells its cells, in plain characters; none for a border
 * @param groups the number of stretches between its bars, or 0 if it has no bar
 */
record Row(Token place, List<Token> cells, Style style, int groups) {
    /** How the cells are set apart. */
    enum Style {
        /** There are none. */
        BORDER,
        /** Each is one character of a single word. */
        COMPACT,
        /** By spaces or bars, singly or in groups. */
        SPACED,
        /** By commas, semicolons or tabs, so that a cell may be empty. */
        DELIMITED
    }

    boolean isBorder() {
        return style == Style.BORDER;
    }

    boolean isDelimited() {
        return style == Style.DELIMITED;
    }

    Row with(List<Token> others) {
        return new Row(place, others, style, groups);
    }

    /** The number of cells. Where blanks are spelled out, empty cells are margins and spacers. */
    int width() {
        if (!isDelimited() || !spellsBlanks()) {
            return cells.size();
        }
        int width = 0;
        for (Token cell : cells) {
            width += cell.isEmpty() ? 0 : 1;
        }
        return width;
    }

    boolean spellsBlanks() {
        return hasBlankOtherThan("");
    }

    boolean hasBlankOtherThan(String spelling) {
        for (Token cell : cells) {
            if (!cell.isEmpty() && !cell.text().equals(spelling) && Alphabet.isBlankOrZero(cell.text())) {
                return true;
            }
        }
        return false;
    }

    /** Whether this could be a row of blanks, or just a rule or a gap: all dashes, underscores, stars or empty. */
    boolean isDoubtful() {
        for (Token cell : cells) {
            if (!cell.text().equals(cells.get(0).text())) {
                return false;
            }
        }
        return !cells.isEmpty()
                && cells.get(0).length() <= 1
                && "-_*".contains(cells.get(0).text());
    }
}

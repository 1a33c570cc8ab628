package org.shudu.formats.read;

/** What the quick path may pass over after a line's 81 cells, because the slow one would make nothing of it. */
enum PlainTail {
    /** Nothing, or a separator and a full grid. */
    SOLUTION,
    /** A comma and any ASCII without quotes: the other columns of a table that has no ids or titles. */
    COLUMNS
}

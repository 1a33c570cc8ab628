/** The JSON of the f-puzzles editor, and the f-puzzles and SudokuPad links that carry it. */
package org.shudu.formats.fpuzzles;

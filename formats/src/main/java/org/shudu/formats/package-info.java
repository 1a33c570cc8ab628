/** Turns text into puzzles, one record at a time, and grids into text. */
package org.shudu.formats;

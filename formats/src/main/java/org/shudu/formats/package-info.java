/** Turns files and text into puzzles, one record at a time, and puzzles into files. */
package org.shudu.formats;

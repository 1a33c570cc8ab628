/** One class for each command. They hold no sudoku logic: they ask the library, and word its answers. */
package org.shudu.cli.command;

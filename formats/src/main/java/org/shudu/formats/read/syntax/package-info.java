/** What a reader of one way of writing puzzles is given, and what it gives back. */
package org.shudu.formats.read.syntax;

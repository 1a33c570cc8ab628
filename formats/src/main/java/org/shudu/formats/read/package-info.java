/**
 * From bytes to records. {@code Unpacking} gets from a file's bytes to its {@code Lines}, and {@code TextReader} offers
 * each line to one syntax after another. Each package below uses only those that follow it:
 *
 * <ul>
 *   <li>{@code json}, {@code xml}, {@code table} and {@code grid} find where a puzzle's cells are;
 *   <li>{@code syntax} is what those share;
 *   <li>{@code cells} gives cells their meaning, and so makes the puzzle;
 *   <li>{@code text} has lines and their pieces, and judges what they look like.
 * </ul>
 */
package org.shudu.formats.read;

/**
 * The readers. Bytes are unpacked ({@code Unpacking}) and cut into {@code Lines}; {@code TextReader} hands each line to
 * the {@code Syntax} that claims it; that finds a puzzle's cells, and {@code Cells} gives them their meaning.
 */
package org.shudu.formats.read;

/**
 * Searches and what they share. Engines speak in arrays, in reading order: a grid is a {@code byte} per cell, 0 for a
 * blank, and candidates are an {@code int} per cell, with bit {@code d - 1} set while digit {@code d} is possible.
 */
package org.shudu.engine;

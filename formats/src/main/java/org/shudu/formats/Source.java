package org.shudu.formats;

/**
 * Where a record came from, and what its file calls it.
 *
 * @param name the file's name
 * @param line the line on which the record starts, from 1
 * @param id the record's id in its file, or empty
 * @param title its title, or empty
 */
public record Source(String name, long line, String id, String title) {}

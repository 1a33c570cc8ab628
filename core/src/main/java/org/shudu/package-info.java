/**
 * Puzzles, and the questions that {@link org.shudu.Shudu} answers about them. Every value here is immutable and safe to
 * share between threads, and no argument or result is null.
 */
package org.shudu;

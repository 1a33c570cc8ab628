/**
 * Shudu on Apache Spark: {@link org.shudu.spark.PuzzleColumn} answers a column of puzzles, {@link
 * org.shudu.spark.DistinctPuzzles} makes them, and {@link org.shudu.spark.SplitCount} shares out one long count.
 */
package org.shudu.spark;

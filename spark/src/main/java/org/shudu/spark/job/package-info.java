/** The jobs that spark-submit runs: options and files around the operations of {@link org.shudu.spark}. */
package org.shudu.spark.job;

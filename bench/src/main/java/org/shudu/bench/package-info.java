/** Benchmarks. docs/performance.md has the commands and the figures. */
package org.shudu.bench;

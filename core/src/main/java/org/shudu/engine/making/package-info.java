/** Making puzzles: random solutions, regions and cages, digging out givens, and canonical forms. */
package org.shudu.engine.making;

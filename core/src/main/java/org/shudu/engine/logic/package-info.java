/**
 * Solving as people do. Each {@link org.shudu.engine.logic.Finder} looks for one technique on a {@link
 * org.shudu.engine.logic.Board}. Scores are in tenths of a point on the Sudoku Explainer scale.
 */
package org.shudu.engine.logic;

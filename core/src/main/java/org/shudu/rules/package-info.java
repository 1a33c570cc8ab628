/**
 * The rules of variant sudoku, as small immutable values. Add one to a puzzle with {@link
 * org.shudu.Puzzle#with(org.shudu.Rule)}. Later releases will add more, so code that inspects rules needs a default case.
 */
package org.shudu.rules;

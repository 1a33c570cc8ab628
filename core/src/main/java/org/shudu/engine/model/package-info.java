/**
 * Rules as the searches see them. A {@link org.shudu.engine.model.Model} collects houses, relations between two cells,
 * sums and other constraints, and turns them into a {@link org.shudu.engine.model.Network}.
 */
package org.shudu.engine.model;

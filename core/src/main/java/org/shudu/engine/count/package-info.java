/** Ways to count that are not the band sum: by search, by the sum for two stacks, and by estimate. */
package org.shudu.engine.count;

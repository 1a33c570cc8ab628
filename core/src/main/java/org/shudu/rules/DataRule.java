package org.shudu.rules;

import org.shudu.Rule;

/** A rule that a setter states as data. With these and the {@link CompoundRule}s, any other can be defined. */
public sealed interface DataRule extends Rule
        permits AutomatonLine, DigitCount, LinearSum, PairTable, RegexLine, Table {}

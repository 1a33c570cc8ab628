package org.shudu.problem.compile;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shudu.Rule;
import org.shudu.rules.CellRule;
import org.shudu.rules.CompoundRule;
import org.shudu.rules.DataRule;
import org.shudu.rules.LineRule;
import org.shudu.rules.OutsideRule;
import org.shudu.rules.PairRule;

/** The compiler for each kind of rule in one family. */
final class RuleTable {
    /** States one kind of rule as constraints. */
    @FunctionalInterface
    interface RuleCompiler<R extends Rule> {
        /** The cells are those of the rule's {@linkplain Rule#scope scope}, in its order. */
        void compile(R rule, int[] cells, PuzzleCompiler problem);
    }

    private final Map<Class<?>, RuleCompiler<Rule>> compilers = new HashMap<>();

    <R extends Rule> RuleTable add(Class<R> kind, RuleCompiler<R> compiler) {
        compilers.put(kind, (rule, cells, problem) -> compiler.compile(kind.cast(rule), cells, problem));
        return this;
    }

    /** A rule's own compiler, or null if it has none. Linking a table takes time, so only its family's is tried. */
    static @Nullable RuleCompiler<Rule> compilerOf(Rule rule) {
        Class<?> kind = rule.getClass();
        if (rule instanceof DataRule || rule instanceof CompoundRule) {
            return DataCompilers.TABLE.compilers.get(kind);
        } else if (rule instanceof LineRule) {
            return LineCompilers.TABLE.compilers.get(kind);
        } else if (rule instanceof OutsideRule) {
            return OutsideCompilers.TABLE.compilers.get(kind);
        } else if (rule instanceof CellRule || rule instanceof PairRule) {
            return MarkCompilers.TABLE.compilers.get(kind);
        }
        RuleCompiler<Rule> ofArea = AreaCompilers.TABLE.compilers.get(kind);
        return ofArea != null ? ofArea : CountingCompilers.TABLE.compilers.get(kind);
    }
}

package org.shudu.explain;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.shudu.Technique;
import org.shudu.TechniqueSet;
import org.shudu.explain.chains.ChainTechniques;
import org.shudu.explain.modern.ModernTechniques;
import org.shudu.explain.patterns.PatternTechniques;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.DeductionCollector;
import org.shudu.explain.techniques.TechniqueEntry;
import org.shudu.explain.variant.VariantTechniques;
import org.shudu.problem.Problem;

/** The techniques to try, in order of score. Among equal scores the classic come first, then modern, then variant. */
public final class Repertoire {
    private static final List<TechniqueEntry> CLASSIC = merged(PatternTechniques.entries(), ChainTechniques.entries());

    /** Loaded only when the modern set is asked for. */
    private static final class Modern {
        static final List<TechniqueEntry> ENTRIES = merged(CLASSIC, ModernTechniques.entries());
    }

    private Repertoire() {}

    /** The techniques of a set, for a grid without rules. */
    public static List<TechniqueEntry> of(TechniqueSet set) {
        return set == TechniqueSet.CLASSIC ? CLASSIC : Modern.ENTRIES;
    }

    /** The techniques of a set, and those that a problem's rules call for. */
    public static List<TechniqueEntry> of(TechniqueSet set, Problem problem) {
        return problem.plainShape() != null ? of(set) : merged(of(set), VariantTechniques.entries(problem));
    }

    /** Offers the collector what one technique, of any set, finds on a board. */
    public static void search(Technique technique, Board board, DeductionCollector collector) {
        for (TechniqueEntry entry : of(TechniqueSet.MODERN, board.problem)) {
            if (entry.technique() == technique && collector.wants(entry.score())) {
                entry.search(board, collector);
            }
        }
    }

    private static List<TechniqueEntry> merged(List<TechniqueEntry> first, List<TechniqueEntry> second) {
        return Stream.concat(first.stream(), second.stream())
                .sorted(Comparator.comparingInt(TechniqueEntry::score))
                .toList();
    }
}

package org.shudu.explain.modern;

import java.util.List;
import org.shudu.Technique;
import org.shudu.explain.techniques.Namesakes;
import org.shudu.explain.techniques.TechniqueEntry;

/** The techniques that the modern set adds to the classic one. */
public final class ModernTechniques {
    private ModernTechniques() {}

    /** Each technique with its finder. */
    public static List<TechniqueEntry> entries() {
        return Namesakes.beside(ModernTechniques.class, listed());
    }

    /** Of two that score the same, the one with the narrower name comes first. */
    private static List<TechniqueEntry> listed() {
        return List.of(
                TechniqueEntry.of(Technique.REMOTE_PAIR, new RemotePair()),
                twoLinks(Technique.SKYSCRAPER),
                twoLinks(Technique.TWO_STRING_KITE),
                twoLinks(Technique.TURBOT_FISH),
                TechniqueEntry.of(Technique.FINNED_X_WING, new FinnedFish(FinnedFish.Body.WHOLE, 2)),
                TechniqueEntry.of(Technique.SASHIMI_X_WING, new FinnedFish(FinnedFish.Body.SASHIMI, 2)),
                twoLinks(Technique.EMPTY_RECTANGLE),
                twoLinks(Technique.GROUPED_TURBOT_FISH),
                TechniqueEntry.of(Technique.W_WING, new WWing()),
                TechniqueEntry.of(Technique.HIDDEN_RECTANGLE, new HiddenRectangle()),
                TechniqueEntry.of(Technique.SIMPLE_COLOURING, new SimpleColouring()),
                TechniqueEntry.of(Technique.THREE_STRONG_LINKS, DigitChain.ofLinks(3)),
                TechniqueEntry.of(Technique.WXYZ_WING, new LargeWing(4)),
                TechniqueEntry.of(Technique.FINNED_SWORDFISH, new FinnedFish(FinnedFish.Body.WHOLE, 3)),
                TechniqueEntry.of(Technique.SASHIMI_SWORDFISH, new FinnedFish(FinnedFish.Body.SASHIMI, 3)),
                TechniqueEntry.of(Technique.MULTI_COLOURING, new MultiColouring()),
                TechniqueEntry.of(Technique.FOUR_STRONG_LINKS, DigitChain.ofLinks(4)),
                TechniqueEntry.of(Technique.FINNED_JELLYFISH, new FinnedFish(FinnedFish.Body.WHOLE, 4)),
                TechniqueEntry.of(Technique.SASHIMI_JELLYFISH, new FinnedFish(FinnedFish.Body.SASHIMI, 4)),
                TechniqueEntry.of(Technique.VWXYZ_WING, new LargeWing(5)),
                TechniqueEntry.of(Technique.UVWXYZ_WING, new LargeWing(6)),
                TechniqueEntry.of(Technique.XY_CHAIN, LongChain.ofPairCells()),
                TechniqueEntry.of(Technique.SUE_DE_COQ, new SueDeCoq()),
                TechniqueEntry.of(Technique.GROUPED_CYCLE, LongChain.groupedRing()),
                TechniqueEntry.of(Technique.GROUPED_CHAIN, LongChain.grouped()),
                TechniqueEntry.of(Technique.TUVWXYZ_WING, new LargeWing(7)),
                TechniqueEntry.of(Technique.ALS_XZ, new SetPair()),
                TechniqueEntry.of(Technique.ALS_XY_WING, LongChain.ofThreeSets()),
                TechniqueEntry.of(Technique.ALS_XY_CHAIN, LongChain.ofSets()),
                TechniqueEntry.of(Technique.ALS_CHAIN, LongChain.mixed()));
    }

    private static TechniqueEntry twoLinks(Technique shape) {
        return TechniqueEntry.of(shape, DigitChain.ofTwoLinks(shape));
    }
}

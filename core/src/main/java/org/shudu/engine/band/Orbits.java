package org.shudu.engine.band;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.shudu.engine.Share;

/**
 * A stack's triples, less those that differ from another only by a renaming of digits that no given uses. Each that is
 * kept has a weight: the number that it stands for.
 */
final class Orbits {
    private final int[] triples;
    private final int[] weights;

    /** Takes the unused digits, from 0. */
    Orbits(Triples stack, int[] unused) {
        int[] keys = new int[stack.size()];
        Arrays.setAll(keys, triple -> key(stack.kind(triple, 0), stack.kind(triple, 1), stack.kind(triple, 2)));
        int[] sorted = keys.clone();
        Arrays.sort(sorted);
        int[] sizes = orbitSizes(sorted, unused);
        weights = new int[keys.length];
        Arrays.setAll(weights, triple -> sizes[Arrays.binarySearch(sorted, keys[triple])]);
        triples = IntStream.range(0, keys.length)
                .filter(triple -> weights[triple] > 0)
                .toArray();
    }

    private Orbits(int[] triples, int[] weights) {
        this.triples = triples;
        this.weights = weights;
    }

    /** The triples of one share, in whole blocks so that its lanes stay full. */
    Orbits share(Share share, int block) {
        IntStream places = IntStream.range(0, triples.length).filter(place -> share.takes(place / block));
        return new Orbits(places.map(place -> triples[place]).toArray(), weights);
    }

    /** The sum sees only a triple's kinds, so orbits are found among those. Two triples seldom share them, but may. */
    private static int key(int first, int second, int third) {
        return first << 18 | second << 9 | third;
    }

    /** For the first key of each orbit its size, and 0 for the rest, at the place where a binary search finds the key. */
    private static int[] orbitSizes(int[] sorted, int[] unused) {
        // One swap and one rotation of the unused digits generate all their renamings.
        int[][] generators = {rotation(unused, Math.min(2, unused.length)), rotation(unused, unused.length)};
        int[] sizes = new int[sorted.length];
        boolean[] seen = new boolean[sorted.length];
        int[] orbit = new int[sorted.length];
        for (int key : sorted) {
            int first = Arrays.binarySearch(sorted, key);
            if (seen[first]) {
                continue;
            }
            seen[first] = true;
            orbit[sizes[first]++] = key;
            for (int next = 0; next < sizes[first] && unused.length > 1; next++) {
                for (int[] kinds : generators) {
                    int image =
                            key(kinds[orbit[next] >> 18], kinds[(orbit[next] >> 9) & 511], kinds[orbit[next] & 511]);
                    int place = Arrays.binarySearch(sorted, image);
                    if (!seen[place]) {
                        seen[place] = true;
                        orbit[sizes[first]++] = image;
                    }
                }
            }
        }
        return sizes;
    }

    private static int[] rotation(int[] digits, int length) {
        int[] names = IntStream.range(0, 9).toArray();
        for (int index = 0; index < length; index++) {
            names[digits[index]] = digits[(index + 1) % length];
        }
        return Splits.renamedKinds(names);
    }

    /** The triples that are kept. */
    int[] triples() {
        return triples;
    }

    int weight(int triple) {
        return weights[triple];
    }
}

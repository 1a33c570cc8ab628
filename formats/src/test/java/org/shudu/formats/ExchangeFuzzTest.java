package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shudu.Layout;
import org.shudu.Shape;
import org.shudu.formats.fpuzzles.Packing;
import org.shudu.testing.Bundles;
import org.shudu.testing.Effort;

/** Damages the setters' formats word by word and inside their packing, which reaches further than damage to bytes. */
class ExchangeFuzzTest {
    private static final int ROUNDS = Integer.getInteger("shudu.fuzz", Effort.of(450, 3000));
    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+|.", Pattern.DOTALL);
    private static final List<String> ODD = List.of(
            "",
            "0",
            "-1",
            "1",
            "2",
            "17",
            "99",
            "2147483647",
            "-2147483648",
            "9999999",
            "~",
            ".",
            "_",
            "-",
            "\n",
            "\n\n",
            "[]",
            "{}",
            "null",
            "%",
            "'",
            "RgCg",
            "End",
            "LOOP");

    private static final String CONSTRAINTS = """
            {'type':14},{'type':15},{'type':16,'groups':[6,24]},{'type':102,'cells':[1]},\
            {'type':200,'clues':[{'edge':2,'value':1}],'negative':[2]},{'type':201,'negative':[3]},\
            {'type':301,'cages':[{'cells':[1,6],'value':3}]},{'type':302,'groups':[[1,6]]},\
            {'type':303,'clues':[{'corner':12,'digits':[2]}]},{'type':304,'cages':[{'cells':[5],'value':'12'}]},\
            {'type':404,'lines':[[0,1,2]]},{'type':406,'lines':[[1,2]],'groups':[10,20]},\
            {'type':408,'bulbsWithArrows':[{'bulbCells':[5],'arrows':[[5,6]]}]},\
            {'type':500,'clues':[{'outerCell':1,'diagonal':-1,'value':7}]},\
            {'type':2003,'areas':[{'x':1,'y':0,'width':3,'height':2}]}""";

    private static void assertSurvived(List<String> seeds, Function<String, String> packing) {
        List<List<String>> words = seeds.stream()
                .map(seed ->
                        WORD.matcher(seed).results().map(MatchResult::group).toList())
                .toList();
        Set<String> outcomes = new HashSet<>();
        for (int round = 0; round < ROUNDS / 3; round++) {
            Random random = new Random(round * 7919L);
            List<String> damaged = new ArrayList<>(words.get(round % words.size()));
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                List<String> other = random.nextBoolean() ? ODD : words.get(random.nextInt(words.size()));
                int place = random.nextInt(damaged.size());
                String word = damaged.get(place);
                damaged.set(
                        place,
                        word.length() > 8 && random.nextBoolean()
                                ? new StringBuilder(word)
                                        .deleteCharAt(random.nextInt(word.length()))
                                        .toString()
                                : other.get(random.nextInt(other.size())));
            }
            String text = String.join("", damaged);
            try {
                for (Entry entry : Read.of(packing.apply(text)).entries()) {
                    outcomes.add(entry.getClass().getSimpleName());
                    if (entry instanceof Entry.Bad bad) {
                        assertThat(bad.message())
                                .hasSizeLessThan(400)
                                .doesNotContain("Exception", "java.", ":0:", "\n");
                    }
                }
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("round " + round + ": " + failure + "\n" + text, failure);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder("Good", "Bad");
    }

    @Test
    void constraintStrings() {
        List<String> seeds = new ArrayList<>(List.of(
                ".Shape~6x6~9.RegionSize~9.Windoku.DisjointSets.RegionSameValues.Replicate~hB~R1C2.X~R2C2~R2C1.End",
                ".Shape~4x4~0-3~Raw.NFA~RRP2FfDPGA~_a%20b~R1C1~R2C3~-~R3C2~~R4C4~-",
                "1.....2.........\n0001201122312333\n\n# rules\n.RegionSumLine~R1C1~R1C2.StrictKropki",
                "j<<<<<<<<\n".repeat(9) + "\n.AntiKing"));
        IssWriterTest.samples(Layout.of(Shape.ofSize(4)), 1)
                .forEach(puzzle -> seeds.add(IssWriterTest.written(puzzle)));
        assertSurvived(seeds, Function.identity());
    }

    @Test
    void sudokuMakerLinks() {
        String sizes = "'type':'custom','width':4,'height':4,'minDigit':1,'maxDigit':4,";
        assertSurvived(
                Stream.of(CONSTRAINTS.split(",(?=\\{'type')", -1))
                        .map(constraint -> ExchangeSamples.maker(
                                sizes, "{'type':2003}," + ExchangeSamples.BOXES + "," + constraint))
                        .toList(),
                json -> "https://sudokumaker.app/?puzzle=" + Packing.of(json));
    }

    @Test
    void sudokuPadLinks() {
        assertSurvived(
                List.of(ExchangeSamples.scl(",ca:[{ce:[[1,1],[1,2]],v:7,sum:7,unique:t},{v:'title: a'}],"
                        + "global:['disjoint','antixv'],metadata:{solution:'1243342143122134',norowcol:f}")),
                text -> "https://sudokupad.app/scl" + Packing.of(text));
    }

    @Test
    void theBundleIsComplete() throws IOException {
        Bundles.assertComplete("org/shudu/formats/exchange/messages", "ExchangeMessages.of");
    }
}

package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** White space between JSON's tokens means nothing, though a line's end may also be where a record was cut. */
class JsonLineBreaksTest {
    private static final Pattern TOKEN = Pattern.compile("\"(\\\\.|[^\"\\\\])*\"|[-\\w.]+|\\S");
    private static final List<String> BREAKS = List.of("\n", "\n", "\r\n", "\n\n", "\n  ", " \n", "\n\t");

    private static String json(String form) {
        String cells = String.join(",", Samples.ONE.replace('.', '0').split(""));
        return form.replace('\'', '"')
                .replace("$ROWS", "[" + cells.replaceAll("(.{17}),", "$1],[") + "]")
                .replace("$CELLS", cells)
                .replace("$NULLS", cells.replace("0", "null"))
                .replace("$DIGITS", Samples.FULL)
                .replace("@", '"' + Samples.TWO + '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzles':[{'id':1,'puzzle':@},{'id':2,'puzzle':@}]}",
                "{'data':{'puzzle':@,'title':'a ] \\' {','ok':true,'seed':$DIGITS,'rating':-1.5}}",
                "[{'id':1,'grid':[$ROWS]},{'id':2,'tags':[{'a':null}],'grid':[$ROWS]}]",
                "[@,@,@]",
                "[$CELLS]",
                "[$NULLS]",
                "[$ROWS]",
                "[[$ROWS],[$ROWS]]",
                "[[$CELLS],[$CELLS]]"
            })
    void brokenJsonReadsAsOnOneLine(String form) {
        String line = json(form);
        Read whole = Read.of(line + "\n" + line);
        assertThat(whole.puzzles()).hasSizeGreaterThan(1);
        Random random = new Random(form.hashCode());
        for (int round = 0; round < 150; round++) {
            int rarity = 1 << random.nextInt(6);
            String text = TOKEN.matcher(line)
                    .replaceAll(token -> Matcher.quoteReplacement(token.group())
                            + (random.nextInt(rarity) == 0 ? BREAKS.get(random.nextInt(BREAKS.size())) : ""));
            Read broken = Read.of(text + "\n" + text);
            assertThat(broken.lines()).as(text).isEqualTo(whole.lines());
            assertThat(broken.names()).as(text).isEqualTo(whole.names());
            assertThat(broken.warnings()).as(text).hasSameSizeAs(whole.warnings());
        }
    }

    @Test
    void aListMayBeLongerThanTheViewAhead() {
        String text = json("{'puzzles':[\n" + "{'puzzle':@}\n,\n".repeat(11_000) + "{'puzzle':@}]}");
        assertThat(Read.of(text).puzzles()).hasSize(11_001);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'puzzles':[", "{'puzzle':", "{'id':1,", "{'id':1"})
    void aCutLineSpoilsNoOther(String cut) {
        assertThat(Read.of(json(cut + "\n{'puzzle':@}\n{'puzzle':@}\n")).outline())
                .containsExactly("error", Samples.TWO, Samples.TWO);
    }
}

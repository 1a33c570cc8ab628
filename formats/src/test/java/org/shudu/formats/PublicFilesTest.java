package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Outcome;
import org.shudu.Shudu;
import org.shudu.testing.PublicData;

/** Files as other people and programs wrote them. */
class PublicFilesTest {
    private static Read read(String name) throws IOException {
        return Read.of(Files.readAllBytes(PublicData.path(name)));
    }

    @Test
    void everySampleGivesItsPublishedAnswer() throws IOException {
        List<String[]> rows = PublicData.rows("formats/expected.tsv");
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Read read = read("formats/" + row[0]);
            assertThat(read.entries()).as(row[0]).hasSize(Integer.parseInt(row[1]));
            assertThat(answer(read)).as(row[0]).isEqualTo(row[2] + " " + row[3]);
        }
    }

    private static String answer(Read read) {
        if (read.entries().get(0) instanceof Entry.Bad) {
            return "- error";
        }
        Outcome outcome = Shudu.create().solve(read.puzzles().get(0));
        if (outcome instanceof Outcome.Unique unique) {
            return unique.solution() + " unique";
        }
        return outcome instanceof Outcome.Multiple ? "- multiple" : "- none";
    }

    @ParameterizedTest
    @CsvSource({
        "bench/17-clue.txt, 49158", "bench/kaggle.csv, 10000", "counts/sparse.tsv, 69", "counts/troublemakers.tsv, 13",
        "counts/published-bands.tsv, 115", "rated/exchange.txt, 847", "rated/hodoku-techniques.txt, 1112",
                "sizes/4x4.txt, 100",
        "sizes/25x25-minimal.txt, 8", "variants/links.jsonl, 35", "variants/killer-hard.jsonl, 42",
                "variants/sukaku-hard.txt, 40"
    })
    void collectionsReadWhole(String name, int count) throws IOException {
        assertThat(read(name).puzzles()).hasSize(count);
    }
}

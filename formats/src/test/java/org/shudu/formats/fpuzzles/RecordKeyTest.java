package org.shudu.formats.fpuzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.rules.Ray;

/** Covers the types of component that no built-in rule with such a key has. */
public class RecordKeyTest {
    private static final Layout LAYOUT = Layout.of(Shape.ofSize(4));
    private static final RuleKey<Sample> KEY = RecordKey.of(Sample.class);

    /** Each of the last two would be under a member that an earlier one has. */
    public record Sample(Ray ray, OptionalInt total, List<Integer> digits, boolean isStrict, int gap, Cell corner)
            implements Rule {
        @Override
        public String name() {
            return "sample";
        }

        @Override
        public boolean isMetBy(Grid grid, Puzzle puzzle) {
            return true;
        }
    }

    private static Rule read(String members) {
        return KEY.reader()
                .read(FpuzzlesValue.parse("{" + members.replace('\'', '"') + "}"), LAYOUT)
                .get(0);
    }

    @Test
    void theFirstComponentOfATypeHasTheUsualMember() {
        assertThat(KEY.name()).isEqualTo("sample");
        assertThat(read("'cell':'R0C2','value':7,'digits':'1-3','isstrict':true,'gap':2,'corner':'r4c4'"))
                .isEqualTo(new Sample(
                        new Ray(new Cell(1, 2), 1, 0), OptionalInt.of(7), List.of(1, 2, 3), true, 2, new Cell(4, 4)));
    }

    @Test
    void whatIsWrittenReadsBack() {
        for (Ray ray : List.of(new Ray(new Cell(2, 4), 0, -1), new Ray(new Cell(1, 3), 1, -1))) {
            for (OptionalInt total : List.of(OptionalInt.empty(), OptionalInt.of(0))) {
                Rule rule = new Sample(ray, total, List.of(4, 1), total.isEmpty(), -3, new Cell(2, 1));
                FpuzzlesWriter writer =
                        new FpuzzlesWriter(new FpuzzlesDocument(Puzzle.empty(LAYOUT), "", "", "", List.of()));
                writer.append(KEY.name(), KEY.write(rule));
                FpuzzlesValue object = FpuzzlesValue.parse(writer.text())
                        .get(KEY.name())
                        .items()
                        .get(0);
                assertThat(KEY.reader().read(object, LAYOUT)).isEqualTo(List.of(rule));
            }
        }
    }

    @Test
    void anUnknownMemberIsNamedWithThoseThatThereAre() {
        assertThatThrownBy(() -> read("'total':7"))
                .hasMessageContainingAll("total", "cell, direction, value, digits, isstrict, gap, corner, name");
    }
}

package org.shudu.formats.fpuzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Cell;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.rules.Odd;
import org.shudu.rules.Ray;
import org.shudu.rules.Sandwich;
import org.shudu.rules.Whispers;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;
import org.shudu.testing.RandomPuzzles;
import org.shudu.testing.RandomRules;

class FpuzzlesTest {
    private static final String BLANK_ROWS = "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]";

    /** Reads JSON that is written with single quotes. */
    private static FpuzzlesDocument read(String json) {
        return FpuzzlesReader.read(json.replace('\'', '"'), false);
    }

    @ParameterizedTest
    @CsvSource({"killer,160", "killer-hard,42", "jigsaw,133", "consecutive,38", "even-odd,26", "links,35"})
    void everyPublishedSolutionIsTheOnlyOne(String name, int count) throws IOException {
        List<String> lines = Files.readAllLines(PublicData.path("variants/" + name + ".jsonl"));
        assertThat(lines).hasSize(count);
        for (String line : Effort.sample(8, lines)) {
            FpuzzlesDocument document = FpuzzlesReader.read(line, false);
            FpuzzlesValue stated = FpuzzlesValue.parse(line).get("solution");
            String published = stated.isList()
                    ? stated.items().stream().map(FpuzzlesValue::text).collect(Collectors.joining())
                    : stated.text();
            assertThat(Shudu.create().solve(document.puzzle()))
                    .as(document.title())
                    .isInstanceOfSatisfying(Outcome.Unique.class, unique -> {
                        assertThat(IntStream.of(unique.solution().toArray())
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining()))
                                .as(document.title())
                                .isEqualTo(published);
                        assertThat(document.puzzle().isSolvedBy(unique.solution()))
                                .isTrue();
                    });
        }
    }

    @Test
    void everyRuleHasAKey() {
        List<Class<?>> keyed = new ArrayList<>();
        RuleKeys.SWITCHES.forEach(entry -> keyed.add(entry.getValue().getClass()));
        RuleKeys.NEGATIVES.forEach(entry -> keyed.add(entry.getValue().getClass()));
        RuleKeys.KEYS.forEach(key -> keyed.add(key.kind()));
        assertThat(RandomRules.kinds().stream().filter(kind -> !keyed.contains(kind)))
                .as("rules that need an entry in RuleKeys")
                .isEmpty();
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Random random = new Random(1);
        for (Shape shape : List.of(
                new Shape(2, 2),
                new Shape(3, 2),
                new Shape(1, 6),
                new Shape(6, 1),
                new Shape(1, 7),
                new Shape(3, 3),
                Effort.of(new Shape(2, 5), new Shape(5, 5)))) {
            RandomRules rules = new RandomRules(shape.size(), random);
            Puzzle classic = RandomPuzzles.solvable(shape, 5, random);
            Puzzle variant = classic.withAllowed(new Cell(2, 3), List.of(1, 4))
                    .withRules(RandomRules.kinds().stream().map(rules::of).toList());
            for (Puzzle puzzle :
                    List.of(classic, variant, shape.boxRows() == 1 ? variant.with(rules.regions()) : classic)) {
                FpuzzlesDocument document =
                        new FpuzzlesDocument(puzzle, "\"数独\"\n\u001b[1m", "Zoë", "As usual.", List.of());
                assertThat(FpuzzlesWriter.write(document)).matches("[ -~]+");
                assertThat(FpuzzlesReader.read(FpuzzlesWriter.write(document), false))
                        .isEqualTo(document);
                assertThat(FpuzzlesLinks.read(FpuzzlesLinks.write(document, Locale.ROOT), false))
                        .isEqualTo(document);
            }
        }
    }

    @Test
    void aCellThatAllowsNothingStaysImpossible() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(4)).withAllowed(new Cell(1, 1), List.of());
        Puzzle back = FpuzzlesReader.read(FpuzzlesWriter.write(FpuzzlesDocument.of(puzzle)), false)
                .puzzle();
        assertThat(Shudu.create().solve(back)).isInstanceOf(Outcome.None.class);
    }

    @Test
    void numbersMayBeTextsAndBlankCluesAreNone() {
        FpuzzlesDocument document = read(
                "{'size':'7','whispers':[{'lines':[['r1c1','R1C2']]}],'killercage':null,'lockout':[],'antiking':false,"
                        + "'sandwichsum':[{'cell':'R8C2','value':0},{'cell':'R0C3','value':''}]}");
        assertThat(document.puzzle().rules())
                .containsExactly(
                        new Whispers(List.of(new Cell(1, 1), new Cell(1, 2)), 4),
                        new Sandwich(new Ray(new Cell(7, 2), -1, 0), 0));
        assertThat(document.warnings()).singleElement().asString().endsWith("1 blank sandwichsum");
    }

    @Test
    void jsonMayBeAsLooseAsAnyOther() {
        assertThat(FpuzzlesReader.read("{size: 4.0, 'odd': [{'cell': 'R1C2'},], /* soon */}", false)
                        .puzzle())
                .isEqualTo(Puzzle.empty(Shape.ofSize(4)).with(new Odd(new Cell(1, 2))));
    }

    @Test
    void thePlayersEntriesCountOnlyOnRequest() {
        String json =
                ("{'grid':[[{'value':1,'given':true},{'value':2},{'centerPencilMarks':[3,4],'givenPencilMarks':[2,3]},{}],"
                                + BLANK_ROWS + "]}")
                        .replace('\'', '"');
        FpuzzlesDocument clues = FpuzzlesReader.read(json, false);
        assertThat(clues.puzzle())
                .isEqualTo(Puzzle.parse("1" + ".".repeat(15)).withAllowed(new Cell(1, 3), List.of(2, 3)));
        assertThat(clues.warnings()).singleElement().asString().startsWith("only the clues");
        assertThat(FpuzzlesReader.read(json, true).puzzle())
                .isEqualTo(Puzzle.parse("12" + ".".repeat(14)).withAllowed(new Cell(1, 3), List.of(3)));
    }

    @Test
    void drawingsAndFalseSolutionsGetWarnings() {
        FpuzzlesDocument document = read(
                "{'size':4,'line':[{'lines':[['R1C1','R1C2']]},{'fromConstraint':'Renban'}],'cage':[{'value':'title: Hi'}],"
                        + "'even':[{'cell':'R1C1'}],'solution':'1234341221434321'}");
        assertThat(document.title()).isEqualTo("Hi");
        assertThat(document.warnings())
                .map(Object::toString)
                .containsExactly(
                        "ignored drawings that may stand for a rule stated only in words: 2 lines",
                        "the stated solution breaks a rule: even cell at r1c1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'size':4,'lookout':[{}]}                              | 21 | unknown key 'lookout'
            {'size':4,'negative':['renban']}                       | 23 | negative[0]: unknown negative rule 'renban'
            {'size':4,'odd':[{'cell':'R5C1'}]}                     | 26 | odd[0].cell: R5C1 is outside the 4x4 grid
            {'size':4,'odd':[{'cells':['R1C1']}]}                  | 18 | odd[0].cell: expected a cell such as R1C2, found nothing
            {'size':4,'renban':[{'cells':['R1C1']}]}               | 21 | renban[0].lines: expected a list of lines, found nothing
            {'size':4,'killercage':[{'cells':['R1C1','R1C1']}]}    | 25 | killercage[0]: r1c1 is listed twice
            {'size':4,'killercage':[{'cells':[],'value':'<9'}]}    | 45 | killercage[0].value: expected a whole number, found '<9'
            {'size':4,'xsum':[{'cell':'R0C0','value':3}]}          | 27 | xsum[0].cell: expected a place in the margin
            {'size':4,'ratio':[{'cells':['R1C1']}]}                | 29 | ratio[0].cells: expected two cells, found a list of 1
            {'size':4.5}                                           |  9 | size: expected a whole number, found '4.5'
            {'size':26}                                            |  1 | a grid must have 1 to 25 rows, not 26
            {'size':2,'grid':[[{},{}],[{}]]}                       | 27 | grid[1]: expected 2 cells, found a list of 1
            {'grid':[[{'region':1},{}],[{},{}]]}                   |  9 | grid: region 0, which starts at r1c2, has 1 cells, not 2
            {'grid':[[{'value':2,'given':true}]]}                  | 20 | grid[0][0].value: a 1x1 grid has digits 1 to 1, not 2
            {'size':4,'size':4}                                    | 11 | bad JSON: the name 'size' is given twice
            {'size':4                                              |  1 | the JSON is cut short
            {'title':'x'}                                          |  1 | expected an f-puzzles object
            """)
    void badInputIsNamedWithItsPlace(String json, int column, String message) {
        assertThatThrownBy(() -> read(json))
                .hasMessageStartingWith(message)
                .isInstanceOfSatisfying(
                        FpuzzlesException.class,
                        failure -> assertThat(failure.column).isEqualTo(column));
    }

    @Test
    void mangledJsonIsReadOrRefusedCleanly() {
        Random random = new Random(2);
        RandomRules rules = new RandomRules(4, random);
        List<String> scraps = List.of(
                "null", "[]", "{}", "0", "-1", "99", "\"R0C0\"", "\"R5C5\"", "\"R2C2\"", "true", "[[]]", "2147483647");
        int refused = 0;
        int rounds = 3000;
        for (int round = 0; round < rounds; round++) {
            Puzzle puzzle = Puzzle.empty(Shape.ofSize(4)).with(rules.any()).with(rules.any());
            String[] parts = FpuzzlesWriter.write(FpuzzlesDocument.of(puzzle)).split("(?<=[:,\\[])|(?=[,\\]}])", -1);
            parts[parts.length - 1 - random.nextInt(30)] = scraps.get(random.nextInt(scraps.size()));
            try {
                Shudu.create()
                        .solve(FpuzzlesReader.read(String.join("", parts), true).puzzle());
            } catch (FpuzzlesException clean) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
    }
}

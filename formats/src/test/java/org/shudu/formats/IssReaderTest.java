package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.IssWriterTest.solutions;
import static org.shudu.formats.Samples.ONE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.Budget;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Outcome;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.Shudu;
import org.shudu.formats.json.JsonValue;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Regions;
import org.shudu.rules.Thermometer;
import org.shudu.testing.Effort;
import org.shudu.testing.PublicData;

/** The strings and links of Interactive Sudoku Solver. */
class IssReaderTest {
    private static final String ITEMS = ".Shape~4x4.~R1C1_1~R2C3_2.AntiKing.Thermo~R4C1~R3C1";
    private static final Puzzle PUZZLE = Puzzle.parse("1.....2.........")
            .with(new AntiKing())
            .with(new Thermometer(List.of(new Cell(4, 1), new Cell(3, 1))));

    private static Puzzle puzzle(String text) {
        List<Puzzle> puzzles = Read.of(text).puzzles();
        assertThat(puzzles).hasSize(1);
        return puzzles.get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$I",
                "$I.",
                "Monday: $I",
                "`$I` # from a friend",
                "```\n$I\n```",
                "7,$I,easy",
                "id,puzzle\n7,$I",
                "{\"title\":\"Monday\",\"iss\":\"$I\"}",
                "{\"iss\":\"# Monday\\n1.....2.........\\n\\n.AntiKing\\n.Thermo~R4C1~R3C1\"}",
                ".AntiKing\r\n# a comment\r\n  .Thermo~r4c1 ~ r3c1\r\n\r\n.~R1C1_1_2~R2C3_2.~R1C1_1_3.Shape~4x4",
                ".Shape~4x4.~R1C1_1~R2C3_2.AntiKing.Ther\nmo~R4C1~R3\nC1",
                ".Shape~4x4.AntiKing.And.~R1C1_1.And.Thermo~R4C1~R3C1.End.End.Replicate~B~R2C3.~R2C3_2.End",
                "1.....2..........AntiKing.Thermo~R4C1~R3C1.SearchPriority~5~R1C1",
                "1 . | . .\n. . | 2 .\n---------\n. . | . .\n. . | . .\n\n.AntiKing.Thermo~R4C1~R3C1",
                ".AntiKing.Thermo~R4C1~R3C1\n\n=1000002000000000",
                "．Shape～4x4．～R1C1_1～R2C3_2．AntiKing．Thermo～R4C1～R3C1",
                "https://sigh.github.io/Interactive-Sudoku-Solver/?q=$I",
                "[it](https://sigh.github.io/Interactive-Sudoku-Solver/?theme=dark&q=$E#top)",
                "sigh.github.io/Interactive-Sudoku-Solver/?q=1.....2.........%0A%0A.AntiKing+.Thermo~R4C1~R3C1"
            })
    void everySpellingGivesThePuzzle(String text) {
        Read read = Read.of(text.replace("$I", ITEMS).replace("$E", ITEMS.replace("~", "%7E")));
        assertThat(read.puzzles()).containsExactly(PUZZLE);
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void theManualsTwoSpellingsAreOnePuzzle() throws IOException {
        String manual = Files.readString(Path.of("../docs/exchange.md"));
        Read read = Read.of(manual.split("```(text)?\n", -1)[1]);
        assertThat(read.puzzles()).hasSize(2).containsOnly(read.puzzles().get(0));
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void aPlainLineTakesTheItemsAfterIt() {
        for (String between : List.of("", " ", "\n", "\n\n", "\n\n# rules\n")) {
            assertThat(puzzle(ONE + between + ".AntiKnight\n"))
                    .isEqualTo(Puzzle.parse(ONE).with(new AntiKnight()));
        }
    }

    @Test
    void aShapeOrATitleStartsAnotherPuzzle() {
        Read read = Read.of("# A\n$I\n# B\n$I\nC: $I\n\nThe last one\n$I\n".replace("$I", ITEMS) + ONE + "\n" + ONE);
        assertThat(read.puzzles())
                .containsExactly(PUZZLE, PUZZLE, PUZZLE, PUZZLE, Puzzle.parse(ONE), Puzzle.parse(ONE));
        assertThat(read.names()).startsWith("/A", "/B", "/C", "/The last one");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .~R1C1_1\\n.~R1C1_2                       | lines 1 to 2 are read as one puzzle
            .Cage~3~R1C1~R1C2\\n.Cage~4~R1C1~R2C1     | lines 1 to 2 are read as one puzzle
            $N\\n$N\\n.AntiKnight                     | a puzzle of its own
            .XSum~R1~10~.XSum~R1~12~                  | earlier XSum clue
            .~R1C1_1\\n# and anti-knight\\n.~R1C2_2   | knight
            """)
    void doubtsAreReported(String text, String doubt) {
        Read read = Read.of(text.translateEscapes().replace("$N", ONE));
        assertThat(read.puzzles()).isNotEmpty();
        assertThat(read.warnings()).singleElement().asString().contains(doubt);
    }

    /** The counts are those of ISS itself, in a 4x4. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .NFA~RRP2FfDPGA~_~R1C1~R2C3~-~R3C2~R4C4                        | 22
            .NFA~RRP2FfDPGA~_~-~R1C1~R2C3                                  | 120
            .NFA~BOY6qR2KdC7w~_a~R1C1~R2C3~~R3C2~R4C4                      | 126
            .Pair~f7P~_~R1C1~R2C3~R3C2~_b~R4C4~R4C1                        | 201
            .Binary~f7P~_~R1C1~R2C3                                        | 240
            .PairX~t2P~_~R1C1~R2C3~R3C2                                    | 186
            .Regex~KDF8WzM0XSkrMj8~R1C1~R2C3~R3C2~~R4C3~R4C4               | 126
            .Or.~R1C1_1~R1C2_2.Cage~7~R1C1~R2C2.End                        | 72
            .Or.XSum~R1~3~7.Skyscraper~C2~~1.End                           | 72
            .Replicate~hB~R1C2.GreaterThan~R2C2~R2C1.End                   | 31
            .AntiConsecutive.WhiteDot~R1C1~R1C2                            | 0
            .Cage~7~R1C1~R1C1~R2C3                                         | 24
            .Sum~1_=_2_-1~R1C1~R2C3                                        | 48
            .Lockout~0~R1C1~R2C2~R2C3                                      | 96
            .Modular~2~R1C1~R2C2~R2C3                                      | 144
            .PillArrow~2~R1C2~R1C1~R2C1~R2C2~R2C3~R3C3~R4C1                | 35
            .SumLine~5~R1C1~R1C2~R2C3~R3C3~LOOP                            | 48
            .ContainExact~1_1~R1C1~R2C3~R3C2                               | 36
            .ContainAtLeast~1_2~R1C1~R2C3~R3C2                             | 60
            .EqualSum~R1C1~-~R2C2~R2C3                                     | 24
            .LittleKiller~5~R4C2.LittleKiller~3~R2C4                       | 4
            .Windoku                                                       | 168
            .NoBoxes.DisjointSets                                          | 288
            .FullRank~R1~2~                                                | 9
            .FullRankTies~any.FullRank~R1~1~                               | 27
            .FullRankTies~none                                             | 96
            ~5.RegionSameValues                                            | 1440
            ~0-3.Indexing~C~R1C2.NumberedRoom~C3~0~.Skyscraper~R4~2~       | 6
            """)
    void itemsMeanWhatTheyDoInIss(String items, int count) {
        assertThat(solutions(puzzle(".Shape~4x4" + items))).hasSize(count);
    }

    @Test
    void killerStringsHaveTheirCages() {
        List<Rule> rows = Puzzle.empty(new Shape(1, 9)).regions().stream()
                .<Rule>map(row -> KillerCage.of(row, 45))
                .toList();
        String longOne = "3x3::k:"
                + IntStream.range(0, 81)
                        .mapToObj(cell -> (45 * 256 + cell / 9) + ":")
                        .collect(Collectors.joining());
        for (String killer : List.of("j<<<<<<<<".repeat(9), ">>>>j<<<<".repeat(9), longOne)) {
            for (String form : List.of("$K", "$K\n$K", "{'a':'$K'}", "id,puzzle\n1,$K", "Monday $K")) {
                assertThat(Read.of(form.replace("$K", killer)).puzzles())
                        .as(form)
                        .isNotEmpty()
                        .allSatisfy(puzzle -> assertThat(puzzle.rules()).isEqualTo(rows));
            }
            assertThat(puzzle(killer + "\n\n.AntiKing").rules())
                    .containsAll(rows)
                    .hasSize(10);
        }
        String slanted = ".0,<<<<<<" + "'A`<<<<<<" + "j<<<<<<<<".repeat(7);
        assertThat(puzzle(slanted).rules().get(0).scope(PUZZLE))
                .contains(new Cell(1, 1), new Cell(1, 3), new Cell(2, 2));
    }

    @Test
    void aJigsawHasItsRegions() {
        String layout = "0001201122312333";
        Puzzle jigsaw = puzzle("1.....2........." + layout);
        assertThat(jigsaw.rules()).singleElement().isInstanceOf(Regions.class);
        assertThat(puzzle(".Shape~4x4.~R1C1_1~R2C3_2.NoBoxes.Jigsaw~4x4~" + layout))
                .isEqualTo(jigsaw);
        assertThat(puzzle("1.....2.........\n" + layout + "\n\n.AntiKing")).isEqualTo(jigsaw.with(new AntiKing()));
        assertThat(Read.of(layout, ReadOptions.defaults().withFormat(Format.ISS))
                        .puzzles())
                .containsExactly(jigsaw.withGivens(Grid.empty(jigsaw.shape())));
        assertThat(puzzle(".Shape~4x4.Jigsaw~" + layout).rules()).hasSize(4).allMatch(ExtraRegion.class::isInstance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            .Thermo~VA~R1C1.Var~A                 | 1:17: Shudu cannot state ISS's Var
            .ChaosConstruction.NoBoxes            | ISS's ChaosConstruction
            .Or.ConnectedValues~~1.End            | ISS's ConnectedValues
            .Shape~9x9~0-9.Doppelganger           | ISS's Doppelganger
            .AntiKing\\n.Snake~R1C1               | 2:2: unknown ISS item 'Snake'
            .antiknight.Thermo~R1C1~R1C2          | unknown ISS item 'antiknight'
            AntiKnight.Thermo~R1C1~R1C2           | starts with a full stop
            .Thermo~R1C1~R10C1                    | 1:14: Thermo: expected a cell from R1C1 to R9C9, but found 'R10C1'
            .Thermo~R1C1,R1C2~R1C3                | found 'R1C1,R1C2'
            .Thermo~R1C1~R1C2,R1C3                | found 'R1C2,R1C3'
            .~R1C1_1,2                            | found '1,2'
            .AntiKing\\n\\n.windoku               | 3:2: unknown ISS item 'windoku'
            .~R1C1_10                             | Given: expected a number from 1 to 9
            .Cage~7                               | Cage: arguments are missing
            .AntiKing~1                           | expected no more arguments
            .Or.Thermo~R1C1~R1C2                  | Or has no End
            .AntiKing.End                         | End must close
            .Or.AntiKing.End                      | AntiKing: this item cannot stand in such a group
            .Replicate~C.X~R1C8~R1C9.End          | moves R1C9 out of the grid
            .StrictXV.Or.X~R1C1~R1C2.End          | StrictXV is not defined
            .WhiteDot~R1C1~R2C2                   | share a side
            .Shape~4x4.Shape~6x6                  | another size
            .Shape~17x17                          | from 1 to 16
            .Shape~4x4.Entropic~R1C1~R1C2         | digits 1 to 9
            .Shape~4x4.Pair~____~_~R1C1~R1C2      | at most 16 bits
            .NFA~____~_~R1C1                      | automaton is damaged
            .Regex~KCg~R1C1                       | Regex:
            .LittleKiller~9~R5C5                  | first cell of a diagonal
            .Jigsaw~0011                          | each of 81 cells
            https://sigh.github.io/Interactive-Sudoku-Solver/?q=.X~R1C1~R1C2 .V~R2C1~R2C2 | copy the whole link
            """)
    void whatIsNotReadGetsOneErrorThatNamesIt(String text, String cause) {
        assertThat(Read.of(text.translateEscapes()).lines())
                .singleElement()
                .asString()
                .startsWith("in:")
                .contains(cause);
    }

    @Test
    void aDamagedShortKillerSaysWhere() {
        String rest = "j<<<<<<<<".repeat(8);
        assertThat(Read.of("j<<><<<<<" + rest).lines().get(0)).contains("circle through r1c");
        assertThat(Read.of("j<<^<<<<<" + rest).lines().get(0)).contains("1:4: the pointer in r1c4");
        assertThat(Read.of("j<<<<<<<" + rest).lines().get(0)).contains("80");
    }

    @Test
    void whatWouldGrowWithoutBoundIsRefused() {
        String everywhere = ".Replicate~_____________H";
        String heavy = Base64.getUrlEncoder().encodeToString("(.?){300}".getBytes(StandardCharsets.US_ASCII));
        Map<String, String> causes = Map.of(
                ".Or".repeat(17) + ".~R1C1_1" + ".End".repeat(17),
                "at most 16 deep",
                everywhere.repeat(6) + ".End".repeat(6),
                "too large",
                ".Regex~" + heavy + "~R1C1~".repeat(4000),
                "too large",
                (".Thermo" + "~R1C1".repeat(2000) + "\n").repeat(101),
                "at most 1000000 characters",
                ".X~R1C1~R1C2".repeat(5001),
                "5000 rules");
        causes.forEach((text, cause) ->
                assertThat(Read.of(text).lines()).singleElement().asString().contains(cause));
    }

    /** Each is read and has its solution. The benchmark finishes the verdicts that take longer than a moment. */
    @Test
    void thePublishedCollectionHasItsVerdicts() throws IOException {
        int decided = 0;
        for (String line : Effort.sample(50, Files.readAllLines(PublicData.path("variants/iss.jsonl")))) {
            JsonValue row = ExchangeSamples.json(line);
            String title = ExchangeSamples.member(row, "title");
            String verdict = ExchangeSamples.member(row, "verdict");
            Read read = Read.of(ExchangeSamples.member(row, "iss"));
            // That one is marked for later only because it has no houses.
            if (verdict.equals("later") && !title.equals("250!")) {
                assertThat(read.lines()).as(title).singleElement().asString().contains("cannot state ISS's");
                continue;
            }
            assertThat(read.puzzles()).as(title).hasSize(1);
            Puzzle puzzle = read.puzzles().get(0);
            if (verdict.equals("unique")) {
                assertThat(puzzle.isSolvedBy(Grid.parse(ExchangeSamples.member(row, "solution"), puzzle.layout())))
                        .as(title)
                        .isTrue();
            }
            Outcome outcome = Shudu.create().withThreads(1).solve(puzzle, Budget.of(Duration.ofMillis(20)));
            if (!(outcome instanceof Outcome.Stopped)
                    && !List.of("unknown", "later").contains(verdict)) {
                // ISS loses solutions of a lunchbox where 0 is a digit. Given ours, it accepts them.
                String truth = title.equals("0-indexed: Sums and indexing") ? "multiple" : verdict;
                assertThat(outcome.getClass().getSimpleName()).as(title).isEqualToIgnoringCase(truth);
                decided++;
            }
        }
        assertThat(decided).isPositive();
    }
}

package org.shudu.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shudu.formats.Samples.ONE;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shudu.testing.Effort;

/** Which member of an object is the puzzle, and what becomes of the others. */
class JsonMembersTest {
    private static final String SMALL = "1.....2..3.....4";
    private static final String SOLVED = "1243342143122134";

    private static Read read(String json) {
        return Read.of(
                json.replace("$P", SMALL).replace("$Z", SMALL.replace('.', '0')).replace("$S", SOLVED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'items':[{'question':'Complete it: $Z','ground_truth':'$S'}]}",
                "{'input':'Complete the 4x4 grid $Z.','output':'$S'}",
                "{'prompt':'请完成数独：$P','label':'$S','response':'1243342143122100'}",
                "{'prompt':'Use 1 to 4.\\n1 _ | _ _\\n_ _ | 2 _\\n----+----\\n_ 3 | _ _\\n_ _ | _ 4\\nGo on.','x':'$S'}",
                "{'text':'Solve [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]] now','grid':'$S'}",
                "{'messages':[{'role':'user','content':'Solve $Z'},{'role':'assistant','content':'$S'}]}",
                "{'turns':[{'from':'human','value':'Solve $Z'},{'from':'gpt','value':'$S'}]}",
                "{'question':'**Solve: $Z**'}",
                "{'question':'Solve <b>$P</b>'}",
                "[['Solve $Z','$S']]",
                "{'prompt':'Solve $Z','reference':'$S','model_answer':'1111111111111111'}",
                "{'a':{'b':[{'start':'$P','end':'$S'}]}}",
                "{'puzzle':'1 0 0 0\\n0 0 2 0\\n0 3 0 0\\n0 0 0 4','answer':[[1,2,4,3],[3,4,2,1],[4,3,1,2],[2,1,3,4]]}",
                "{'cells':[{'row':1,'col':1,'value':1},{'row':2,'col':3,'value':2},{'row':3,'col':2,'value':3},{'row':4,'col':4,'value':4}]}",
                "[{'position':[0,0],'value':1,'fixed':true},{'position':[0,1],'value':2,'fixed':false},{'position':[1,2],'value':2,'fixed':true},{'position':[2,1],'value':3,'fixed':true},{'position':[3,3],'value':4,'fixed':true}]",
                "{'board':[[{'value':1},{},{},{}],[{},{},{'value':2},{}],[{},{'value':3},{},{}],[{},{},{},{'value':4}]]}",
                "{'puzzle':'$P','ShowCandidates':true,'isUnique':true,'symmetry':'diagonal','stats':{'guesses':0},'rows':4}",
                "{'puzzle':'$P','variant':'classic','rules':'Normal sudoku rules apply.','cages':[],'box_width':2,'extras':'[]'}",
                "{'puzzle':'$P','meta':{'level':'easy','tags':['daily']},'diagonal':false,'comment':'a fine one'}"
            })
    void thePuzzleIsFoundAndNothingIsDoubted(String json) {
        Read read = read(json);
        assertThat(read.lines()).containsExactly(SMALL);
        assertThat(read.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'puzzle':'$P','variant':'diagonal'}                          | diagonal
            {'puzzle':'$P','variant':'my own'}                            | variant
            {'puzzle':'$P','type':'X'}                                    | type
            {'puzzle':'$P','antiKnight':1}                                | antiKnight
            {'puzzle':'$P','rules':'Normal rules apply. Grey is prime.'} | rules
            {'puzzle':'$P','note':'Equal digits are no knight’s move apart'} | knight
            {'puzzle':'$P','metadata':{'type':'killer'}}                  | killer
            {'puzzle':'$P','tags':['daily','windoku']}                    | windoku
            {'start':'$P','regions':'0001201122312333'}                   | regions
            {'start':'$P','pattern':'1112312233423444'}                   | pattern
            {'puzzle':'$P','pictures':'[{"type":"line"}]'}                | pictures
            {'puzzle':'$P','box_width':4}                                 | box_width
            {'puzzles':['$P'],'variant':'jigsaw'}                         | jigsaw
            {'diagonal':['$P']}                                           | diagonal
            {'prompt':'Solve this anti-king sudoku: $P'}                  | anti king
            {'puzzle':'$P','solution':'1243342143122143'}                 | solution
            """)
    void whatMayBeARuleIsReported(String json, String named) {
        Read read = read(json);
        assertThat(read.lines()).containsExactly(SMALL);
        assertThat(read.warnings()).singleElement().asString().contains(named);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'question':'See the picture','ground_truth':'$S'}                 | expected one grid with blanks
            {'prompt':'r1c1 is 1, r2c3 is 2, r3c2 is 3','result':'$S'}         | 'result' looks like its answer
            {'id':3,'target':'$S'}                                             | 'target' looks like its answer
            {'question':'As in 4000003002000001, solve $Z','target':'$S'}      | found 2
            {'cells':[{'row':1,'col':1,'value':1},{'row':5,'col':2,'value':2},{'row':2,'col':2,'value':2},{'row':3,'col':2,'value':2}]} | grid's size
            {'formatVersion':'1.5.0','puzzle':{'cells':[]}}                    | not 0x0
            """)
    void anAnswerIsNeverThePuzzle(String json, String cause) {
        assertThat(read(json).lines())
                .singleElement()
                .asString()
                .startsWith("in:1:")
                .contains(cause);
    }

    @Test
    void aPlayersDigitsInCellObjectsCountOnRequest() {
        String json = IntStream.range(0, 16)
                .mapToObj(cell ->
                        "{\"value\":" + SOLVED.charAt(cell) + ",\"editable\":" + (SMALL.charAt(cell) == '.') + "}")
                .collect(Collectors.joining(",", "[", "]"));
        assertThat(Read.of(json).lines()).containsExactly(SMALL);
        assertThat(Read.of(json, ReadOptions.defaults().withEntries(true)).lines())
                .containsExactly(SOLVED);
    }

    /** At its whole length, each has more values than one record may. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"first":"$P","puzzles2":[ | `,`  | ],"variant":"diagonal"}
            {"variant":"diagonal","data":{"first":"$P","sets":[{"all":[ | `,\\n` | ]}]}}
            """)
    void aLongCollectionIsStreamedAtAnyDepth(String start, String between, String end) {
        String item =
                "{\"id\":1,\"a\":1,\"b\":1,\"c\":1,\"d\":1,\"e\":1,\"f\":1,\"g\":1,\"h\":1,\"puzzle\":\"" + ONE + "\"}";
        int items = Effort.of(8000, 50_000);
        Read read = read(start + "\n" + (item + between.translateEscapes()).repeat(items - 1) + item + end);
        assertThat(read.lines())
                .hasSize(items + 1)
                .startsWith(SMALL, ONE)
                .containsOnly(SMALL, ONE)
                .containsOnlyOnce(SMALL);
        assertThat(read.warnings()).isNotEmpty().allMatch(warning -> warning.contains("diagonal"));
    }

    @Test
    void aLongObjectIsStreamedAndItsOtherMembersAreReported() {
        Read read = Read.of(IntStream.range(0, 60_000)
                .mapToObj(id -> "\"p" + id + "\":\"" + SMALL + "\",\n")
                .collect(Collectors.joining("", "{\n", "\"variant\":\"diagonal\"}")));
        assertThat(read.lines()).hasSize(60_000).containsOnly(SMALL);
        assertThat(read.names()).startsWith("p0/").endsWith("p59999/").doesNotHaveDuplicates();
        assertThat(read.warnings()).singleElement().asString().contains("diagonal");
    }

    @Test
    void aStreamThatIsCutKeepsItsWholeRecords() {
        String item = "{\"puzzle\":\"" + ONE + "\",\"comment\":\"" + "so ".repeat(7000) + "\"},\n";
        List<String> lines =
                Read.of("{\"puzzles\":[\n" + item.repeat(1000) + "{\"puzzle\":").lines();
        assertThat(lines.subList(0, 1000)).containsOnly(ONE);
        assertThat(lines).hasSize(1001).last().asString().startsWith("in:1002:1: the JSON is cut short");
    }

    @Test
    void aRefusalNamesItsOwnLimit() {
        String half = "\"" + "z".repeat(1 << 19) + "\",\n ";
        assertThat(Read.of("{\"a\":\"" + "x".repeat(2 << 20) + "\"}").lines())
                .singleElement()
                .asString()
                .contains("1 MiB");
        assertThat(Read.of("{\"a\":[" + half.repeat(33) + "0]}").lines())
                .singleElement()
                .asString()
                .contains("16 MiB");
    }
}

package org.shudu.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.shudu.engine.Candidates;

/** The phrases that sentences are made of. */
final class Wording {
    private final Layout layout;

    Wording(Layout layout) {
        this.layout = layout;
    }

    /** "a", "a and b", or "a, b and c". */
    static String join(List<?> items, String conjunction) {
        List<String> texts = items.stream().map(String::valueOf).toList();
        int last = texts.size() - 1;
        return last == 0
                ? texts.get(0)
                : String.join(", ", texts.subList(0, last)) + " " + conjunction + " " + texts.get(last);
    }

    static String allOf(int digits) {
        return join(Candidates.list(digits), "and");
    }

    static String anyOf(int digits) {
        return join(Candidates.list(digits), "or");
    }

    String house(int house) {
        return layout.houses[house].name;
    }

    String cell(int cell) {
        return "r" + (cell / layout.size + 1) + "c" + (cell % layout.size + 1);
    }

    String allCells(int... cells) {
        return join(names(cells), "and");
    }

    String anyCell(int... cells) {
        return join(names(cells), "or");
    }

    private List<String> names(int[] cells) {
        return Arrays.stream(cells).sorted().mapToObj(this::cell).toList();
    }

    String placed(int mark) {
        return cell(Marks.cell(mark)) + " is " + Marks.digit(mark);
    }

    /** Such as "r1c1 and r1c2 cannot be 3 or 4, and r1c5 cannot be 3". */
    String eliminated(int[] marks) {
        Map<Integer, Integer> digitsByCell = new TreeMap<>();
        for (int mark : marks) {
            digitsByCell.merge(Marks.cell(mark), Candidates.only(Marks.digit(mark)), Integer::sum);
        }
        Map<Integer, List<String>> cellsByDigits = new LinkedHashMap<>();
        digitsByCell.forEach((cell, digits) ->
                cellsByDigits.computeIfAbsent(digits, key -> new ArrayList<>()).add(cell(cell)));
        List<String> clauses = new ArrayList<>();
        cellsByDigits.forEach((digits, cells) -> clauses.add(join(cells, "and") + " cannot be " + anyOf(digits)));
        return String.join(", and ", clauses);
    }
}

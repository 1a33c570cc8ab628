package org.shudu.formats.read.cells;

import java.util.HashMap;
import java.util.Map;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;
import org.shudu.formats.fpuzzles.Document;
import org.shudu.formats.fpuzzles.FpuzzlesException;
import org.shudu.formats.fpuzzles.FpuzzlesReader;
import org.shudu.formats.fpuzzles.Links;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Token;

/** Makes records of f-puzzles JSON and of links. */
public final class Variants {
    private Variants() {}

    /** Reads one f-puzzles object. */
    public static Entry.Good fromJson(Token json, Source source, Reading reading) throws Fault {
        try {
            return entry(FpuzzlesReader.read(json.text(), reading.takesEntries), json, source, reading);
        } catch (FpuzzlesException refused) {
            int column =
                    refused.line() == 1 ? json.column() + (refused.column() - 1) * json.stride() : refused.column();
            throw new Fault(json.line() + refused.line() - 1, column, String.valueOf(refused.getMessage()));
        }
    }

    /** Reads the puzzle that a link holds. */
    public static Entry.Good fromLink(Token link, Source source, Reading reading) throws Fault {
        try {
            return entry(Links.read(link.text(), reading.takesEntries), link, source, reading);
        } catch (FpuzzlesException refused) {
            throw new Fault(link, String.valueOf(refused.getMessage()));
        }
    }

    private static Entry.Good entry(Document document, Token place, Source source, Reading reading) throws Fault {
        Puzzle puzzle = document.puzzle();
        if (reading.shape != null && !reading.shape.equals(puzzle.shape())) {
            throw new Fault(
                    place,
                    "expected boxes of " + reading.shape + " as --box says, but this puzzle states " + puzzle.shape());
        }
        reading.note(
                reading.takesEntries
                        ? "reading f-puzzles: the clues, and the player's entries and centre marks"
                        : "reading f-puzzles: the clues only; --entries takes the player's entries and centre marks too");
        document.warnings().forEach(warning -> reading.warnOfRecord(source.line(), warning));
        Map<String, String> details = new HashMap<>(Map.of("author", document.author(), "ruleset", document.ruleset()));
        details.values().removeIf(String::isEmpty);
        String title = source.title().isEmpty() ? document.title() : source.title();
        return new Entry.Good(new Source(source.name(), source.line(), source.id(), title, details), puzzle);
    }
}

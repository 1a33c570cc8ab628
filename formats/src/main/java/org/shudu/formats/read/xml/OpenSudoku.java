package org.shudu.formats.read.xml;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;
import org.shudu.formats.Source;
import org.shudu.formats.read.cells.Cells;
import org.shudu.formats.read.cells.OneLine;
import org.shudu.formats.read.syntax.Context;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Fault;
import org.shudu.formats.read.text.Line;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/** The games in OpenSudoku's XML, versions 1 and 2. */
final class OpenSudoku implements Records {

    private final Context context;
    private final Reading reading;
    private final Text text = new Text();
    private final long firstLine;
    private @Nullable Xml xml;
    private String collection = "";
    private boolean ended;

    OpenSudoku(Context context, Line first) {
        this.context = context;
        reading = context.reading;
        firstLine = first.number();
        context.passOver(first.whole);
        reading.note("reading OpenSudoku XML");
    }

    @Override
    public @Nullable Entry next() throws IOException {
        try {
            return ended ? null : nextGame(xml != null ? xml : start());
        } catch (XMLStreamException malformed) {
            ended = true;
            Location at =
                    malformed.getLocation() != null || xml == null ? malformed.getLocation() : xml.events.getLocation();
            Token place = place(at);
            String reason = Xml.reason(malformed);
            context.lines.abandon();
            return reading.bad(new Fault(place, "bad XML, so the rest is not read: " + reason));
        }
    }

    private Xml start() throws XMLStreamException {
        Xml started = new Xml(text);
        xml = started;
        if (started.nextElement() && !started.events.getLocalName().equals("opensudoku")) {
            throw new XMLStreamException("expected <opensudoku>, found <" + started.events.getLocalName() + ">");
        }
        return started;
    }

    private Token place(@Nullable Location location) {
        return location == null
                ? new Token("", firstLine, 1, 0)
                : new Token(
                        "",
                        firstLine + Math.max(0, location.getLineNumber() - 1),
                        Math.max(1, location.getColumnNumber()),
                        0);
    }

    private @Nullable Entry nextGame(Xml document) throws XMLStreamException {
        while (document.nextElement()) {
            switch (document.events.getLocalName()) {
                case "name" -> collection = document.text().strip();
                case "folder" -> collection = document.attribute("name");
                case "game" -> {
                    return game(
                            place(document.events.getLocation()).with(document.attribute("data")),
                            document.attribute("note"));
                }
                default -> {}
            }
        }
        ended = true;
        return null;
    }

    private Entry game(Token data, String note) {
        Source source = reading.source(data.line(), "", note.isEmpty() ? collection : note);
        return reading.entry(source, () -> new Entry.Good(source, puzzle(data)));
    }

    private Puzzle puzzle(Token data) throws Fault {
        Token cells = data.stripped();
        if (cells.text().startsWith("version:")) {
            return savedGame(cells);
        } else if (cells.length() != Sizes.CLASSIC_CELLS) {
            throw new Fault(data, "expected 81 cells in the game's data, found " + cells.length());
        }
        return OneLine.read(cells, reading);
    }

    /** A cell's fields are its value first and whether it is editable last, with notes and a colour between. */
    private Puzzle savedGame(Token data) throws Fault {
        List<Token> fields = data.part("version:".length(), data.length()).words("|");
        int width = switch (fields.isEmpty() ? "" : fields.get(0).text()) {
            case "1", "2", "3" -> 3;
            case "4" -> 4;
            case "5" -> 5;
            default -> throw new Fault(data, "expected a saved game of version 1 to 5, found " + data.quoted());
        };
        if (fields.size() != 1 + Sizes.CLASSIC_CELLS * width) {
            throw new Fault(
                    data,
                    "expected " + Sizes.CLASSIC_CELLS * width + " fields in the saved game, found "
                            + (fields.size() - 1));
        }
        if (!reading.takesEntries) {
            reading.note("taking the clues only; --entries takes the player's digits too");
        }
        List<Token> cells = new ArrayList<>();
        for (int start = 1; start < fields.size(); start += width) {
            Token editable = fields.get(start + width - 1);
            if (!editable.text().equals("0") && !editable.text().equals("1")) {
                throw new Fault(editable, "expected 0 or 1 for whether a cell is editable, found " + editable.quoted());
            }
            cells.add(editable.text().equals("0") || reading.takesEntries ? fields.get(start) : editable.with("0"));
        }
        return Cells.puzzle(cells, reading);
    }

    /** The lines up to the end of the document, so that files may follow one another. */
    private final class Text extends Reader {
        private String current = "";
        private int position;

        @Override
        public int read(char[] characters, int from, int length) throws IOException {
            if (position == current.length()) {
                Line line = current.contains("</opensudoku>") ? null : context.lines.peek(0);
                if (line == null) {
                    return -1;
                }
                context.lines.skip(1);
                current = (line.number() == firstLine && current.isEmpty()
                                ? line.text().stripLeading()
                                : line.text())
                        + (line.continues ? "" : "\n");
                position = 0;
            }
            int count = Math.min(length, current.length() - position);
            current.getChars(position, position + count, characters, from);
            position += count;
            return count;
        }

        @Override
        public void close() {}
    }
}

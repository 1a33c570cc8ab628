package org.shudu.formats.read.xml;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.shudu.formats.read.text.Refusal;
import org.shudu.formats.read.text.Sizes;

/** An XML parser that takes no document type, and so no entity, and that bounds the depth and the size of a tag. */
public final class Xml {
    private static final int MOST_DEPTH = 32;

    public final XMLStreamReader events;
    private int depth;
    private long sinceEvent;

    /** Starts on a document. */
    public Xml(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        events = factory.createXMLStreamReader(new FilterReader(text) {
            @Override
            public int read(char[] characters, int from, int length) throws IOException {
                int count = in.read(characters, from, length);
                sinceEvent += count;
                if (sinceEvent > Sizes.LONGEST_LINE) {
                    throw new Refusal("a tag or its text is longer than 1 MiB, which is the limit");
                }
                return count;
            }
        });
    }

    /** Moves to the next start tag, and returns whether there is one. */
    public boolean nextElement() throws XMLStreamException {
        while (events.hasNext()) {
            int event = events.next();
            sinceEvent = 0;
            if (event == XMLStreamConstants.DTD) {
                throw new XMLStreamException("a document type (DOCTYPE) is not allowed");
            }
            depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
            if (depth > MOST_DEPTH) {
                throw new XMLStreamException(
                        "elements are nested more than " + MOST_DEPTH + " deep, which is the limit");
            }
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    /** The text of the element that has just started. */
    public String text() throws XMLStreamException {
        depth--;
        return events.getElementText();
    }

    /** An attribute of the element that has just started, or the empty text. */
    public String attribute(String name) {
        String value = events.getAttributeValue(null, name);
        return value == null ? "" : value;
    }

    /** The parser's reason, without the place that it puts first. A failure of the stream itself is thrown. */
    public static String reason(XMLStreamException failure) throws IOException {
        if (failure.getNestedException() instanceof IOException cause && !(cause instanceof Refusal)) {
            throw cause;
        }
        String message = String.valueOf(failure.getMessage());
        return message.substring(message.contains("Message: ") ? message.indexOf("Message: ") + 9 : 0);
    }
}

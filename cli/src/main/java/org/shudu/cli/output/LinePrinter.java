package org.shudu.cli.output;

import org.shudu.formats.Entry;

/** The format for scripts. */
final class LinePrinter extends Printer {
    private static final byte[] LINE_BREAK = {'\n'};

    private final Destination destination;
    private final boolean severalLines;

    LinePrinter(Destination destination, boolean severalLines) {
        this.destination = destination;
        this.severalLines = severalLines;
    }

    @Override
    void write(Entry entry, Reply reply, boolean first) {
        if (severalLines && first && record() > 1) {
            destination.write(LINE_BREAK);
        }
        reply.writeLine(destination);
        destination.write(LINE_BREAK);
    }
}

package org.shudu.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.shudu.formats.read.text.Characters;
import org.shudu.formats.read.text.Refusal;
import org.shudu.formats.read.xml.Xml;

/**
 * Goes through a workbook before the library does, which trusts it: it keeps all shared strings in memory, and makes
 * room for whatever column or string number a cell names.
 */
final class WorkbookCheck {
    private static final int MOST_UNPACKED = 128 << 20;
    private static final int MOST_PARTS = 2000;
    private static final int MOST_STRINGS = 1_000_000;
    private static final int MOST_SHARED_CHARACTERS = 48 << 20;
    private static final int MOST_COLUMNS = 16_384;

    private long unpacked;
    private long strings;
    private long sharedCharacters;

    private WorkbookCheck() {}

    static void check(byte[] workbook) throws IOException {
        WorkbookCheck check = new WorkbookCheck();
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(workbook))
                .get()) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw new Refusal(
                        "expected an xlsx workbook, found another zip archive; unpack it, or save it as xlsx or CSV");
            }
            int parts = 0;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                limit(++parts, MOST_PARTS, "2,000 parts");
                try (InputStream part = zip.getInputStream(entry)) {
                    check.part(new InputStreamReader(part, StandardCharsets.UTF_8));
                }
            }
        } catch (XMLStreamException malformed) {
            throw malformed.getNestedException() instanceof Refusal refusal
                    ? refusal
                    : new Refusal("the workbook cannot be read: " + Xml.reason(malformed));
        }
    }

    private static void limit(long amount, long most, String what) throws Refusal {
        if (amount > most) {
            throw new Refusal("the workbook has more than " + what + ", which is the limit; save it as CSV");
        }
    }

    private void part(Reader content) throws IOException, XMLStreamException {
        PushbackReader text = new PushbackReader(content) {
            @Override
            public int read(char[] characters, int from, int length) throws IOException {
                int count = super.read(characters, from, length);
                unpacked += count;
                limit(unpacked, MOST_UNPACKED, "128 MiB when unpacked");
                return count;
            }
        };
        int first = text.read();
        for (int skipped = 0; skipped < 64 && (first == '\uFEFF' || Character.isWhitespace(first)); skipped++) {
            first = text.read();
        }
        // Pictures and the like are never unpacked.
        if (first == '<') {
            text.unread(first);
            elements(new Xml(text));
        }
    }

    private void elements(Xml xml) throws IOException, XMLStreamException {
        boolean shared = xml.nextElement() && xml.events.getLocalName().equals("sst");
        boolean refers = false;
        int cells = 0;
        while (xml.nextElement()) {
            switch (xml.events.getLocalName()) {
                case "si" -> limit(++strings, MOST_STRINGS, "a million different texts");
                case "t" -> {
                    sharedCharacters += shared ? xml.text().length() : 0;
                    limit(sharedCharacters, MOST_SHARED_CHARACTERS, "48 MiB of text");
                }
                case "row" -> cells = 0;
                case "c" -> {
                    String address = xml.attribute("r");
                    int letters = address.length() - Characters.count(address, "0123456789$");
                    limit(letters > 3 ? Integer.MAX_VALUE : ++cells, MOST_COLUMNS, "16,384 columns");
                    refers = xml.attribute("t").equals("s");
                }
                case "v" -> {
                    String number = refers ? xml.text().strip() : "";
                    limit(number.length(), 6, "a million different texts");
                }
                default -> {}
            }
        }
    }
}

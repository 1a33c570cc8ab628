package org.shudu.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.codec.Codec;
import org.shudu.formats.read.syntax.Records;
import org.shudu.formats.read.text.Reading;
import org.shudu.formats.read.text.Refusal;

/** Gets from a file's bytes to its lines, by what its first four say: gzip, a workbook, UTF-16 or plain text. */
public final class Unpacking {
    private static final int MAGIC_LENGTH = 4;

    private Unpacking() {}

    /** The records of a stream. The codecs are asked for only if a line needs them. */
    public static Records open(InputStream stream, Reading reading, Supplier<List<Codec>> codecs) throws IOException {
        try {
            PushbackInputStream bytes = new PushbackInputStream(stream, MAGIC_LENGTH);
            String magic = magic(bytes);
            if (magic.startsWith("\037\213")) {
                reading.note("unpacking gzip");
                bytes = new PushbackInputStream(Gunzip.of(bytes), MAGIC_LENGTH);
                magic = magic(bytes);
            }
            refuseOtherFiles(magic);
            if (magic.equals("PK\003\004")) {
                return new Workbook(bytes, reading, codecs);
            } else if (reading.format == Format.XLSX) {
                throw new Refusal("expected an xlsx workbook, which is a zip archive, and found none");
            }
            String wide = wideEncoding(magic);
            if (wide != null) {
                reading.note("the text is " + wide);
            }
            return new TextReader(new ByteLines(wide == null ? bytes : Encodings.toUtf8(bytes, wide)), reading, codecs);
        } catch (Refusal refusal) {
            return Records.of(reading.bad(refusal.at(1)));
        }
    }

    private static String magic(PushbackInputStream bytes) throws IOException {
        byte[] first = new byte[MAGIC_LENGTH];
        int count = bytes.readNBytes(first, 0, MAGIC_LENGTH);
        bytes.unread(first, 0, count);
        return new String(first, 0, count, StandardCharsets.ISO_8859_1);
    }

    private static void refuseOtherFiles(String magic) throws Refusal {
        String advice = switch (magic) {
            case "\320\317\021\340" -> "an old or encrypted Office file; save it as xlsx or CSV";
            case "%PDF" -> "a PDF; copy the puzzles out of it as text";
            case "\211PNG", "GIF8", "\377\330\377\340", "\377\330\377\341" -> "a picture; type the puzzle as text";
            case "{\\rt" -> "rich text; save it as plain text";
            case "\3757zX", "7z\274\257", "(\265/\375", "BZh9", "Rar!" -> "an archive other than gzip; unpack it first";
            default -> null;
        };
        if (advice != null) {
            throw new Refusal("expected puzzles, found " + advice);
        }
    }

    /** Tells by the byte order mark, or else by where ASCII characters leave their zeros. */
    private static @Nullable String wideEncoding(String magic) {
        StringBuilder zeros = new StringBuilder();
        for (int index = 0; index < magic.length(); index++) {
            zeros.append(magic.charAt(index) == 0 ? '0' : '-');
        }
        if (magic.equals("\377\376\0\0") || magic.equals("\0\0\376\377")) {
            return "UTF-32";
        } else if (magic.startsWith("\377\376") || "-0-0".contentEquals(zeros)) {
            return "UTF-16LE";
        }
        return magic.startsWith("\376\377") || "0-0-".contentEquals(zeros) ? "UTF-16BE" : null;
    }
}

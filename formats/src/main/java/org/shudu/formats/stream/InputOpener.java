package org.shudu.formats.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.formats.Format;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.input.RecordStream;
import org.shudu.formats.input.UnreadableInputException;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.formats.output.FormatWriter;
import org.shudu.formats.text.LineSource;
import org.shudu.formats.text.TextRecords;
import org.shudu.formats.workbook.WorkbookRecords;

/** Gets from a file's bytes to its records, by what its first four say: gzip, a workbook, or text. */
public final class InputOpener {
    private static final int MAGIC_LENGTH = 4;
    private static final String WORKBOOK = "PK\003\004";

    private InputOpener() {}

    /** The records of a stream. Without an encoding, the bytes of its text decide. */
    public static RecordStream open(
            InputStream stream, ReadSession session, List<FormatWriter> formats, @Nullable Charset encoding)
            throws IOException {
        try {
            PushbackInputStream bytes = unpacked(stream, session);
            if (magic(bytes).equals(WORKBOOK)) {
                return new WorkbookRecords(bytes, session, formats);
            } else if (session.format == Format.XLSX) {
                throw new UnreadableInputException(FormatMessages.of("file.not-xlsx"));
            }
            return new TextRecords(decoded(bytes, session, encoding), session, formats);
        } catch (UnreadableInputException refusal) {
            session.markCutShort();
            return RecordStream.of(session.bad(refusal.at(1)));
        }
    }

    /** The lines of a stream, for a reader of something else than puzzles; or null if it is a workbook. */
    public static @Nullable LineSource lines(InputStream stream, ReadSession session, @Nullable Charset encoding)
            throws IOException {
        PushbackInputStream bytes = unpacked(stream, session);
        return magic(bytes).equals(WORKBOOK) ? null : decoded(bytes, session, encoding);
    }

    private static PushbackInputStream unpacked(InputStream stream, ReadSession session) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(stream, MAGIC_LENGTH);
        if (magic(bytes).startsWith("\037\213")) {
            session.note(FormatMessages.of("gzip.note"));
            bytes = new PushbackInputStream(BoundedGzipStream.of(bytes), MAGIC_LENGTH);
        }
        refuseOtherFiles(magic(bytes));
        return bytes;
    }

    private static LineSource decoded(PushbackInputStream bytes, ReadSession session, @Nullable Charset encoding)
            throws IOException {
        Charset charset = encoding != null
                ? encoding
                : TextDecoding.unicodeForm(magic(bytes).getBytes(StandardCharsets.ISO_8859_1));
        if (encoding == null && charset.equals(StandardCharsets.UTF_8)) {
            return new ByteLines(bytes);
        }
        session.note(FormatMessages.of("text.encoding", charset));
        return new ByteLines(new Utf8Transcoder(bytes, charset));
    }

    private static String magic(PushbackInputStream bytes) throws IOException {
        byte[] first = new byte[MAGIC_LENGTH];
        int count = bytes.readNBytes(first, 0, MAGIC_LENGTH);
        bytes.unread(first, 0, count);
        return new String(first, 0, count, StandardCharsets.ISO_8859_1);
    }

    private static void refuseOtherFiles(String magic) throws UnreadableInputException {
        String data = switch (magic) {
            case "PAR1" -> "Parquet";
            case "\223NUM" -> "NumPy";
            case "\211HDF" -> "HDF5";
            default -> null;
        };
        if (data != null) {
            throw new UnreadableInputException(FormatMessages.of("file.data", data));
        }
        String key = switch (magic) {
            case "\320\317\021\340" -> "file.old-office";
            case "%PDF" -> "file.pdf";
            case "\211PNG", "GIF8", "\377\330\377\340", "\377\330\377\341", "\377\330\377\333", "II*\0", "MM\0*" ->
                "file.picture";
            case "{\\rt" -> "file.rich-text";
            case "\3757zX", "7z\274\257", "(\265/\375", "BZh9", "Rar!" -> "file.archive";
            default -> null;
        };
        if (key != null) {
            throw new UnreadableInputException(FormatMessages.of(key));
        }
    }
}

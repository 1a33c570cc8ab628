package org.shudu.formats.read;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.shudu.formats.read.text.Refusal;

/** Unpacks gzip as a stream, and refuses what swells as no puzzle file does: one line repeated swells 300 times. */
final class Gunzip extends GZIPInputStream {
    private static final int MOST_TIMES = 500;
    private static final int ALLOWANCE = 1 << 20;

    private final Counted packed;
    private long unpacked;

    private Gunzip(Counted packed) throws IOException {
        super(packed, 4096);
        this.packed = packed;
    }

    static InputStream of(InputStream stream) throws IOException {
        try {
            return new Gunzip(new Counted(stream));
        } catch (ZipException | EOFException damage) {
            throw damaged();
        }
    }

    private static Refusal damaged() {
        return new Refusal("the gzip data is damaged or cut short");
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        if (unpacked > ALLOWANCE + MOST_TIMES * packed.count) {
            throw new Refusal("the gzip data swells more than " + MOST_TIMES + " times, which is the limit");
        }
        try {
            int count = super.read(bytes, from, length);
            unpacked += count;
            return count;
        } catch (ZipException | EOFException damage) {
            throw damaged();
        }
    }

    private static final class Counted extends FilterInputStream {
        private long count;

        Counted(InputStream stream) {
            super(stream);
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            int read = in.read(bytes, from, length);
            count += read;
            return read;
        }

        /** Java 17 looks for a further gzip member only if bytes are waiting, and so could drop one in a slow pipe. */
        @Override
        public int available() {
            return 1;
        }
    }
}

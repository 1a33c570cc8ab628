package org.shudu.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decodes text whose encoding nobody stated. A wrong guess can spoil a title, but makes no digit. */
final class Encodings {
    private static final char UNDECODABLE = '\uFFFD';

    private Encodings() {}

    /** One line: UTF-8 if it is valid as that; else GBK if it looks Chinese; else Windows' Latin-1. */
    static String decode(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        if (text.indexOf(UNDECODABLE) < 0 || text.getBytes(StandardCharsets.UTF_8).length == to - from) {
            return text;
        }
        if (looksChinese(bytes, from, to) && Charset.isSupported("GBK")) {
            return new String(bytes, from, to - from, Charset.forName("GBK"));
        }
        return new String(bytes, from, to - from, Charset.forName("windows-1252"));
    }

    /** Common Chinese characters are two high bytes. Latin accents mostly stand alone, and its middle dots repeat. */
    private static boolean looksChinese(byte[] bytes, int from, int to) {
        int balance = 0;
        for (int index = from; index < to; index++) {
            if (bytes[index] < 0) {
                int first = bytes[index] & 255;
                int second = ++index < to ? bytes[index] & 255 : 0;
                boolean latinSigns = first == second && (first == '·' || first == '×');
                balance += first > 0xA0 && second > 0xA0 && !latinSigns ? 1 : -1;
            }
        }
        return balance > 0;
    }

    /** A stream in this encoding, as UTF-8. */
    static InputStream toUtf8(InputStream stream, String encoding) {
        return new Recoded(new InputStreamReader(stream, Charset.forName(encoding)));
    }

    private static final class Recoded extends InputStream {
        private final Reader text;
        private final char[] characters = new char[8192];
        private ByteBuffer waiting = ByteBuffer.allocate(0);

        Recoded(Reader text) {
            this.text = text;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            if (!waiting.hasRemaining()) {
                // A decoder never parts the halves of a surrogate pair.
                int count = text.read(characters);
                if (count < 0) {
                    return -1;
                }
                waiting = ByteBuffer.wrap(new String(characters, 0, count).getBytes(StandardCharsets.UTF_8));
            }
            int count = Math.min(length, waiting.remaining());
            waiting.get(bytes, from, count);
            return count;
        }

        @Override
        public int available() throws IOException {
            return waiting.hasRemaining() || text.ready() ? 1 : 0;
        }
    }
}

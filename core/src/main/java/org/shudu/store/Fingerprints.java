package org.shudu.store;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A set of random numbers of 127 bits, which moves from memory to a temporary file when it has grown. The first bits of a
 * number name its page, so adding it takes one read and one write. When any page is full, each is split in two.
 */
public final class Fingerprints implements Closeable {
    private static final int PAGE = 4096;

    /** Two longs. The second is odd, unless the slot is free, as all after it then are. */
    private static final int SLOT = 2 * Long.BYTES;

    private final long mostMemory;
    private final Path folder;
    private int pageBits = 1;
    private Pages pages = new MemoryPages(2 * PAGE);

    /** A set that moves to a file in this folder before it takes more than so many bytes. */
    public Fingerprints(long mostMemory, Path folder) {
        this.mostMemory = mostMemory;
        this.folder = folder;
    }

    /** Returns whether the number is new. The last bit of its second half does not count. */
    public boolean add(long first, long second) throws IOException {
        long start = (first >>> (Long.SIZE - pageBits)) * PAGE;
        ByteBuffer page = pages.read(start);
        for (int at = 0; at < PAGE; at += SLOT) {
            long held = page.getLong(at + Long.BYTES);
            if (held == 0) {
                pages.write(
                        start + at,
                        ByteBuffer.allocate(SLOT)
                                .putLong(first)
                                .putLong(second | 1)
                                .flip());
                return true;
            } else if (held == (second | 1) && page.getLong(at) == first) {
                return false;
            }
        }
        split();
        return add(first, second);
    }

    private void split() throws IOException {
        long bytes = (long) PAGE << pageBits;
        Pages larger = 2 * bytes <= mostMemory ? new MemoryPages((int) (2 * bytes)) : new FilePages(folder);
        Pages spare = larger;
        try {
            for (long start = 0; start < bytes; start += PAGE) {
                larger.write(2 * start, halves(pages.read(start)));
            }
            spare = pages;
            pages = larger;
            pageBits++;
        } finally {
            spare.close();
        }
    }

    /** The two pages into which the next bit parts a page's numbers. */
    private ByteBuffer halves(ByteBuffer page) {
        ByteBuffer halves = ByteBuffer.allocate(2 * PAGE);
        int[] ends = {0, PAGE};
        for (int at = 0; at < PAGE && page.getLong(at + Long.BYTES) != 0; at += SLOT) {
            int half = page.getLong(at) << pageBits < 0 ? 1 : 0;
            halves.put(ends[half], page, at, SLOT);
            ends[half] += SLOT;
        }
        return halves;
    }

    @Override
    public void close() throws IOException {
        pages.close();
    }

    private interface Pages extends Closeable {
        /** The page that starts at this byte. It holds until the next call. */
        ByteBuffer read(long start) throws IOException;

        void write(long start, ByteBuffer bytes) throws IOException;
    }

    private static final class MemoryPages implements Pages {
        private final ByteBuffer all;

        MemoryPages(int bytes) {
            all = ByteBuffer.allocate(bytes);
        }

        @Override
        public ByteBuffer read(long start) {
            return all.slice((int) start, PAGE);
        }

        @Override
        public void write(long start, ByteBuffer bytes) {
            all.put((int) start, bytes, 0, bytes.limit());
        }

        @Override
        public void close() {}
    }

    /** The file is not mapped, since a full disk would then be no {@link IOException}. */
    private static final class FilePages implements Pages {
        private final ByteBuffer page = ByteBuffer.allocateDirect(PAGE);
        private final FileChannel file;

        FilePages(Path folder) throws IOException {
            // The system itself frees a file that was opened so, even if the process is killed.
            file = FileChannel.open(
                    Files.createTempFile(folder, "shudu-", ".forms"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }

        @Override
        public ByteBuffer read(long start) throws IOException {
            for (page.clear(); page.hasRemaining(); ) {
                if (file.read(page, start + page.position()) < 0) {
                    throw new EOFException();
                }
            }
            return page;
        }

        @Override
        public void write(long start, ByteBuffer bytes) throws IOException {
            while (bytes.hasRemaining()) {
                file.write(bytes, start + bytes.position());
            }
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}

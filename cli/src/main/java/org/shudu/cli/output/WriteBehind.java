package org.shudu.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Passes large writes to a thread of its own, since the system takes as long to store a list as we take to spell it. A
 * failure comes out of a later call, and at the latest out of {@link #close}.
 */
final class WriteBehind extends OutputStream {
    private static final int LARGE = 1 << 17;

    private final OutputStream stream;
    private byte[] copy = {};
    private @Nullable ExecutorService writer;
    private @Nullable CompletableFuture<?> pending;

    WriteBehind(OutputStream stream) {
        this.stream = stream;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        await();
        if (length < LARGE) {
            stream.write(bytes, from, length);
            return;
        }
        copy = copy.length < length ? new byte[length] : copy;
        System.arraycopy(bytes, from, copy, 0, length);
        writer = writer == null ? Executors.newSingleThreadExecutor() : writer;
        pending = CompletableFuture.runAsync(() -> writeCopy(length), writer);
    }

    private void writeCopy(int length) {
        try {
            stream.write(copy, 0, length);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void await() throws IOException {
        try {
            if (pending != null) {
                pending.join();
            }
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UncheckedIOException unchecked) {
                throw unchecked.getCause();
            }
            throw failure;
        } finally {
            pending = null;
        }
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            await();
        } finally {
            if (writer != null) {
                writer.shutdown();
            }
        }
    }
}

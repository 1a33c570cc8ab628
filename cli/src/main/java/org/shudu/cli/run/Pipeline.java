package org.shudu.cli.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.formats.Entry;

/**
 * Streams records through all cores, in order and in bounded memory. One thread reads them into chunks. A worker puts each
 * chunk through a quick pass, and the puzzles which that leaves are shared among all workers singly, earliest first. So
 * easy puzzles fill the vector lanes, and hard ones spread out whatever came before. The caller takes each record as soon
 * as it and those before it are answered.
 *
 * @param <T> what the workers find out about one puzzle
 */
public final class Pipeline<T> implements AutoCloseable {
    /** What the workers do. */
    public interface Work<T> {
        /** Returns a result for each puzzle that takes no time to speak of, and null for each of the others. */
        default List<@Nullable T> quickPass(List<Puzzle> puzzles) {
            return Collections.nCopies(puzzles.size(), null);
        }

        /** Does the quick pass, for work that also needs what a record says beside its puzzle. */
        default List<@Nullable T> quickPassOfRecords(List<Entry.Good> records) {
            return quickPass(puzzlesOf(records));
        }

        /** Returns how many puzzles the quick pass needs to work well, however long they take. */
        default int shortestChunk() {
            return 1;
        }

        /** Returns the result for a puzzle that the quick pass left. The first has no other to wait behind. */
        T answer(Puzzle puzzle, boolean isFirst);

        /** Returns roughly how much memory a result takes, if that may be much. */
        default long bytes(T result) {
            return 0;
        }
    }

    /** Takes the records, in order. */
    public interface RecordReceiver<T> {
        /** Takes what {@link Inputs.Sink#accept} did, and the result if the record is good. */
        void accept(@Nullable Entry entry, List<String> warnings, @Nullable T result);
    }

    /** A chunk grows until its quick pass takes this long, or it has about four thousand 9x9 puzzles. */
    private static final long CHUNK_NANOS = 50_000_000;

    private static final long CHUNK_BYTES = 1 << 20;

    /** A slow input comes in small chunks, and workers look through them all. */
    private static final int MOST_CHUNKS = 256;

    /** How often the caller looks for single results. Waking it for each would cost more than many of them do. */
    private static final long POLL_MILLIS = 20;

    private final Work<T> work;
    private final int threads;
    private final long mostRecordBytes;
    private final long mostResultBytes;
    private volatile int chunkSize = 1;

    // These are guarded by this pipeline's monitor, as are the chunks.
    private final List<Thread> started = new ArrayList<>();
    private final Deque<Chunk> chunks = new ArrayDeque<>();
    private int unstarted;
    private long recordBytes;
    private long resultBytes;
    private boolean hasPassed;
    private boolean isRead;
    private boolean isClosed;
    private @Nullable Throwable failure;

    /** Starts to read, by giving a sink to the source on a thread of its own. */
    public Pipeline(Consumer<Inputs.Sink> source, int threads, Work<T> work) {
        this.work = work;
        this.threads = threads;
        mostResultBytes = Math.min(Runtime.getRuntime().maxMemory() / 8, 64 * CHUNK_BYTES);
        mostRecordBytes = Math.min(mostResultBytes, 2L * threads * CHUNK_BYTES);
        start(new ChunkReader(source), "shudu-reader");
    }

    static List<Puzzle> puzzlesOf(List<Entry.Good> records) {
        List<Puzzle> puzzles = new ArrayList<>(records.size());
        for (Entry.Good record : records) {
            puzzles.add(record.puzzle());
        }
        return puzzles;
    }

    private synchronized void start(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        started.add(thread);
    }

    /**
     * Passes on the next records that are ready, which may be none, and returns false after the last. What the source or the
     * work threw comes out here, after the records that were ready before it.
     */
    public boolean passNext(RecordReceiver<T> receiver) {
        Chunk chunk = awaitReady();
        if (chunk != null) {
            chunk.pass(receiver);
            return true;
        }
        synchronized (this) {
            if (!isOver()) {
                return true;
            } else if (failure instanceof Error error) {
                throw error;
            } else if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            return false;
        }
    }

    /** Passes on every record, and runs something after each lot of them and while it waits. */
    public void passAll(RecordReceiver<T> receiver, Runnable between) {
        while (passNext(receiver)) {
            between.run();
        }
    }

    private boolean isOver() {
        return isClosed || (isRead && chunks.isEmpty());
    }

    private synchronized @Nullable Chunk awaitReady() {
        if (!hasReady() && !isOver()) {
            await(POLL_MILLIS);
        }
        return hasReady() ? chunks.element() : null;
    }

    private boolean hasReady() {
        return !chunks.isEmpty() && chunks.element().advance();
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller tests its condition again, in a loop of its own or of its caller.
    private void await(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private synchronized void add(Chunk chunk) {
        while (!chunks.isEmpty() && isFull(chunk.bytes)) {
            await(0);
        }
        unstarted += chunk.puzzles.isEmpty() ? 0 : 1;
        chunks.add(chunk);
        recordBytes += chunk.bytes;
        // Two workers in the first pass would each link the same code, which takes longer than the pass.
        hire(hasPassed || started.size() <= 1 ? 1 : 0);
    }

    /** Few chunks wait for their quick pass, so that their size soon follows its speed. */
    private boolean isFull(long bytes) {
        return unstarted >= threads
                || chunks.size() == MOST_CHUNKS
                || recordBytes + bytes > mostRecordBytes
                || resultBytes > mostResultBytes;
    }

    /** Tells the workers of new jobs. Threads start only as they are needed, since most runs have one puzzle. */
    private void hire(int jobs) {
        for (int job = 0; job < jobs && started.size() <= threads && !isClosed; job++) {
            start(this::doJobs, "shudu-worker");
        }
        notifyAll();
    }

    private void doJobs() {
        try {
            while (true) {
                nextJob().run();
            }
        } catch (RuntimeException | Error thrown) {
            closeFor(thrown);
        }
    }

    private synchronized Runnable nextJob() {
        for (boolean hasJustFinished = true; !isClosed; hasJustFinished = false) {
            for (Chunk chunk : chunks) {
                Runnable job = chunk.nextJob();
                if (job != null) {
                    return job;
                }
            }
            if (hasJustFinished) {
                notifyAll(); // Only the caller can make room for more.
            }
            await(0);
        }
        throw new CancellationException();
    }

    private synchronized void closeFor(Throwable thrown) {
        failure = isClosed ? failure : thrown;
        isClosed = true;
        notifyAll();
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        for (Thread thread : started) {
            thread.interrupt();
        }
    }

    /** Records that were read together. Its puzzles are those of the good ones, and have indexes of their own. */
    private final class Chunk {
        private final List<@Nullable Entry> entries = new ArrayList<>(chunkSize);
        private final List<Entry.Good> puzzles = new ArrayList<>(chunkSize);
        private final Map<Integer, List<String>> warnings = new HashMap<>();
        private final Deque<Integer> leftByQuickPass = new ArrayDeque<>();
        private final Map<Integer, Long> singleBytes = new HashMap<>();
        private List<@Nullable T> results = List.of();
        private long bytes;
        private long quickBytes;
        private boolean isFirst;
        private boolean isStarted;

        private int readyPuzzles;
        private int passedPuzzles;
        private int passedEntries;

        @Nullable
        Runnable nextJob() {
            if (!isStarted && !puzzles.isEmpty()) {
                isStarted = true;
                unstarted--;
                Pipeline.this.notifyAll();
                return this::quickPass;
            }
            Integer index = leftByQuickPass.peek();
            if (index == null || (resultBytes > mostResultBytes && (this != chunks.peek() || index != passedPuzzles))) {
                return null;
            }
            leftByQuickPass.remove();
            return () -> answer(index);
        }

        private void quickPass() {
            long start = System.nanoTime();
            List<@Nullable T> found = new ArrayList<>(work.quickPassOfRecords(puzzles));
            long fitting = puzzles.size() * CHUNK_NANOS / Math.max(System.nanoTime() - start, 1);
            chunkSize = (int) Math.max(work.shortestChunk(), Math.min(fitting, 8L * puzzles.size()));
            int firstLeft = found.indexOf(null);
            long held = 0;
            for (T result : found) {
                held += result == null ? 0 : work.bytes(result);
            }
            synchronized (Pipeline.this) {
                results = found;
                quickBytes = held;
                resultBytes += held;

                readyPuzzles = firstLeft >= 0 ? firstLeft : found.size();
                for (int index = readyPuzzles; index < found.size(); index++) {
                    if (found.get(index) == null) {
                        leftByQuickPass.add(index);
                    }
                }
                hire(leftByQuickPass.size() - 1 + (hasPassed ? 0 : unstarted));
                hasPassed = true;
            }
        }

        private void answer(int index) {
            T result = work.answer(puzzles.get(index).puzzle(), isFirst);
            synchronized (Pipeline.this) {
                results.set(index, result);
                singleBytes.put(index, work.bytes(result));
                resultBytes += work.bytes(result);
            }
        }

        /** Notes which puzzles are ready, and returns whether there is a record to pass on. */
        boolean advance() {
            while (readyPuzzles < results.size() && results.get(readyPuzzles) != null) {
                readyPuzzles++;
            }
            return readyPuzzles > passedPuzzles || !(entries.get(passedEntries) instanceof Entry.Good);
        }

        /** The receiver may take long, so it runs outside the monitor. */
        void pass(RecordReceiver<T> receiver) {
            List<@Nullable T> ready;
            synchronized (Pipeline.this) {
                ready = new ArrayList<>(results.subList(passedPuzzles, readyPuzzles));
            }
            int next = 0;
            for (; passedEntries < entries.size(); passedEntries++) {
                Entry entry = entries.get(passedEntries);
                if (entry instanceof Entry.Good && next == ready.size()) {
                    break;
                }
                List<String> warned = warnings.isEmpty() ? List.of() : warnings.getOrDefault(passedEntries, List.of());
                receiver.accept(entry, warned, entry instanceof Entry.Good ? ready.get(next++) : null);
            }
            release(next);
        }

        private void release(int passed) {
            synchronized (Pipeline.this) {
                for (int index = passedPuzzles; !singleBytes.isEmpty() && index < passedPuzzles + passed; index++) {
                    results.set(index, null);
                    resultBytes -= Objects.requireNonNullElse(singleBytes.remove(index), 0L);
                }
                passedPuzzles += passed;
                if (passedEntries == entries.size()) {
                    recordBytes -= chunks.remove().bytes;
                    resultBytes -= quickBytes;
                }
                Pipeline.this.notifyAll();
            }
        }
    }

    /** The reading thread's work. */
    private final class ChunkReader implements Inputs.Sink, Runnable {
        private final Consumer<Inputs.Sink> source;
        private Chunk chunk = new Chunk();
        private boolean hasPuzzle;

        ChunkReader(Consumer<Inputs.Sink> source) {
            this.source = source;
        }

        @Override
        public void run() {
            Throwable thrown = null;
            try {
                try {
                    source.accept(this);
                } finally {
                    pause();
                }
            } catch (RuntimeException | Error stopped) {
                thrown = stopped;
            }
            synchronized (Pipeline.this) {
                failure = isClosed ? failure : thrown;
                isRead = true;
                Pipeline.this.notifyAll();
            }
        }

        @Override
        public void accept(@Nullable Entry entry, List<String> warnings) {
            if (!warnings.isEmpty()) {
                chunk.warnings.put(chunk.entries.size(), warnings);
            }
            chunk.entries.add(entry);
            chunk.bytes += RecordSize.bytes(entry, warnings);
            if (entry instanceof Entry.Good good) {
                chunk.puzzles.add(good);
            }
            if (chunk.puzzles.size() >= chunkSize || chunk.bytes >= CHUNK_BYTES) {
                pause();
            }
        }

        @Override
        public void pause() {
            if (!chunk.entries.isEmpty()) {
                Chunk full = chunk;

                full.isFirst = !hasPuzzle; // Chunks start with one puzzle each.
                hasPuzzle |= !full.puzzles.isEmpty();
                chunk = new Chunk();
                add(full);
            }
        }
    }
}

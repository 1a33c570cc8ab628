package org.shudu;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.shudu.store.Fingerprints;

/**
 * A set of puzzles in which all disguises of a puzzle count as one. It removes duplicates from a stream, and keeps a test
 * set apart if that is added first.
 *
 * <p>It holds 127 bits of the SHA-256 of each {@linkplain Shudu#canonical canonical form}. Among a billion forms, the chance
 * that two are taken for one is below 1e-20. Past 64 MiB, or an eighth of the heap, it moves to a temporary file, which
 * is gone once the set is closed or the process ends. A set is for one thread.
 */
public final class CanonicalSet implements AutoCloseable {
    private static final long MOST_MEMORY = 64 << 20;

    private final Shudu shudu = Shudu.create();
    private final MessageDigest sha = sha256();
    private final Fingerprints hashes;
    private long size;

    /** Makes an empty set, whose file would be in {@code java.io.tmpdir}. */
    public CanonicalSet() {
        this(Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** Makes an empty set, whose file would be in this folder. */
    public CanonicalSet(Path folder) {
        hashes = new Fingerprints(Math.min(MOST_MEMORY, Runtime.getRuntime().maxMemory() / 8), folder);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /**
     * Adds a puzzle, and returns whether it is new: neither it nor a disguise of it was added before.
     *
     * @throws IllegalArgumentException if it has no canonical form
     * @throws UncheckedIOException if the file cannot be written, as on a full disk; the set is then as it was
     */
    public boolean add(Puzzle puzzle) {
        return addForm(shudu.canonical(puzzle));
    }

    /** Does the same for what {@link Shudu#canonical} has returned, so that other threads can do that slower part. */
    public boolean addForm(Puzzle form) {
        ByteBuffer hash =
                ByteBuffer.wrap(sha.digest((form.shape() + " " + form.givens()).getBytes(StandardCharsets.UTF_8)));
        try {
            boolean isNew = hashes.add(hash.getLong(), hash.getLong());
            size += isNew ? 1 : 0;
            return isNew;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the number of different forms. */
    public long size() {
        return size;
    }

    /** Removes the set's file, if it has one. Nothing may be added afterwards. */
    @Override
    public void close() {
        try {
            hashes.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

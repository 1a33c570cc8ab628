package org.shudu;

import org.jspecify.annotations.Nullable;
import org.shudu.engine.Meter;
import org.shudu.engine.kernel.Batch;

/** A question that can be put to one puzzle, or through {@link Batches} to many. */
interface Question<T> {
    /** Asks it of a kernel. */
    Batch toBatch(byte[][] grids);

    /** Reads the kernel's answer, or returns null if that does not settle the question. */
    @Nullable
    T fromBatch(Puzzle puzzle, Batch batch, int grid);

    /** Answers on this thread alone, or returns null if the puzzle deserves all the threads. */
    @Nullable
    T answerBeside(Puzzle puzzle, Meter meter);

    /** Answers with all the threads there are. */
    T answer(Puzzle puzzle, Meter meter);

    /** The answer for a puzzle that was never reached. */
    T stopped(Stop reason);
}

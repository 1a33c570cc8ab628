package org.shudu.engine.kernel;

import static org.shudu.engine.kernel.BandWords.WORDS;
import static org.shudu.engine.kernel.Sweep.LANES;

import org.shudu.engine.Meter;

/**
 * Runs a depth-first search in each of 32 lanes. The {@link Sweep} advances them all at once; between sweeps, the lanes
 * that are stuck guess, those that are dead or solved backtrack, and those that have finished take the next grid.
 */
final class LaneKernel {
    private static final int SWEEPS_PER_CHECK = 1024;

    private final Sweep sweep;
    private final int[] words = new int[Sweep.LENGTH];

    /** The other side of each guess in force, by depth and then lane. A guess fixes a cell, so 81 deep is enough. */
    private final int[] saved = new int[BandWords.CELLS * LANES * WORDS];

    private final int[] depth = new int[LANES];
    private final int[] guesses = new int[LANES];
    private final int[] gridOf = new int[LANES];
    private int nextGrid;

    /** A bit for each lane that holds a grid. */
    private int busy;

    LaneKernel(Sweep sweep) {
        this.sweep = sweep;
    }

    /** Answers every grid of the batch. */
    void run(Batch batch, Meter meter) {
        nextGrid = 0;
        busy = -1;
        load(batch, -1);
        while (busy != 0) {
            meter.check();
            for (int round = 0; round < SWEEPS_PER_CHECK && busy != 0; round++) {
                sweep.run(words);
                serve(batch);
            }
        }
    }

    private void serve(Batch batch) {
        int dead = words[Sweep.DEAD] & busy;
        int solved = words[Sweep.SOLVED] & busy & ~dead;
        int stuck = words[Sweep.STUCK] & busy & ~dead & ~solved;
        for (int lanes = solved; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            if (!batch.record(gridOf[lane], words, lane, LANES)) {
                depth[lane] = 0;
            }
        }
        for (int lanes = stuck; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            if (++guesses[lane] > Batch.MOST_GUESSES) {
                batch.counts[gridOf[lane]] = Batch.UNFINISHED;
                depth[lane] = 0;
                dead |= 1 << lane;
            } else {
                guess(lane);
            }
        }
        load(batch, backtrack(dead | solved));
    }

    /** Puts a cell's lowest candidate in it, and saves the state without that candidate. */
    private void guess(int lane) {
        int cell = BandWords.bestGuess(
                BandWords.upper(words[Sweep.OPEN + lane], words[Sweep.OPEN + LANES + lane]),
                words[Sweep.OPEN + 2 * LANES + lane],
                BandWords.upper(words[Sweep.PAIRS + lane], words[Sweep.PAIRS + LANES + lane]),
                words[Sweep.PAIRS + 2 * LANES + lane]);
        if (cell < 0) {
            // Only naked singles are left: the next sweep finds the lane solved or dead.
            return;
        }
        int other = (depth[lane]++ * LANES + lane) * WORDS;
        for (int word = 0; word < WORDS; word++) {
            saved[other + word] = words[word * LANES + lane];
        }
        int band = cell >> 5;
        int bit = 1 << (cell & 31);
        int digits = BandWords.digitsAt(words, lane, LANES, band, cell & 31);
        saved[other + Integer.numberOfTrailingZeros(digits) * 3 + band] &= ~bit;
        for (int rest = digits & (digits - 1); rest != 0; rest &= rest - 1) {
            words[(Integer.numberOfTrailingZeros(rest) * 3 + band) * LANES + lane] &= ~bit;
        }
        words[Sweep.GUESSING + lane] = -1;
    }

    /** Takes the other side of each lane's last guess, and returns the lanes that had none. */
    private int backtrack(int lanes) {
        int finished = 0;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            if (depth[lane] == 0) {
                finished |= 1 << lane;
                continue;
            }
            int other = (--depth[lane] * LANES + lane) * WORDS;
            for (int word = 0; word < WORDS; word++) {
                words[word * LANES + lane] = saved[other + word];
            }
        }
        return finished;
    }

    private void load(Batch batch, int lanes) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            if (nextGrid == batch.grids.length) {
                busy &= ~rest;
                return;
            }
            BandWords.fromGivens(batch.grids[nextGrid], words, lane, LANES);
            gridOf[lane] = nextGrid++;
            depth[lane] = 0;
            guesses[lane] = 0;
            words[Sweep.GUESSING + lane] = 0;
        }
    }
}

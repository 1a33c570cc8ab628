package org.shudu.engine.kernel;

import static org.shudu.engine.kernel.Planes.CELLS;
import static org.shudu.engine.kernel.Planes.GRIDS;
import static org.shudu.engine.kernel.Planes.GRID_LONGS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A lane's grid in {@link Planes#GRIDS}, while those are turned. A long holds sixteen cells: eight in the low halves of its
 * bytes and the next eight in the high halves. The last long holds the last cell.
 */
final class PackedGrids {
    private static final long LOW_HALVES = 0x0F0F0F0F0F0F0F0FL;
    private static final int LAST = GRID_LONGS - 1;

    private PackedGrids() {}

    static void write(Planes planes, int lane, byte[] grid) {
        ByteBuffer cells = ByteBuffer.wrap(grid).order(ByteOrder.LITTLE_ENDIAN);
        int plane = GRIDS + lane % Long.SIZE;
        int word = lane / Long.SIZE;
        for (int part = 0; part < LAST; part++) {
            planes.set(plane + part * Long.SIZE, word, cells.getLong(16 * part) | cells.getLong(16 * part + 8) << 4);
        }
        planes.set(plane + LAST * Long.SIZE, word, grid[CELLS - 1]);
    }

    static byte[] read(Planes planes, int lane) {
        byte[] grid = new byte[CELLS];
        ByteBuffer cells = ByteBuffer.wrap(grid).order(ByteOrder.LITTLE_ENDIAN);
        int plane = GRIDS + lane % Long.SIZE;
        int word = lane / Long.SIZE;
        for (int part = 0; part < LAST; part++) {
            long packed = planes.get(plane + part * Long.SIZE, word);
            cells.putLong(16 * part, packed & LOW_HALVES);
            cells.putLong(16 * part + 8, (packed >>> 4) & LOW_HALVES);
        }
        grid[CELLS - 1] = (byte) (planes.get(plane + LAST * Long.SIZE, word) & 15);
        return grid;
    }
}

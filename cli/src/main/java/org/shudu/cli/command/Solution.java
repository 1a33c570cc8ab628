package org.shudu.cli.command;

import java.util.Map;
import org.shudu.Grid;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Reply;
import org.shudu.formats.Pictures;

/** A reply that is one solution among several. */
record Solution(Grid grid) implements Reply {
    @Override
    public String status() {
        return "solution";
    }

    @Override
    public String line() {
        return grid.toString();
    }

    @Override
    public void writeLine(Destination destination) {
        destination.write(grid);
    }

    @Override
    public String prose() {
        return Pictures.of(grid);
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("solution", grid.toString());
    }
}

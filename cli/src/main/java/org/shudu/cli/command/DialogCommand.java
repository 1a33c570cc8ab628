package org.shudu.cli.command;

import java.io.IOException;
import java.util.List;
import org.shudu.Clash;
import org.shudu.Engine;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shudu;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Exit;
import org.shudu.cli.run.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code shudu dialog}: the classroom exercise, answered by the plain depth-first search. */
@Command(
        header = "The classroom exercise: type a 4x4 grid, see every solution.",
        description = "Reads 16 numbers separated by white space, with 0 for a blank.",
        footer = {"  shudu dialog", "  echo 1 0 0 0  0 0 2 0  0 3 0 0  0 0 0 4 | shudu dialog --lang en"})
public final class DialogCommand implements Subcommand {
    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "zh (default) or en.")
    private DialogLanguage language = DialogLanguage.ZH;

    @Override
    public Exit run(Console console) {
        try (Destination out = Destination.standardOutput(console)) {
            out.write(language.prompt + "\n");
            out.flush();
            DialogInput input = new DialogInput(console.in(), language);
            Puzzle puzzle = Puzzle.of(input.readGrid());
            for (Clash clash : puzzle.clashes()) {
                console.say(language.clash.formatted(clash.first(), clash.second(), clash.digit()));
            }
            List<Grid> solutions =
                    Shudu.create().withEngine(Engine.PLAIN).solutions(puzzle).toList();
            out.write(language.solutions + "\n");
            solutions.forEach(solution -> out.write(rows(solution) + "----------\n"));
            out.write(language.count + solutions.size() + "\n" + language.goodbye);
            out.flush();
            input.awaitAnyCharacter();
            return Exit.OK;
        } catch (IOException failure) {
            throw Abort.because(Exit.FAILURE, "cannot read standard input", failure);
        }
    }

    private static String rows(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int row = 1; row <= DialogInput.SIZE; row++) {
            for (int column = 1; column <= DialogInput.SIZE; column++) {
                text.append(' ').append(grid.get(row, column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}

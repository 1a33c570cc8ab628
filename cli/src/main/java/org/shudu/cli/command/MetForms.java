package org.shudu.cli.command;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.shudu.CanonicalSet;
import org.shudu.Puzzle;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Exit;

/** The canonical forms that a run has met. If they outgrow memory, they go to a file that ends with the process. */
final class MetForms {
    private final Path folder;
    private final CanonicalSet forms;

    /** Java does not heed TMPDIR by itself, though other commands do. */
    MetForms() {
        String named = Objects.requireNonNullElse(System.getenv("TMPDIR"), "");
        folder = Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
        forms = new CanonicalSet(folder);
    }

    /** Returns whether the form is new. */
    boolean add(Puzzle form) {
        try {
            return forms.addForm(form);
        } catch (UncheckedIOException failure) {
            throw Abort.because(
                    Exit.FAILURE,
                    CliMessages.of("write.forms", forms.size(), folder),
                    Objects.requireNonNull(failure.getCause()));
        }
    }
}

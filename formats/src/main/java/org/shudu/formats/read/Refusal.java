package org.shudu.formats.read;

import java.io.IOException;

/** Content that cannot be read any further: damaged, binary or past a limit. It becomes the input's last record. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1L;

    Refusal(String problem) {
        super(problem);
    }
}

package org.shudu.cli.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WriteBehindTest {
    @Test
    void largeAndSmallWritesArriveInOrder() throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ByteArrayOutputStream delayed = new ByteArrayOutputStream();
        byte[] bytes = new byte[300_000];
        try (OutputStream stream = new WriteBehind(delayed)) {
            for (int round = 0; round < 30; round++) {
                random.nextBytes(bytes);
                int from = random.nextInt(bytes.length);
                plain.write(bytes, from, bytes.length - from);
                stream.write(bytes, from, bytes.length - from);
            }
        }
        assertThat(delayed.toByteArray()).isEqualTo(plain.toByteArray());
    }

    @Test
    void aFailureOfTheLastWriteComesOutOfClose() throws IOException {
        OutputStream stream = new WriteBehind(new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        });
        stream.write(new byte[1 << 18]);
        assertThatIOException().isThrownBy(stream::close).withMessage("No space left on device");
    }
}

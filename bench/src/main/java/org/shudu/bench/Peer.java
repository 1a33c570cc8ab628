package org.shudu.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Any program to measure: a shell command in which <code>{}</code> stands for the puzzle file. */
record Peer(String command) {
    /** Runs it with its output discarded, and returns the seconds from start to exit. */
    double time(Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        finish(builder(file).redirectOutput(Redirect.DISCARD).start());
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs a program that times itself, and returns what it printed. */
    List<String> report(Path file) throws IOException, InterruptedException {
        Process process = builder(file).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        finish(process);
        return output.lines().toList();
    }

    private ProcessBuilder builder(Path file) {
        // The name goes in as an argument, so that the shell never reads it as a command.
        return new ProcessBuilder("sh", "-c", command.replace("{}", "\"$1\""), "sh", file.toString())
                .redirectError(Redirect.DISCARD);
    }

    private void finish(Process process) throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            throw new IOException("status " + process.exitValue() + " from: " + command);
        }
    }
}

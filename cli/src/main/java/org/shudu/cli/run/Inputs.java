package org.shudu.cli.run;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.answers.OptionValues;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.Exit;
import org.shudu.formats.Entry;
import org.shudu.formats.PuzzleReader;
import org.shudu.formats.ReadOptions;
import org.shudu.formats.Source;

/** The records of all the inputs of a run, in order. */
public final class Inputs {
    /** Receives the records. */
    public interface Sink {
        /** Takes the next record and the warnings about it; or null, and warnings that follow the last record of an input. */
        void accept(@Nullable Entry entry, List<String> warnings);

        /** Says that the next may be long in coming, as when a person or another program waits for an answer first. */
        default void pause() {}
    }

    /** Reads one input. */
    public interface Reader {
        /** Reads the stream, which messages call by this name. */
        void read(InputStream stream, String name, ReadOptions options) throws IOException;
    }

    private static final String STANDARD_INPUT = "/dev/stdin";

    /** What links, JSON and pasted grids have, and file names do not. */
    private static final List<String> SIGNS_OF_TEXT = List.of(
            "://",
            "puzzles.com/",
            "sudokupad.",
            "thecryptic.com/",
            "sudokumaker.app/",
            "github.io/",
            "::k:",
            "N4Ig",
            "{\"",
            "[[",
            "\n");

    private static final String ISS_STRING = "\\.(~|[A-Z][A-Za-z]+(~|\\.[A-Z~]|$))[^/]*";

    private final Console console;
    private final @Nullable Puzzle empty;
    private final List<String> arguments;
    private ReadOptions options;
    private final @Nullable Charset encoding;
    private final List<String> rules;
    private final List<Path> files = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private boolean hasEnglishNames;
    private long totalBytes;
    private boolean sizeIsKnown = true;
    private long bytesRead;
    private long recordsRead;
    private volatile double shareOfEachRecord;

    /** The last input that was cut short, or in which no record was good. */
    private @Nullable String broken;

    Inputs(
            Console console,
            @Nullable Puzzle empty,
            List<String> arguments,
            ReadOptions options,
            @Nullable Charset encoding,
            List<String> rules) {
        this.console = console;
        this.hasEnglishNames = console.locale().getLanguage().equals("en");
        this.rules = rules;
        this.empty = empty;
        this.arguments = arguments;
        this.options = options.withWarnings(warnings::add);
        this.encoding = encoding;
        for (String argument : arguments) {
            File file = new File(argument.equals("-") ? STANDARD_INPUT : argument);
            if (argument.equals("-") || file.exists()) {
                addFile(file);
            } else if (looksTyped(argument)) {
                totalBytes += argument.length();
            } else {
                throw Abort.usage("read.missing", argument);
            }
        }
    }

    private void addFile(File file) {
        if (file.isDirectory()) {
            throw Abort.usage("read.folder", file);
        }
        files.add(file.toPath());
        totalBytes += file.length();
        sizeIsKnown &= file.isFile();
    }

    /** Tells a mistyped puzzle, which deserves its column and cause, from a mistyped file name. */
    public static boolean looksTyped(String argument) {
        int cells = 0;
        for (int index = 0; index < argument.length(); index++) {
            char symbol = argument.charAt(index);
            cells += ".-_*?x·".indexOf(symbol) >= 0 || Character.isDigit(symbol) || Character.isUpperCase(symbol)
                    ? 1
                    : 0;
        }
        for (String sign : SIGNS_OF_TEXT) {
            if (argument.contains(sign)) {
                return true;
            }
        }
        boolean longWord = argument.length() >= 81 && !argument.contains("/");

        return longWord
                || (cells >= 12 && cells * 3 >= argument.length() && !hasExtension(argument))
                || argument.matches(ISS_STRING);
    }

    private static boolean hasExtension(String name) {
        String ending = name.substring(name.lastIndexOf('.') + 1);
        boolean letters = ending.length() >= 2 && ending.length() <= 10 && !ending.startsWith("xx");
        for (int index = 0; index < ending.length(); index++) {
            letters &= ending.charAt(index) >= 'a' && ending.charAt(index) <= 'z';
        }
        return letters;
    }

    /** The files that will be read. */
    public List<Path> files() {
        return files;
    }

    /** Whether a person is typing the input, whom a progress bar would disturb. */
    boolean isTyped() {
        return arguments.contains("-") && console.inputIsTerminal();
    }

    /** The share of the input that so many records are, or 0 if its size is unknown. */
    double fraction(long records) {
        return records * shareOfEachRecord;
    }

    /** Declares the output whole, once all is read. What came of a broken input never replaces a file's content. */
    public void commit(Destination destination) {
        Path threatened = broken == null ? null : destination.fileToReplace();
        if (threatened != null) {
            throw Abort.usage("write.kept", threatened, String.valueOf(broken));
        }
        destination.commit();
    }

    /** The console of the run. */
    public Console console() {
        return console;
    }

    /** How the inputs are read. */
    public ReadOptions options() {
        return options;
    }

    /** Changes that, before any is read. */
    public void setOptions(ReadOptions changed) {
        options = changed.withWarnings(warnings::add);
    }

    /** Keeps to {@code stdin} and {@code argument 1} in any language, for a run whose results have them as a field. */
    void keepEnglishNames() {
        hasEnglishNames = true;
    }

    /** Other inputs of the same run, which are read in the same way, and which its output must spare too. */
    public Inputs beside(List<String> others) {
        if (others.contains("-") && arguments.contains("-")) {
            throw Abort.usage("read.twice");
        }
        Inputs inputs = new Inputs(console, null, others, options.withColumnsKept(false), encoding, rules);
        inputs.hasEnglishNames = hasEnglishNames;
        files.addAll(inputs.files);
        return inputs;
    }

    /** Reads every record. */
    public void read(Sink sink) {
        if (empty != null) {
            sink.accept(new Entry.Good(new Source("--empty", 1, "", ""), empty), List.of());
        }
        open(sink, new Reader() {
            @Override
            public void read(InputStream stream, String name, ReadOptions reading) throws IOException {
                readRecords(stream, name, reading, sink);
            }
        });
    }

    /** Gives each input to a reader, and tells the sink before that may have to wait. */
    public void open(Sink sink, Reader reader) {
        ReadOptions encoded = encoding == null ? options : options.withEncoding(encoding);
        for (int index = 0; index < arguments.size(); index++) {
            String argument = arguments.get(index);
            try {
                if (argument.equals("-")) {
                    if (console.inputIsTerminal()) {
                        console.say(CliMessages.of("read.prompt"));
                    }
                    reader.read(new WatchedStream(console.in(), sink), nameOfStandardInput(), encoded);
                } else if (new File(argument).exists()) {
                    try (InputStream file = new FileInputStream(argument)) {
                        reader.read(new WatchedStream(file, sink), argument, encoded);
                    }
                } else {
                    // The reader's quick path takes only lines that have ended.
                    byte[] typed = argument.concat("\n").getBytes(StandardCharsets.UTF_8);
                    reader.read(
                            new WatchedStream(new ByteArrayInputStream(typed), sink),
                            nameOfArgument(index + 1),
                            options);
                }
            } catch (IOException failure) {
                throw Abort.because(Exit.BAD_INPUT, CliMessages.of("read.file", argument), failure);
            }
        }
    }

    // An English run skips the bundle, whose loading would slow the answer to one typed puzzle.
    private String nameOfStandardInput() {
        return hasEnglishNames ? "stdin" : CliMessages.of("name.standard-input").in(console.locale());
    }

    private String nameOfArgument(int number) {
        return hasEnglishNames
                ? "argument " + number
                : CliMessages.of("name.argument", number).in(console.locale());
    }

    private void readRecords(InputStream stream, String name, ReadOptions reading, Sink sink) throws IOException {
        try (PuzzleReader reader = PuzzleReader.open(stream, name, reading)) {
            long before = recordsRead;
            boolean hasPuzzle = false;
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                hasPuzzle |= entry instanceof Entry.Good;
                recordsRead++;
                sink.accept(
                        rules.isEmpty() ? entry : withRules(entry), warnings.isEmpty() ? List.of() : takeWarnings());
            }
            noteShare();
            if (recordsRead == before) {
                warnings.add(CliMessages.of("read.empty", name).in(console.locale()));
            }
            if (!warnings.isEmpty()) {
                sink.accept(null, takeWarnings());
            }
            if (reader.isCutShort() || (recordsRead > before && !hasPuzzle)) {
                broken = name;
            }
        }
    }

    private List<String> takeWarnings() {
        List<String> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    private void noteShare() {
        shareOfEachRecord =
                sizeIsKnown && recordsRead > 0 ? Math.min(1, (double) bytesRead / totalBytes) / recordsRead : 0;
    }

    private Entry withRules(Entry entry) {
        try {
            return entry instanceof Entry.Good good
                    ? new Entry.Good(good.source(), OptionValues.withRules(good.puzzle(), rules))
                    : entry;
        } catch (IllegalArgumentException misfit) {
            return new Entry.Bad(
                    entry.source(),
                    entry.source().line(),
                    1,
                    Message.from(misfit).in(console.locale()));
        }
    }

    /** Counts bytes for the progress bar, and warns the sink before it may block. Leaves closing to its owner. */
    private final class WatchedStream extends FilterInputStream {
        private final Sink sink;

        WatchedStream(InputStream stream, Sink sink) {
            super(stream);
            this.sink = sink;
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            if (!sizeIsKnown && in.available() == 0) {
                sink.pause();
            }
            noteShare();
            int count = in.read(bytes, from, length);
            bytesRead += Math.max(count, 0);
            return count;
        }

        @Override
        public void close() {}
    }
}

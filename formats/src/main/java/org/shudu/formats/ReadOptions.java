package org.shudu.formats;

import java.nio.charset.Charset;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Shape;
import org.shudu.formats.cells.DigitAlphabet;
import org.shudu.formats.input.ExtraColumns;
import org.shudu.formats.input.ReadSession;
import org.shudu.formats.messages.FormatMessages;

/** What a reader should assume where the text does not say, and whom it should tell. Instances are immutable. */
public final class ReadOptions {
    private static final ReadOptions DEFAULTS =
            new ReadOptions(null, null, null, null, false, null, Locale.ROOT, null, null, ExtraColumns.NONE, Set.of());

    private final @Nullable Layout layout;
    private final @Nullable Format format;
    private final @Nullable String symbols;
    private final @Nullable String column;
    private final boolean entries;
    private final @Nullable Charset encoding;
    private final Locale locale;
    private final @Nullable BiConsumer<Message, Locale> notes;
    private final @Nullable BiConsumer<Message, Locale> warnings;
    private final ExtraColumns extras;
    private final Set<String> suppliedRules;

    private ReadOptions(
            @Nullable Layout layout,
            @Nullable Format format,
            @Nullable String symbols,
            @Nullable String column,
            boolean entries,
            @Nullable Charset encoding,
            Locale locale,
            @Nullable BiConsumer<Message, Locale> notes,
            @Nullable BiConsumer<Message, Locale> warnings,
            ExtraColumns extras,
            Set<String> suppliedRules) {
        this.layout = layout;
        this.format = format;
        this.symbols = symbols;
        this.column = column;
        this.entries = entries;
        this.encoding = encoding;
        this.locale = locale;
        this.notes = notes;
        this.warnings = warnings;
        this.extras = extras;
        this.suppliedRules = suppliedRules;
    }

    /** Returns the options that take everything from the text. */
    public static ReadOptions defaults() {
        return DEFAULTS;
    }

    /** Returns these options with a shape that every puzzle must have. */
    public ReadOptions withShape(Shape boxes) {
        return withLayout(Layout.of(boxes));
    }

    /** Returns these options with a layout that every puzzle must have, in place of any shape. */
    public ReadOptions withLayout(Layout stated) {
        return new ReadOptions(
                Objects.requireNonNull(stated),
                format,
                symbols,
                column,
                entries,
                encoding,
                locale,
                notes,
                warnings,
                extras,
                suppliedRules);
    }

    /**
     * Returns these options with the format to read, in place of the one that the content suggests.
     *
     * @throws IllegalArgumentException if that format is only written
     */
    public ReadOptions withFormat(Format kind) {
        if (!kind.writer.isRead()) {
            throw new InvalidArgumentException(FormatMessages.of("option.write-only", kind));
        }
        return new ReadOptions(
                layout, kind, symbols, column, entries, encoding, locale, notes, warnings, extras, suppliedRules);
    }

    /**
     * Returns these options with the symbols of the digits, lowest first, singly or in ranges: {@code 1-9A-G},
     * {@code A-P}, {@code 0-F} or {@code WORDGAMES}.
     *
     * @throws IllegalArgumentException unless that makes 4 to 25 different symbols
     */
    public ReadOptions withSymbols(String ranges) {
        return new ReadOptions(
                layout,
                format,
                DigitAlphabet.expand(ranges),
                column,
                entries,
                encoding,
                locale,
                notes,
                warnings,
                extras,
                suppliedRules);
    }

    /** Returns these options with the column or JSON member that holds the puzzles: its name, or its number from 1. */
    public ReadOptions withColumn(String nameOrNumber) {
        return new ReadOptions(
                layout,
                format,
                symbols,
                nameOrNumber.strip(),
                entries,
                encoding,
                locale,
                notes,
                warnings,
                extras,
                suppliedRules);
    }

    /** Returns these options set to take a saved game's entries and centre marks as well as its clues, or not to. */
    public ReadOptions withEntries(boolean taken) {
        return new ReadOptions(
                layout, format, symbols, column, taken, encoding, locale, notes, warnings, extras, suppliedRules);
    }

    /** Returns these options with the encoding of the text, in place of the one that its bytes suggest. */
    public ReadOptions withEncoding(Charset charset) {
        return new ReadOptions(
                layout,
                format,
                symbols,
                column,
                entries,
                Objects.requireNonNull(charset),
                locale,
                notes,
                warnings,
                extras,
                suppliedRules);
    }

    /** Returns these options with the language of problems, notes and warnings: Chinese, or else English. */
    public ReadOptions withLocale(Locale language) {
        return new ReadOptions(
                layout,
                format,
                symbols,
                column,
                entries,
                encoding,
                Objects.requireNonNull(language),
                notes,
                warnings,
                extras,
                suppliedRules);
    }

    /** Returns these options with a listener for what the reader assumed, in words for people. */
    public ReadOptions withNotes(Consumer<String> listener) {
        return new ReadOptions(
                layout,
                format,
                symbols,
                column,
                entries,
                encoding,
                locale,
                new Wording(listener),
                warnings,
                extras,
                suppliedRules);
    }

    /** Returns these options with a listener for signs that a puzzle, though readable, is not the one that was meant. */
    public ReadOptions withWarnings(Consumer<String> listener) {
        return new ReadOptions(
                layout,
                format,
                symbols,
                column,
                entries,
                encoding,
                locale,
                notes,
                new Wording(listener),
                extras,
                suppliedRules);
    }

    /**
     * Returns these options with a listener for the same warnings as {@link #withWarnings}, in its place, but not yet in
     * words. The arguments of each are the input's name, the line, and the doubt itself.
     */
    public ReadOptions withWarningMessages(Consumer<Message> listener) {
        Objects.requireNonNull(listener);
        return new ReadOptions(
                layout,
                format,
                symbols,
                column,
                entries,
                encoding,
                locale,
                notes,
                (warning, any) -> listener.accept(warning),
                extras,
                suppliedRules);
    }

    /**
     * Returns these options with the column or JSON member that holds somebody's answer to each puzzle: its name, or a
     * column's number from 1. {@link Answers#textOf} gives it, and the reader makes nothing else of it.
     */
    public ReadOptions withAnswerColumn(String nameOrNumber) {
        return with(new ExtraColumns(nameOrNumber.strip(), extras.areKept()));
    }

    /** Returns these options set to keep a row's columns or members for {@link Column#of}, or not to. */
    public ReadOptions withColumnsKept(boolean kept) {
        return with(new ExtraColumns(extras.answer(), kept));
    }

    /**
     * Returns these options with the {@linkplain org.shudu.rules.Rules#names names} of the rules that the caller will add to
     * each puzzle. The reader does not add them, but no longer warns that a text mentions them.
     */
    public ReadOptions withSuppliedRules(Collection<String> names) {
        return new ReadOptions(
                layout, format, symbols, column, entries, encoding, locale, notes, warnings, extras, Set.copyOf(names));
    }

    private ReadOptions with(ExtraColumns wanted) {
        return new ReadOptions(
                layout, format, symbols, column, entries, encoding, locale, notes, warnings, wanted, suppliedRules);
    }

    ExtraColumns extras() {
        return extras;
    }

    @Nullable
    String symbols() {
        return symbols;
    }

    ReadSession start(String name) {
        return new ReadSession(
                name,
                layout,
                format,
                symbols,
                column,
                entries,
                inLocale(notes),
                inLocale(warnings),
                extras,
                suppliedRules);
    }

    @Nullable
    Charset encoding() {
        return encoding;
    }

    Locale locale() {
        return locale;
    }

    /** These are classes and not lambdas, which would cost every run a few milliseconds to link. */
    private @Nullable Consumer<Message> inLocale(@Nullable BiConsumer<Message, Locale> listener) {
        return listener == null
                ? null
                : new Consumer<>() {
                    @Override
                    public void accept(Message message) {
                        listener.accept(message, locale);
                    }
                };
    }

    private record Wording(Consumer<String> listener) implements BiConsumer<Message, Locale> {
        Wording {
            Objects.requireNonNull(listener);
        }

        @Override
        public void accept(Message message, Locale language) {
            listener.accept(message.in(language));
        }
    }
}

package org.shudu.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.shudu.Game;
import org.shudu.Layout;
import org.shudu.Puzzle;
import org.shudu.answers.JsonFields;
import org.shudu.formats.Format;
import org.shudu.formats.Legend;
import org.shudu.formats.PuzzleWriter;
import org.shudu.formats.Source;
import org.shudu.render.BlankGridImage;
import org.shudu.render.Booklet;
import org.shudu.render.Caption;
import org.shudu.render.Drawings;
import org.shudu.render.Fonts;
import org.shudu.rules.Regions;

/** The routes that turn a puzzle into f-puzzles JSON, pictures and files. */
final class FileRoutes {
    private static final List<String> FORMATS = Stream.concat(
                    Stream.of("pdf", "png", "svg"), Stream.of(Format.values()).map(Format::toString))
            .toList();

    private FileRoutes() {}

    static Map<String, ?> read(PuzzleRequest request) {
        return Map.of(
                "puzzle", json(request.puzzle(), request.source()),
                "warnings",
                        request.warnings().stream()
                                .map(warning -> warning.get("message"))
                                .toList(),
                "warningDetails", request.warnings(),
                "more", request.followers().applyAsLong(1) > 0);
    }

    /** All that a page needs to show a puzzle and to edit it. */
    static Map<String, ?> describe(PuzzleRequest request) {
        Puzzle puzzle = request.puzzle();
        Layout layout = puzzle.layout();
        Game game = Game.of(puzzle);
        List<?> peers = layout.cells().stream()
                .map(cell -> game.peers(cell).stream().map(layout::indexOf).toList())
                .toList();
        Map<String, Object> fields = new HashMap<>(draw(request));
        fields.putAll(Map.of(
                "rows", layout.rows(),
                "columns", layout.columns(),
                "lowest", layout.lowest(),
                "highest", layout.highest(),
                "grids", layout.corners().size(),
                "basics", Legend.basics(puzzle),
                "cells", layout.cells(),
                "peers", peers,
                "regions", isJigsaw(puzzle) ? puzzle.regions() : layout.boxes()));
        fields.put("puzzle", json(puzzle, request.source()));
        fields.put("markings", new Markings(puzzle).of(puzzle.rules()));
        fields.put("warnings", request.warnings());
        fields.put("records", request.options().record() + request.followers().applyAsLong(Long.MAX_VALUE));
        return fields;
    }

    static boolean isJigsaw(Puzzle puzzle) {
        return puzzle.rules().stream().anyMatch(Regions.class::isInstance);
    }

    static JsonFields.Verbatim json(Puzzle puzzle, Source source) {
        return new JsonFields.Verbatim(
                new String(write(puzzle, source, Format.FPUZZLES), StandardCharsets.UTF_8).strip());
    }

    static Map<String, ?> draw(PuzzleRequest request) {
        BlankGridImage image = BlankGridImage.of(request.puzzle());
        return Map.of("svg", image.svg(), "margin", image.margin(), "legend", image.legend());
    }

    static ResponseBody export(PuzzleRequest request) {
        String format = request.options().choice("format", FORMATS).orElse("fpuzzles");
        Locale locale = request.options().locale();
        return switch (format) {
            case "pdf" -> new ResponseBody("application/pdf", pdf(request, locale));
            case "png" -> new ResponseBody("image/png", Drawings.png(request.puzzle(), locale));
            case "svg" -> new ResponseBody("image/svg+xml", Drawings.svg(request.puzzle(), locale));
            default ->
                new ResponseBody(
                        "application/octet-stream", write(request.puzzle(), request.source(), Format.named(format)));
        };
    }

    private static byte[] pdf(PuzzleRequest request, Locale locale) {
        Fonts fonts = Fonts.ofSystem();
        Caption caption = Caption.of(request.source());
        fonts.obstacle(caption.title()).ifPresent(obstacle -> {
            throw ApiException.unanswerable("unsupported", WebMessages.of("puzzle.unprintable-title", obstacle));
        });
        // A text that no font has must not cost the whole sheet, and a download has only the sheet to say so on.
        Caption rest = new Caption("", caption.author(), caption.rules()).withOmissionsNoted(fonts, locale);
        Booklet booklet =
                new Booklet(Booklet.Paper.A4, fonts, locale, caption.title(), OptionalLong.empty(), page -> {});
        booklet.addPuzzles(List.of(new Booklet.Item(request.puzzle(), rest, null, null)), 1);
        return booklet.finish();
    }

    private static byte[] write(Puzzle puzzle, Source source, Format format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PuzzleWriter writer = PuzzleWriter.open(bytes, format)) {
            writer.write(puzzle, source);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}

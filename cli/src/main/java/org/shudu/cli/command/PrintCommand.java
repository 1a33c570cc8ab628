package org.shudu.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.StoppedException;
import org.shudu.UnmetRecipeException;
import org.shudu.answers.Notice;
import org.shudu.answers.SystemReasons;
import org.shudu.answers.plan.Plan;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.CliMessages;
import org.shudu.cli.output.Console;
import org.shudu.cli.output.Destination;
import org.shudu.cli.output.DestinationStream;
import org.shudu.cli.output.Exit;
import org.shudu.cli.output.ProgressDisplay;
import org.shudu.cli.run.EngineOptions;
import org.shudu.cli.run.InputOptions;
import org.shudu.cli.run.Inputs;
import org.shudu.cli.run.Subcommand;
import org.shudu.render.Booklet;
import org.shudu.render.Fonts;
import org.shudu.render.Symbols;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shudu print}. */
@Command(
        header = "Write a PDF of puzzles, with an answer key.",
        description = "It prints the puzzles of its input; or, given -n, --size, --level or another option of"
                + " 'shudu generate', makes new ones and prints their seed. For a book with a cover and sections,"
                + " write a plan, as docs/printing.md shows.",
        footer = {
            "  shudu print -n 30 --size 6 --level easy --title 'Class 3B' -o class.pdf",
            "  shudu print --paper letter --per-page 2 puzzles.txt -o puzzles.pdf",
            "  shudu print -n 12 --size 4 --level gentle --digits-as shapes -o shapes.pdf",
            "  shudu print --plan book.txt -o book.pdf"
        })
public final class PrintCommand implements Subcommand {
    /** The options that a plan leaves to the command. */
    private static final Set<String> WITH_PLAN = Set.of(
            "--plan",
            "--output",
            "--font",
            "--lang",
            "--seed",
            "--techniques",
            "--threads",
            "--timeout",
            "--kernel",
            "--verbose");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the PDF to FILE.")
    private String file = "-";

    @Option(names = "--plan", paramLabel = "FILE", description = "Print the book or the sheets that FILE describes.")
    private @Nullable String planFile;

    @Mixin
    private SheetOptions sheets = new SheetOptions();

    @Option(names = "--font", paramLabel = "FILE", description = "A .ttf, .otf or .ttc font, as for a Chinese title.")
    private @Nullable String font;

    @Mixin
    private RecipeOptions recipe = new RecipeOptions();

    @Mixin
    private TechniquesOption techniques = new TechniquesOption();

    @Mixin
    private InputOptions input = new InputOptions();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Spec
    private @Nullable CommandSpec command;

    @Override
    public Exit run(Console console) {
        if (file.equals("-") && console.outputIsTerminal()) {
            throw Abort.usage("print.terminal");
        }
        try (ProgressDisplay progress = new ProgressDisplay(console)) {
            return planFile == null ? printSheets(console, progress) : printPlan(planFile, console, progress);
        } catch (UnmetRecipeException unmet) {
            throw new Abort(Exit.NEGATIVE, unmet.message());
        } catch (IOException | UncheckedIOException failure) {
            stopIfInterrupted();
            throw new Abort(Exit.FAILURE, CliMessages.of("print.spool", SystemReasons.of(failure)));
        }
    }

    private Exit printPlan(String name, Console console, ProgressDisplay progress) throws IOException {
        for (ArgSpec given :
                Objects.requireNonNull(command).commandLine().getParseResult().matchedArgs()) {
            String option = given instanceof OptionSpec named ? named.longestName() : given.paramLabel();
            if (!WITH_PLAN.contains(option)) {
                throw Abort.usage("print.beside-plan", option);
            }
        }
        Plan plan = readPlan(name);
        Fonts fonts = withOwnFont(plan.fonts());
        Locale language = plan.language()
                .filter(stated -> !console.hasChosenLanguage())
                .orElseGet(() -> SheetLanguage.of(console, fonts));

        Plan.Job job = new Plan.Job(
                techniques.applyTo(engine.shudu(console)),
                engine.budget(),
                engine.hasSeed() ? engine.seed(console) : plan.seed().orElseGet(() -> engine.seed(console)),
                language,
                fonts,
                count -> progress.show(count, "puzzles", (double) count / plan.newPuzzles()),
                onPage(progress));
        try (Destination destination = open(console, Stream.concat(Stream.of(Path.of(name)), plan.files().stream()))) {
            plan.print(job, new DestinationStream(destination));
            destination.commit();
            return Exit.OK;
        } catch (StoppedException stopped) {
            throw new Abort(Exit.of(Notice.stopped(stopped.reason())), stopped.message());
        }
    }

    private static Plan readPlan(String name) {
        try {
            return Plan.read(Path.of(name));
        } catch (IOException failure) {
            throw Abort.because(Exit.BAD_INPUT, CliMessages.of("read.file", name), failure);
        }
    }

    private Exit printSheets(Console console, ProgressDisplay progress) throws IOException {
        checkOptions();
        Booklet.Paper paper = sheets.paper();
        Symbols symbols = sheets.symbols();
        Fonts fonts = withOwnFont(Fonts.ofSystem());
        Locale language = SheetLanguage.of(console, fonts);
        fonts.obstacle(language).ifPresent(obstacle -> {
            throw new Abort(Exit.BAD_INPUT, obstacle);
        });
        String title = sheets.title(fonts, language);
        Inputs inputs = recipe.isUsed() ? null : input.open(console, engine);
        OptionalLong seed =
                inputs == null || engine.hasSeed() ? OptionalLong.of(engine.seed(console)) : OptionalLong.empty();
        try (Destination destination = open(console, inputs == null ? Stream.of() : inputs.files().stream());
                Booklet booklet = new Booklet(paper, fonts, language, title, seed, onPage(progress))) {
            BookletItems collector = new BookletItems(
                    techniques.applyTo(engine.shudu(console)), engine.budget(), console, fonts, symbols, progress);
            if (inputs != null) {
                collector.read(inputs);
            } else {
                collector.generate(
                        recipe.recipe(input.grid()), recipe.isGentle(), engine.seed(console), recipe.count());
            }
            if (collector.items().isEmpty()) {
                return Exit.BAD_INPUT;
            }
            sheets.fill(booklet, collector.items());
            booklet.finish(new DestinationStream(destination));
            if (inputs != null) {
                inputs.commit(destination);
            } else {
                destination.commit();
            }
            return collector.exit();
        }
    }

    /** The output, which may be neither one of these files nor the font. */
    private Destination open(Console console, Stream<Path> read) {
        return Destination.open(
                file,
                console,
                Stream.concat(read, Stream.ofNullable(font).map(Path::of)).toList());
    }

    private Fonts withOwnFont(Fonts fonts) {
        if (font != null) {
            try {
                fonts.prefer(Path.of(font));
            } catch (IOException failure) {
                throw Abort.because(Exit.BAD_INPUT, CliMessages.of("print.font", font), failure);
            }
        }
        return fonts;
    }

    private void checkOptions() {
        sheets.check();
        if (recipe.isUsed() && input.isNamed()) {
            throw Abort.usage("print.both");
        }
        if (recipe.isUsed()) {
            input.refuseReading();
        }
        if (recipe.count() > Booklet.MOST_PUZZLES) {
            throw Abort.usage("print.too-many", Booklet.MOST_PUZZLES);
        }
    }

    private static IntConsumer onPage(ProgressDisplay progress) {
        return pages -> {
            stopIfInterrupted();
            progress.show(pages, "pages", 0);
        };
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}

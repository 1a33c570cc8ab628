package org.shudu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** No English sentence reaches a reader under {@code --lang zh}. */
class ChineseTest {
    /** Names, such as of options and choices, never stand three in a row with only spaces between. */
    private static final String ENGLISH = "[A-Za-z]+ [a-z]+ [a-z]+";

    @TempDir
    Path folder;

    @Test
    void everyTextOfTheHelpHasATranslationAndNoneIsLeftOver() {
        ResourceBundle bundle = ResourceBundle.getBundle(Parser.HELP_BUNDLE, Locale.CHINESE);
        CommandLine parser = Parser.forArguments(new String[0])
                .setInterpolateVariables(false)
                .setResourceBundle(bundle);
        List<String> texts = new ArrayList<>();
        for (CommandLine command : Stream.concat(Stream.of(parser), parser.getSubcommands().values().stream())
                .toList()) {
            CommandSpec spec = command.getCommandSpec();
            texts.addAll(List.of(spec.usageMessage().header()));
            texts.addAll(List.of(spec.usageMessage().description()));
            spec.args().forEach(argument -> texts.add(String.join("", argument.description())));
        }
        assertThat(texts).allSatisfy(text -> assertThat(text).containsPattern("\\p{IsHan}"));
        assertThat(bundle.keySet())
                .filteredOn(key -> !key.matches(".*(Heading|Synopsis|footer.*)"))
                .allSatisfy(key -> assertThat(texts)
                        .as(key)
                        .anyMatch(text -> text.startsWith(bundle.getString(key).split("\\$", -1)[0])));
    }

    @ParameterizedTest
    @FieldSource("org.shudu.cli.Commands#WORDS")
    void theHelpIsChineseButForItsExamples(String word) {
        Run run = Run.of(word, "--help", "--lang", "zh");
        assertThat(run.out()).contains("用法：shudu " + word + " [选项]", "--lang=语言", "示例：");
        assertThat(run.out().replaceAll("(?m)^  (shudu|echo) .*", ""))
                .doesNotContainPattern(ENGLISH)
                .doesNotContainPattern("[=\\[][A-Z]{4}");
        assertThat(Run.of("help", word, "--lang=zh")).isEqualTo(run);
        assertThat(Run.of("--lang", "zh", "--help").out()).containsPattern("\n  " + word + " +\\p{IsHan}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "slove",
                "solve --any=maybe",
                "solve --threads",
                "solve --threads --any",
                "solve --threads many",
                "solve --threads 0",
                "solve --format xml",
                "solve --box six",
                "solve --from runes",
                "solve --symbols 11",
                "solve --rule knight",
                "solve --empty 5 --rule windoku",
                "solve missing.txt",
                "solve 123456789012345678",
                "solve --encoding runes",
                "solve --empty 4 -o FILE/under",
                "solve --empty 4 -o FILE\0",
                "solve --empty 4 -o FILELONG",
                "solve FILE",
                "print --empty 4 --font FILE\0",
                "print --empty 4 --font FILE",
                "print --empty 4 --font FILE/under",
                "generate --rating hard",
                "generate --clues 3",
                "candidates --cell here",
                "convert --to runes",
                "canonical --empty 16",
                "convert --empty 4 --to sdm",
                "rate --empty 4",
                "--verbose"
            })
    void aRefusalIsChinese(String arguments) throws IOException {
        Path file = Files.write(folder.resolve("cut.gz"), new byte[] {0x1F, (byte) 0x8B, 8, 0});
        String[] words = Stream.of(("--lang zh " + arguments).split(" "))
                .map(word -> word.replace("LONG", "x".repeat(300)).replace("FILE", file.toString()))
                .toArray(String[]::new);
        assertChinese(Run.of(words));
    }

    @Test
    void inputsHaveChineseNamesUnlessAFieldHoldsThem() {
        String several = ".".repeat(16);
        assertThat(Run.of("rate", several, "--lang", "zh").error()).startsWith("shudu: 第 1 个参数:1: ");
        assertThat(Run.of("rate", "--lang", "zh").error()).contains("标准输入").doesNotContain("stdin");
        assertThat(Run.of("rate", several, "--lang", "zh", "--format", "json").out())
                .contains("\"source\":\"argument 1\"");
        assertThat(Run.of("rate", several, "--lang", "zh", "--format", "csv").out())
                .contains(",argument 1,");
    }

    @Test
    void aPortInUseIsRefusedInChinese() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run run = Run.of("serve", "--lang", "zh", "--port", Integer.toString(taken.getLocalPort()));
            assertChinese(run);
            assertThat(run.error()).contains("端口已被占用");
        }
    }

    private static void assertChinese(Run run) {
        assertThat(run.status()).isPositive();
        assertThat(run.error())
                .containsPattern("\\p{IsHan}")
                .doesNotContainPattern(ENGLISH)
                .doesNotContain("原话", "内部错误");
    }
}

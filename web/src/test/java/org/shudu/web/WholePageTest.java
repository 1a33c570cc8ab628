package org.shudu.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the three views share: addresses, opening and making puzzles, the connection, and the languages. */
class WholePageTest extends InBrowser {
    @Test
    void aReleasedAddressOpensItsTextsStayTextAndThePdfHasThem() throws IOException {
        page.open("#v=1&grid=1000000000000000&more=eyJhbnRpa25pZ2h0Ijp0cnVlfQ&view=learn");
        page.await("#learn .cell", "1");
        assertThat(page.more()).isEqualTo(json("{'antiknight':true}"));

        String texts =
                "{'title':'Dots','author':'<img src=x>','ruleset':'No <b>repeats</b>.','cells':{'1':{'givenPencilMarks':[2,3]}}}";
        page.open(address(PROPER, texts, "set").replace("&view=set", ""));
        page.await("#count", "1");
        page.click("#set-to-play");
        assertThat(page.text("#play-author, #play-ruleset, #play .limit"))
                .isEqualTo("23by <img src=x>No <b>repeats</b>.");
        page.click("#share");
        page.click("#copy-link");
        page.await("#link", "https://.*");
        page.click("#download");
        try (PDDocument pdf = Loader.loadPDF(page.awaitFile(downloads.resolve("Dots.pdf")))) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("Dots", "<img src=x>", "No <b>repeats</b>.");
        }
        page.run("location.hash = '#v=1&grid=000'");
        page.await("#notice-text", ".* damaged or cut short\\.");
    }

    /** People keep addresses, so these must never be edited. */
    @Test
    void addressesOfEachVersionOpenAndAreKeptUpToDate() {
        page.open(
                "#v=1&grid=1000000000000000&more=eyJ0aXRsZSI6IjxiPuaVsOeLrDwvYj4iLCJraWxsZXJjYWdlIjpbeyJjZWxs"
                        + "cyI6WyJSMUMyIiwiUjFDMyJdLCJ2YWx1ZSI6IjUifV0sImNlbGxzIjp7IjEiOnsiZ2l2ZW5QZW5jaWxNYXJrcyI6WzIsNF19fX0");
        page.await("#count", "12");
        page.drag("r4c4");
        page.press("4");
        page.awaitAddress("#v=1&grid=1000000000000004&.*");
        String address = page.driver.getCurrentUrl();
        page.reload();
        assertThat(page.driver.getCurrentUrl()).isEqualTo(address);
        assertThat(page.driver.getTitle()).startsWith("<b>数独</b>");

        page.open(
                "#v=2&grid=0.2.-.3.0&more=eyJzaHVkdSI6MiwibGF5b3V0Ijp7InJvd3MiOjIsImNvbHVtbnMiOjQsImRpZ2l0cyI6IjAtMyJ9fQ&view=play");
        assertThat(page.text("#play .cell")).isEqualTo("0230");
        page.press("1", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "0");
        page.await("#play .clash", "000");
        page.press("3", Keys.ARROW_DOWN, Keys.ARROW_LEFT, "1", Keys.ARROW_LEFT, Keys.ARROW_LEFT, "2");
        page.await("#finish-text", "Solved.*");
        page.open("#v=3&grid=1");
        page.await("#notice-text", "This address is not one.*");
        assertThat(page.driver.getCurrentUrl()).endsWith("#v=3&grid=1");
    }

    @Test
    void aSamuraiIsMadePlayedAndEditedAcrossItsHoles() {
        page.open(address(PROPER, "", "play"));
        page.click("#new");
        page.choose("#size", "samurai");
        page.choose("#level", "easy");
        page.click("#generate");
        page.awaitCount("#play .cell", 369);
        page.reload();
        page.drag("r1c9");
        assertThat(page.count("#play .peer")).isEqualTo(20);
        page.press(Keys.ARROW_RIGHT);
        assertThat(page.count(Browser.cell("r1c13") + ".selected")).isOne();
        page.press("h");
        page.await("#coach-text", "Look at .*");
        page.press("hhh");
        page.awaitCount("#play .entry", 1);
        page.click("#play-to-set");
        page.await("#count", "1");
        page.choose("#more-tools", "skyscraper");
        page.click(Browser.cell("r1c10"));
        page.press("2");
        page.await("#markings span", "Skyscraper.*");
    }

    @Test
    void aNewVisitorGetsAPuzzleAndGeneratingShowsProgressAndCanBeCancelled() {
        page.open("");
        page.awaitAddress("#v=1&grid=\\d{81}&view=play");
        page.click("#new");
        page.choose("#size", "25");
        page.choose("#level", "extreme");
        page.click("#generate");
        page.await("#making-time", "Generating… 0:\\d\\d");
        page.click("#cancel");
        page.await("#making-time", "");
        page.choose("#size", "6");
        page.choose("#kind", "killer");
        page.choose("#level", "");
        page.click("#generate");
        page.awaitCount("#play .caged", 36);
        page.click("#to-learn");
        page.awaitCount("#learn:not([hidden]) .cell", 16);
        page.driver.navigate().back();
        page.driver.navigate().back();
        page.awaitCount("#play:not([hidden]) .cell", 81);
    }

    @Test
    void aRefusedPasteIsCorrectedAndNoMessageNamesAnOptionOrAPath() {
        page.open(address(EMPTY, "", "set"));
        page.paste("1234\n34?2!\n2143\n4321");
        page.await("#open-problem", "Line \\d, character \\d: .*");
        assertThat(page.text("#source")).isEqualTo("1234\n34?2!\n2143\n4321");
        page.type("#source", "1234341221434320", Keys.ENTER);
        page.await("#count", "1");

        page.paste(json("{'size':4,'killercage':[{'cells':['R9C9']}]}"));
        page.await("#open-problem", "Killer cage: [^\\[]*");
        page.paste("a,b\n" + PROPER + ",0204040221434321\n");
        page.await("#open-problem, #notice-text", "(?!.*--).*the reading option “Column”.*");
        page.click("#reading-options summary");
        page.type("[name=column]", "b");
        page.click("#load");
        page.await("#count", "2");
    }

    @Test
    void everyPuzzleOfAFileOpensAndAFileKeepsItsEncoding() {
        page.open(address(EMPTY, "", "set"));
        page.drop((PROPER + "\n0204040221434321\n1000000000000000\n").getBytes(UTF_8));
        page.await("#records", "of 3");
        page.click("#record-after");
        page.await("#count", "2");
        page.type("#record", "3", Keys.ENTER);
        page.await("#count", "72");
        page.drop(json("{'size':4,'title':'四宫数独练习题'}").getBytes(Charset.forName("GBK")));
        page.await("#title", "四宫数独练习题");
        assertThat(page.text("#records")).isEmpty();
    }

    @Test
    void thePageCarriesOnWhenAStoppedServerIsBack() throws IOException {
        page.open(address(EMPTY, "", "set"));
        page.await("#count", "288");
        int port = URI.create(server.address()).getPort();
        server.close();
        try {
            page.press("1");
            page.await("#offline", "The server does not answer.*");
            page.click("#language");
            page.await("#offline", "服务器没有响应.*");
        } finally {
            server = Server.start(port, SERVER_ERRORS::add);
        }
        page.await("#count", "72");
        assertThat(page.text("#offline, #notice")).isEmpty();
    }

    @Test
    void everyPhraseHasBothLanguagesAndEveryToolItsWords() {
        page.open(address(EMPTY, "", "set"));
        assertThat(page.run("""
                return Promise.all([import(arguments[0] + 'phrases/all.js'), import(arguments[0] + 'set/tools.js')]).then(([{PHRASES}, {TOOLS}]) => {
                    const slots = text => [...new Set(text.match(/\\{\\d/g))].sort().join();
                    const isChinese = text => !/[a-z]{2} [a-z]{2}/.test(text.replace('shudu serve', '')) && /[\\u3000-\\uffef]/.test(text);
                    const faulty = Object.entries(PHRASES).filter(([key, [english, chinese]]) =>
                        !english || !chinese || slots(english) !== slots(chinese) || !(isChinese(chinese) || key === 'otherLanguage'));
                    const needed = Object.entries(TOOLS).flatMap(([name, {family, fields = {}}]) =>
                        [`tool.${name}`, `family.${family}`, `help.${family}`, ...Object.keys(fields).map(field => `field.${field}`)]);
                    return [...faulty.map(([key]) => key), ...needed.filter(key => !PHRASES[key])].join();
                });""", server.address())).isEmpty();
    }

    @Test
    void errorsAndWarningsOnScreenFollowTheLanguage() {
        page.open(address(EMPTY, "", "set"));
        page.paste(ServerTest.WITH_AN_ENTRY);
        page.await("#notice-text", "[A-Z].* .*");
        page.click("#language");
        page.await("#notice-text", CHINESE);
        page.paste("not a puzzle");
        page.await("#open-problem", "第 1 行.*");
    }

    @Test
    void eachViewIsAccessibleAndFitsInLightEnglishOnADesktopAndInDarkChineseOnAPhone() throws IOException {
        page.open(address(PROPER, "{'killercage':[{'cells':['R1C1','R1C2'],'value':'3'}]}", "set"));
        page.click("#set-to-play");
        page.press("h");
        page.await("#coach-text", "Look at .*");
        checkViews(".*");
        page.click("#language");
        page.click("#theme");
        page.screen(true);
        checkViews(CHINESE);
    }

    private void checkViews(String language) throws IOException {
        for (String view : List.of("play", "set", "learn")) {
            page.click("#to-" + view);
            page.awaitCount("#" + view + ":not([hidden])", 1);
            assertThat(page.violations()).as(view).isEmpty();
            assertThat(page.run("return document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo("true");
            assertThat(page.text("header, #" + view + ", dialog")).matches("(?s)" + language);
        }
    }
}

package org.shudu.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.shudu.Puzzle;
import org.w3c.dom.Document;

class DrawingsTest {
    private static final Puzzle PUZZLE = Puzzle.parse("1.....2..3.....4");

    @Test
    void anSvgIsWellFormedAndHoldsTheGivensAsText() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Drawings.svg(PUZZLE)));
        assertThat(svg.getDocumentElement().getTextContent().replaceAll("\\s", ""))
                .isEqualTo("1234");
    }

    @Test
    void aPngHasInkInTheCellsOfTheGivensOnly() throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Drawings.png(PUZZLE)));
        int cell = 96;
        int border = (image.getWidth() - 4 * cell) / 2;
        for (int index = 0; index < 16; index++) {
            int[] pixels =
                    image.getRGB(border + index % 4 * cell + 12, border + index / 4 * cell + 12, 72, 72, null, 0, 72);
            assertThat(Arrays.stream(pixels).anyMatch(pixel -> pixel != -1))
                    .isEqualTo(PUZZLE.givens().toArray()[index] != 0);
        }
    }

    @Test
    void withoutAFontForItATitleNamesTheOption() {
        Fonts fonts = new Fonts(List::of);
        assertThat(fonts.obstacle("Судоку é")).isEmpty();
        assertThat(fonts.obstacle("数独"))
                .hasValueSatisfying(reason -> assertThat(reason).contains("U+6570", "--font"));
    }
}

package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.formats.Fixtures.Fixture;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final String NAME = "王嘉宁";

    @ParameterizedTest
    @CsvSource(textBlock = """
            # Saved as, marked, PlayerCharset, --charset
            UTF-8,    false, ,
            UTF-8,    true,  ,
            UTF-8,    true,  GB18030, Big5
            UTF-16LE, true,  ,
            UTF-16BE, true,  GB18030, Big5
            GB18030,  false, GB18030, Big5
            GB18030,  false, ,        GB18030
            """)
    void aRawvfNameIsUtf8UnlessTheMarkTheKeyOrTheOptionSaysOtherwise(
            String savedAs, boolean marked, String declared, String option) throws FormatException {
        String key = declared == null ? "" : "PlayerCharset: " + declared + "\n";
        String text = (marked ? "\uFEFF" : "") + rawvf(key);
        NameCharsets names = option == null ? Games.DEFAULT_NAMES : NameCharsets.explicit(Charset.forName(option));
        for (String extension : List.of("rawvf", "txt")) {
            GameFile.Played game = read(text.getBytes(Charset.forName(savedAs)), extension, names);
            assertEquals(NAME, game.replay().player());
            assertEquals(List.of(), game.warnings());
        }
    }

    @Test
    void aRawvfWhoseNameDoesNotDecodeOpensWithAWarning() throws FormatException {
        GameFile.Played game = read(rawvf("").getBytes(GameFiles.DEFAULT_CHARSET), "rawvf", Games.DEFAULT_NAMES);
        assertEquals(Minefield.of(2, 1, 1), game.replay().recording().minefield());
        assertWarns("not UTF-8 text, so it is garbled. Give its charset with --charset", game);
    }

    @Test
    void aWarningDoesNotOfferTheOptionWhereTheFileOverridesIt() throws FormatException {
        byte[] file = rawvf("PlayerCharset: UTF-8\n").getBytes(GameFiles.DEFAULT_CHARSET);
        assertWarns("UTF-8 text, so --charset does not change it", read(file, "rawvf", Games.DEFAULT_NAMES));
    }

    @Test
    void everyFormatWarnsOfANameThatDoesNotDecodeAndOfNoOther() throws FormatException {
        int damaged = 0;
        for (Fixture fixture : Fixtures.all()) {
            assertEquals(
                    List.of(),
                    Games.decode(fixture.bytes(), fixture.extension()).warnings(),
                    fixture.variant());
            String whole = new String(fixture.bytes(), StandardCharsets.ISO_8859_1);
            for (Charset charset : List.of(GameFiles.DEFAULT_CHARSET, StandardCharsets.UTF_8)) {
                int at = whole.indexOf(new String(Fixtures.PLAYER.getBytes(charset), StandardCharsets.ISO_8859_1));
                if (at >= 0) {
                    byte[] bytes = fixture.bytes().clone();
                    bytes[at] = (byte) 0xFF;
                    assertWarns(charset.name(), Games.decode(bytes, fixture.extension()));
                    damaged++;
                }
            }
        }
        assertTrue(damaged > Fixtures.all().size() / 2, "Most variants hold a name");
    }

    @Test
    void thePreferenceLeavesAWrittenNameInUtf8(@TempDir Path folder) throws IOException, FormatException {
        Path file = folder.resolve("game.rawvf");
        GameFiles.write(
                Games.decode(rawvf("").getBytes(StandardCharsets.UTF_8), "rawvf"), file, GameFiles.DEFAULT_CHARSET);
        assertTrue(Files.readString(file).contains("Player: " + NAME + "\nPlayerCharset: UTF-8\n"));
    }

    private static String rawvf(String keys) {
        return "Player: " + NAME + "\n" + keys + "Width: 2\nHeight: 1\nBoard:\n0*\n";
    }

    private static GameFile.Played read(byte[] bytes, String extension, NameCharsets names) throws FormatException {
        return (GameFile.Played) GameFiles.decode(bytes, Path.of("game." + extension), names)
                .entries()
                .get(0);
    }

    private static void assertWarns(String words, GameFile file) {
        assertEquals(1, file.warnings().size());
        assertTrue(file.warnings().get(0).contains(words), file.warnings().get(0));
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import minesweeper.ui.board.incoming.DropTypes;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.dnd.ByteArrayTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropTypesTest {
    private static TransferData type(String name) {
        return new ByteArrayTransfer() {
            @Override
            protected int[] getTypeIds() {
                return new int[] {Transfer.registerType(name)};
            }

            @Override
            protected String[] getTypeNames() {
                return new String[] {name};
            }
        }.getSupportedTypes()[0];
    }

    @ParameterizedTest
    @CsvSource({
        "text/uri-list text/plain image/bmp image/png, image/png",
        "text/x-moz-url UTF8_STRING application/octet-stream, application/octet-stream",
        "UTF8_STRING text/x-moz-url text/uri-list, text/uri-list",
        "STRING application/octet-stream UTF8_STRING, UTF8_STRING",
        "image/png text/rtf UTF8_STRING, UTF8_STRING",
        "text/x-moz-url, text/x-moz-url"
    })
    void theBestTypeIsTakenInWhateverOrderItIsOffered(String names, String best) {
        assumeTrue(Util.isGtk(), "These are the names on Linux");
        List<String> offered = List.of(names.split(" "));
        List<TransferData> types = offered.stream().map(DropTypesTest::type).toList();
        assertSame(
                types.get(offered.indexOf(best)), new DropTypes().bestOf(types).orElseThrow());
    }

    @Test
    void whatCannotBeReadIsNotTaken() {
        assertEquals(Optional.empty(), new DropTypes().bestOf(List.of(type("text/rtf"))));
    }
}

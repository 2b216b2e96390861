package minesweeper.store.names;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.store.games.ImportedPlayer;
import org.junit.jupiter.api.Test;

class NameGroupTest {
    private static List<ImportedPlayer> players(String... names) {
        return Stream.of(names).map(name -> new ImportedPlayer(name, 1, 0)).toList();
    }

    private static void assertGroups(int count, String... names) {
        List<NameGroup> groups = NameGroup.of(players(names));
        assertEquals(count, groups.size(), groups::toString);
        assertEquals(names.length, groups.stream().mapToInt(NameGroup::games).sum());
    }

    private static String garbled(String name, String written, String read) {
        return new String(name.getBytes(Charset.forName(written)), Charset.forName(read));
    }

    @Test
    void caseSpacesAccentsTagsDatesAndMiceDoNotMakeAnotherPerson() {
        assertGroups(
                1,
                "Lin Haoran",
                "lin haoran",
                "LIN  HAO RAN",
                "LinHaoran",
                "Lin_Haoran",
                "Lín Hàorán",
                "Ｌｉｎ　Ｈａｏｒａｎ",
                "Lin Haoran(Hu Bei)",
                "[CN] Lin Haoran",
                "Lin Haoran（中国）",
                "Lin Haoran (Hu B",
                "Lin Haoran G01825",
                "Lin Haoran2020",
                "Lin Haoran 2021-03-04",
                "Lin Haoran 2021年3月4日",
                "Lin Haoran Razer Viper",
                "LinHaoran NF",
                "team Lin Haoran",
                "Haoran Lin");
        assertGroups(1, "林浩然", "林浩然 G304", "林浩然(湖北)", "林浩然 罗技", "林浩然NF");
        assertGroups(1, "Fizz", "fizz893", "Fizz - Zowie", "Fizz@work");
    }

    @Test
    void aNameThatWasReadInTheWrongCharsetJoinsTheRightOne() {
        assertGroups(
                1,
                "林浩然",
                garbled("林浩然", "UTF-8", "GB18030"),
                garbled("林浩然", "GB18030", "windows-1252"),
                garbled("林浩然", "UTF-8", "windows-1252"));
        assertGroups(1, "Jan Kamiński", garbled("Jan Kamiński", "windows-1250", "GB18030"), "Jan Kaminski");
    }

    @Test
    void filesWithoutANameAreOneGroupOfTheirOwn() {
        assertGroups(2, "", " ", "Anonymous! Press F5 for Setup", "双击设置姓名", "Ada");
    }

    @Test
    void peopleWhoShareAPartOfTheirNamesStayApart() {
        assertGroups(3, "Thomas", "Thomas King", "Thomas Reed");
        assertGroups(4, "Wang Yi", "Wang Yi Fan", "Wang Yi Ming", "Yi Fan");
        assertGroups(3, "林浩", "林浩然", "林浩宇");
        assertGroups(2, "Ada King", "Tom Reed", "Ada King vs Tom Reed");
        assertGroups(6, "123", "456", "???", "(Ada)", "K2", "K9");
        assertGroups(2, "林浩", "\uFFFD\uFFFD\uFFFD\uFFFD");
    }

    @Test
    void theGroupWithMostGamesIsFirstAndNamedByItsCommonestSpelling() {
        List<NameGroup> groups = NameGroup.of(List.of(
                new ImportedPlayer("Bo", 5, 0), new ImportedPlayer("ada", 2, 0), new ImportedPlayer("Ada 2020", 4, 0)));
        assertEquals(
                List.of("Ada 2020", "Bo"), groups.stream().map(NameGroup::name).toList());
        assertEquals(4, groups.get(0).containing("A20").orElseThrow().games());
        assertEquals(Optional.empty(), groups.get(1).containing("ada"));
        assertEquals(
                List.of(true, false),
                groups.stream().map(group -> group.isLikelyOwn("ADA")).toList());
        assertFalse(NameGroup.of(players("")).get(0).isLikelyOwn(""));
    }
}

package minesweeper.ui.heroes.result;

import static org.junit.jupiter.api.Assertions.assertEquals;

import minesweeper.store.games.Ranks;
import org.junit.jupiter.api.Test;

class RankLineTest {
    @Test
    void theLineGivesBothPlacesAndNamesEachBest() {
        assertEquals("Your first win on this level.", RankLine.of(new Ranks(1, 1, 1, 1, true, 1, 2, 0, 0), 30));
        assertEquals(
                "#12 of 1,200 by time, #7 by 3BV/s, #2 by efficiency.",
                RankLine.of(new Ranks(1200, 12, 7, 9, false, 0, 2, 0, 0), 30));
        assertEquals(
                "#1 of 5 by time, #1 by 3BV/s, #2 by efficiency. Your best time and 3BV/s!",
                RankLine.of(new Ranks(5, 1, 1, 2, true, 1, 2, 0, 0), 30));
        assertEquals(
                "#3 of 5 by time, #2 by 3BV/s, #2 by efficiency. Your best time for 3BV 30!",
                RankLine.of(new Ranks(5, 3, 2, 2, true, 3, 2, 0, 0), 30));
        assertEquals(
                "#2 of 2 by time, #2 by 3BV/s, #2 by efficiency. It is your first win with 3BV 9.",
                RankLine.of(new Ranks(2, 2, 2, 1, true, 2, 2, 0, 0), 9));
        assertEquals("#2 of 2 by time.", RankLine.of(new Ranks(2, 2, 0, 2, false, 2, 2, 0, 0), 1));
    }

    @Test
    void thePlainLineSpeaksOnlyOfTime() {
        assertEquals("Your first win on this level.", RankLine.plain(new Ranks(1, 1, 1, 1, true, 1, 2, 0, 0)));
        assertEquals("Your best time!", RankLine.plain(new Ranks(5, 1, 1, 2, true, 1, 2, 0, 0)));
        assertEquals(
                "That is #3 of your 5 wins on this level.", RankLine.plain(new Ranks(5, 3, 1, 1, true, 3, 2, 0, 0)));
    }

    @Test
    void onlyAPlayerWhoAlsoFlagsIsGivenAPlaceWithoutFlags() {
        String places = "#5 of 9 by time, #6 by 3BV/s, #7 by efficiency.";
        assertEquals(places, RankLine.of(new Ranks(9, 5, 6, 2, false, 5, 7, 9, 5), 30));
        assertEquals(places + " #2 of 4 without flags.", RankLine.of(new Ranks(9, 5, 6, 2, false, 5, 7, 4, 2), 30));
        assertEquals(
                places + " Your best time without flags!", RankLine.of(new Ranks(9, 5, 6, 2, false, 5, 7, 4, 1), 30));
    }

    @Test
    void theBestEfficiencyIsNamedButNotToACasualPlayer() {
        Ranks ranks = new Ranks(9, 5, 6, 2, false, 5, 1, 4, 2);
        assertEquals(
                "#5 of 9 by time, #6 by 3BV/s, #1 by efficiency. Your best efficiency! #2 of 4 without flags.",
                RankLine.of(ranks, 30));
        assertEquals("That is #5 of your 9 wins on this level.", RankLine.plain(ranks));
    }
}

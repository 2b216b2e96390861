package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** People share seeds, so each must go on dealing the board that version 1.0.0 printed for it. */
class ReleasedSeedsTest {
    private static void assertGenerates(String options, String boards) {
        Object[] args = ("generate " + options).split(" ");
        assertEquals(boards, Run.of(Path.of("unused"), args).succeeded().out());
    }

    @Test
    void aSafeBoardFollowsFromItsSeedAndFirstCell() {
        assertGenerates("--level 9x9/20 --first 3,4 --seed 7", """
                9x9/20
                ...***.*.
                ..*......
                .****..*.
                ...*..**.
                *........
                .....*...
                *..*..*..
                ....*....
                .*.......
                """);
    }

    @Test
    void withoutAFirstCellTheSeedPicksOne() {
        assertGenerates("--level beginner --seed -5", """
                9x9/10
                .........
                ........*
                .*...*.*.
                ..*......
                *........
                .....*...
                .........
                .*......*
                *........
                """);
    }

    @Test
    void laterBoardsFollowFromTheSameSeed() {
        assertGenerates("--level 8x3/6 --count 3 --seed 1", """
                8x3/6
                .*.....*
                ..*..*..
                ..**....

                8x3/6
                ...*....
                **......
                .*...*.*

                8x3/6
                ....*.*.
                ...*..*.
                .*.....*
                """);
    }

    @Test
    void aRedrawnBoardFollowsFromItsSeed() {
        assertGenerates("--level expert --no-guess --first 3,4 --seed 7", """
                30x16/99
                .......*.......****..*...*...*
                .***.***.*......*.............
                .....*...*.**....*.*.....*....
                .*....*.*.....................
                ..........*....*.....*.....*..
                *...........**.*..*..........*
                .*....*.*.*....*....**.*....*.
                *....**.............***.......
                ..*...*.***..*..*.....*.*....*
                *...............*.*..*........
                ...*.....**.........*....*..*.
                ..*...*....*...........*......
                **............***.....**...*.*
                .*...*.........*..*...........
                *.*.*......*............*.....
                *......**.........*.*.....*...
                """);
    }

    @Test
    void laterRedrawnBoardsStartInTheMiddleToo() {
        assertGenerates("--level 8x5/6 --no-guess --count 2 --seed 7", """
                8x5/6
                .*.....*
                ........
                ..*.S..*
                .......*
                .......*

                8x5/6
                .*..*.*.
                ........
                *...S...
                ........
                ..*...*.
                """);
    }

    @Test
    void aRepairedBoardFollowsFromItsSeed() {
        assertGenerates("--level 30x16/170 --no-guess --first 3,4 --seed 7", """
                30x16/170
                **..**.***...**.....***.......
                ..**..**..*..*.....****..**.**
                .*...........*.*...*.*****.*..
                *......*..*.*..*****...*.....*
                ..........*.*..**...*.**.*....
                .....*..**.*.**.......*.......
                .****...*..***...*..*****.....
                *........*..*......*..*...***.
                *...***.....*..*....**...*..*.
                *............*......*........*
                ..*.*.....*...*..*..****......
                *..**.*...*...***.***....*....
                ....**.....*.***.........***.*
                .......*...*..***.....*..**...
                ..**...**.*..***..**..*****.**
                ***.***.*.....****.......*****
                """);
    }

    @Test
    void aBoardRepairedOnceTheDrawsRunOutFollowsFromItsSeed() {
        assertGenerates("--level 18x2/16 --no-guess --first 3,0 --seed 7", """
                18x2/16
                **..........******
                **..........******
                """);
    }
}

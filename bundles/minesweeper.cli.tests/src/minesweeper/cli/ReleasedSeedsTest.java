package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** People share seeds, so each must go on dealing the board that it dealt when it was released. */
class ReleasedSeedsTest {
    private static String generate(String options) {
        Object[] args = ("generate " + options).split(" ");
        return Run.of(Path.of("unused"), args).succeeded().out();
    }

    private static void assertGenerates(String options, String boards) {
        assertEquals(boards, generate(options));
    }

    /** Each checksum is the CRC-32 of what version 1.1.0 printed. If this fails, mend the code and never the numbers. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--level beginner --grade easy --count 5 --seed 7 | 8b44e178",
                "--level beginner --grade medium --count 5 --seed 7 | 624a0480",
                "--level beginner --grade hard --count 5 --seed 7 | 4e4d9bfd",
                "--level beginner --grade evil --count 5 --seed 7 | 4ce0e90d",
                "--level expert --grade easy --count 3 --seed 7 | b5a921b0",
                "--level expert --grade medium --count 3 --seed 7 | eb64a589",
                "--level expert --grade hard --count 3 --seed 7 | cf7daa67",
                "--level expert --grade evil --count 3 --seed 7 | cec99d8f",
                "--level 30x20/130 --grade evil --first 0,0 --seed -3 | a5398e28",
                "--level 60x60/700 --grade hard --first 3,4 --seed 7 | 6e53a805",
                "--level 30x16/170 --grade medium --seed 7 | 4921a22f",
                "--level expert --bbbv 120-150 --count 3 --seed 7 | 123cd4f0",
                "--level beginner --bbbv 2-3 --first 3,4 --count 3 --seed 7 | f13d4333",
                "--level expert --bbbv 60-70 --first 3,4 --seed 7 | bbf38e2c",
                "--level expert --bbbv 280-300 --seed 7 | da86aa27",
                "--level intermediate --no-guess --bbbv 40-50 --count 3 --seed 7 | 0517b1a6",
                "--level intermediate --grade hard --bbbv 60-70 --count 2 --seed 7 | a96cdaaf",
                "--daily 2026-12-31 | fe147ffd",
                "--daily 2027-01-31 | 8b79418a",
                "--daily 2028-02-29 | b24bd6df",
                "--daily 2035-06-15 | 6572599a",
                "--daily 1999-12-31 | ab284dfe"
            })
    void gradedRangedAndDailyBoardsFollowFromTheirSeeds(String options, String checksum) {
        CRC32 printed = new CRC32();
        printed.update(generate(options).getBytes(StandardCharsets.UTF_8));
        assertEquals(checksum, HexFormat.of().toHexDigits((int) printed.getValue()));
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

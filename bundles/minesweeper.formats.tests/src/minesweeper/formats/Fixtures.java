package minesweeper.formats;

import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MIDDLE_DOWN;
import static minesweeper.engine.play.InputKind.MIDDLE_UP;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.RIGHT_UP;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.replays.mvf.MvfShuffle;

/**
 * One small game as every variant of every other program's format would hold it.
 *
 * <pre>
 * . * . . . .    Open 0,0, flag 1,0, chord 0,0 with the middle button,
 * . . . . . .    open 4,0, chord 1,1 with both buttons, and win on 5,2.
 * . . . . * .
 * </pre>
 */
public final class Fixtures {
    public static final Minefield MINES = Minefield.of(6, 3, 1, 16);
    static final String PLAYER = "张三";

    /** 2021-06-04T12:39:02Z. */
    static final long START_SECONDS = 1_622_810_342;

    static final List<Input> INPUTS = List.of(
            Input.atCell(0, LEFT_DOWN, 0, 0),
            Input.atCell(0, LEFT_UP, 0, 0),
            Input.atCell(300, MOVE, 1, 0),
            Input.atCell(400, RIGHT_DOWN, 1, 0),
            Input.atCell(450, RIGHT_UP, 1, 0),
            Input.atCell(800, MIDDLE_DOWN, 0, 0),
            Input.atCell(900, MIDDLE_UP, 0, 0),
            Input.atCell(1200, LEFT_DOWN, 4, 0),
            Input.atCell(1270, LEFT_UP, 4, 0),
            Input.atCell(1500, RIGHT_DOWN, 1, 1),
            Input.atCell(1520, LEFT_DOWN, 1, 1),
            Input.atCell(1600, LEFT_UP, 1, 1),
            Input.atCell(1620, RIGHT_UP, 1, 1),
            Input.atCell(2200, LEFT_DOWN, 5, 2),
            Input.atCell(2340, LEFT_UP, 5, 2));

    record Fixture(String variant, String extension, byte[] bytes) {
        @Override
        public String toString() {
            return variant;
        }
    }

    private Fixtures() {}

    public static Replay replay() {
        return Games.replay(MINES, Rules.TOURNAMENT, INPUTS.toArray(Input[]::new));
    }

    static List<Fixture> all() {
        List<Fixture> all = new ArrayList<>();
        all.add(new Fixture("Arbiter 0.52", "avf", avf(52, "RealTime: 2.34\rSkin: 3.1\r")));
        all.add(new Fixture("Arbiter 0.46", "avf", avf(46, "")));
        all.add(new Fixture("FreeSweeper", "fsvf", avf(0, "Skin: default\r")));
        all.add(new Fixture("RMV 1", "rmv", rmv(1, false, 0)));
        all.add(new Fixture("RMV 1 in UTF-8", "rmv", rmv(1, true, 0)));
        all.add(new Fixture("RMV 2", "rmv", rmv(2, true, 0)));
        "5678".chars().forEach(year -> all.add(new Fixture("Clone 200" + (char) year, "mvf", mvf(year, 1, 56766))));
        all.add(new Fixture("Clone 0.97 without its banner", "mvf", mvf(0, 1, 2241)));
        all.add(new Fixture("Clone 0.96", "mvf", oldMvf(96)));
        all.add(new Fixture("Clone 0.76", "mvf", oldMvf(76)));
        all.add(new Fixture("Clone 0.75", "mvf", oldMvf(75)));
        IntStream.rangeClosed(0, 4).forEach(version -> all.add(new Fixture("EVF " + version, "evf", evf(version, 0))));
        return all;
    }

    private static byte[] legacyName() {
        return PLAYER.getBytes(GameFiles.DEFAULT_CHARSET);
    }

    static byte[] avf(int version, String linesBeforeName) {
        String stamp = version == 46
                ? "[3|W6H3M2|4.12:39:02:3390|4.12:39:04:7763B5T3,34]"
                : "[3|W6H3M2|4.6.2021.12:39:02:3390|4.12:39:04:7763|B5T3.34]";
        FileBuilder file =
                new FileBuilder().u8(version, 10, 0, 0, 0, 6, 5, 2).u16(2).u8(1, 2, 3, 5);
        file.text("x[y").u8(127, stamp.length()).text(stamp).u8(9, 9, 9, 9, 9);
        int[] codes = {0, 1, 3, 5, 9, 17, 33, 65};
        for (Input input : INPUTS) {
            int seconds = (int) input.timeMs() / 1000 + 1;
            int hundredths = (int) input.timeMs() % 1000 / 10;
            file.u8(codes[input.kind().code()], 0, seconds, input.x(), hundredths, 0, 0, input.y());
        }
        file.filler(0, 8).text("cs=");
        if (version == 0) {
            // Three milliseconds for every event, which moves the whole game.
            file.filler(0xF3, INPUTS.size()).filler('x', 17).text("more\r");
        } else {
            file.filler('\r', 17);
        }
        return file.text(linesBeforeName)
                .bytes(legacyName())
                .text("\rThe program")
                .build();
    }

    static byte[] rmv(int version, boolean utf8, int mode) {
        return rmv(version, utf8, mode, List.of("nick"));
    }

    static byte[] rmv(int version, boolean utf8, int mode, List<String> fieldsAfterName) {
        boolean v1 = version == 1;
        byte[] name = utf8 ? PLAYER.getBytes(StandardCharsets.UTF_8) : legacyName();
        FileBuilder player = new FileBuilder()
                .u16(1 + fieldsAfterName.size())
                .u8(name.length)
                .bytes(name);
        fieldsAfterName.forEach(field -> player.u8(field.length()).text(field));
        FileBuilder board =
                new FileBuilder().number(START_SECONDS, 4).u8(6, 3).u16(2).u8(1, 0, 4, 2);
        FileBuilder properties = new FileBuilder().u8(0, 0, mode, 3);
        if (v1) {
            properties.filler(1, utf8 ? 1 : 0);
        } else {
            properties.u8(5, 0, 16);
        }
        FileBuilder events = rmvEvents(v1);

        FileBuilder file = new FileBuilder().text("*rmv").u16(version);
        if (v1) {
            file.number(0, 4).u16(2);
        } else {
            file.u8(1, 5).number(0, 4);
        }
        file.u16(6, player.size(), board.size(), 0, properties.size()).u16(v1 ? new int[0] : new int[] {2});
        file.number(events.size(), 4).u16(3).text(v1 ? "\n\nbanner" : "banner");
        file.bytes(player.build())
                .bytes(board.build())
                .bytes(properties.build())
                .filler(0, v1 ? 0 : 2);
        return file.bytes(events.build()).text("sum").build();
    }

    private static FileBuilder rmvEvents(boolean v1) {
        FileBuilder events = new FileBuilder().filler(0, v1 ? 5 : 0);
        // The first press is not recorded.
        for (Input input : INPUTS.subList(1, INPUTS.size())) {
            events.u8(input.kind().code()).number(input.timeMs(), 3).u8(0);
            events.u16(input.x() + (v1 ? 12 : 0), input.y() + (v1 ? 56 : 0)).u8(19, 0, 0);
            if (!v1 && input.kind() == MOVE) {
                // By -8,7 after 10 ms.
                events.u8(28, 10, 0x87);
            }
        }
        return events.u8(16).number(2340, 3).filler(99, 5);
    }

    static byte[] mvf(int yearDigit, int mode, int key) {
        boolean v097 = yearDigit != '6' && yearDigit != '7';
        FileBuilder file = yearDigit == 0
                ? new FileBuilder().filler(0, 7)
                : new FileBuilder().u8(0x11, 0x4D).filler('x', 25).u8(yearDigit).filler('x', v097 ? 46 : 43);
        file.u8(6, 4).u16(2021).u8(12, 39, 4, 4, mode).filler(0, v097 ? 13 : 3);
        file.u8(0, 6, 3).u16(2).u8(2, 1, 5, 3).u8(legacyName().length).bytes(legacyName());
        file.u16(key).number(INPUTS.size(), 3);
        int held = 0;
        for (Input input : INPUTS) {
            held ^= button(input.kind(), 4, 1);
            long time = input.timeMs();
            long plain = v097
                    ? held | input.y() << 3 | input.x() << 12 | time % 1000 / 10 << 21 | time / 1000 << 28
                    : held | input.y() + 32 << 3 | input.x() + 32 << 14 | time << 25;
            file.bytes(shuffled(plain, MvfShuffle.digits(key, v097 ? 5 : 6)));
        }
        return file.filler('c', 32).build();
    }

    private static int button(InputKind kind, int left, int right) {
        return switch (kind) {
            case LEFT_DOWN, LEFT_UP -> left;
            case RIGHT_DOWN, RIGHT_UP -> right;
            case MIDDLE_DOWN, MIDDLE_UP -> 2;
            default -> 0;
        };
    }

    private static byte[] shuffled(long plain, String digits) {
        List<Integer> places = IntStream.range(0, digits.length())
                .boxed()
                .sorted(Comparator.comparing(digits::charAt))
                .toList();
        byte[] stored = new byte[places.size() / 8];
        for (int bit = 0; bit < places.size(); bit++) {
            stored[places.get(bit) / 8] |= (byte) ((plain >> bit & 1) << places.get(bit) % 8);
        }
        return stored;
    }

    static byte[] oldMvf(int version) {
        FileBuilder file = new FileBuilder().u8(6, 3).u16(2).u8(1, 0, 4, 2, 0, 0);
        int held = 0;
        // The last release is not stored: the last sample has its time, with the button still down.
        for (Input input : INPUTS) {
            held ^= input.timeMs() == 2340 ? 0 : button(input.kind(), 1, 4);
            file.u8((int) input.timeMs() / 1000, (int) input.timeMs() % 1000 / 10, held);
            file.u16(input.x(), input.y()).u8(0);
        }
        file.filler(200, 11).u16(2).u8(34);
        if (version > 75) {
            file.bytes(legacyName()).filler(' ', 100 - legacyName().length);
        }
        return (version == 96 ? file.filler('x', 22) : file.filler('7', 10)).build();
    }

    public static byte[] evf(int version, int mode) {
        FileBuilder file =
                new FileBuilder().u8(version, version == 4 ? 0x88 : 0x80).filler(0, version >= 3 ? 1 : 0);
        file.u8(3, 6).u16(2).u8(16).u16(mode, 5).number(2340, version == 4 ? 4 : 3);
        long start = START_SECONDS * 1_000_000;
        long end = start + 2_000_000;
        if (version == 4) {
            file.text("CN").number(start, 8).number(end, 8).terminated("program", "converter", "gbk", PLAYER, "", "");
            return evfEvents(file.u16(2).text("id").u8(0x40, 0, 0x80).u16(2).terminated("a", "b"));
        }
        file.terminated("program", PLAYER, "", "", Long.toString(start), Long.toString(end), "CN");
        file.filler(0, version >= 2 ? 1 : 0).u8(0x40, 0, 0x80);
        for (Input input : INPUTS) {
            int code = input.kind().code();
            // Version 3 may say only which button changed, and any version only that the second went down.
            code = version == 3 && code > 1 ? 9 + code / 2 : input.timeMs() == 1520 ? 9 : code;
            file.u8(code).number(input.timeMs(), 3).u16(input.x(), input.y());
        }
        return (version == 0 ? file.u8(255) : file.u8(0).filler('c', 32)).build();
    }

    private static byte[] evfEvents(FileBuilder file) {
        Input last = Input.of(0, MOVE);
        for (Input input : INPUTS) {
            file.u8(255).u16((int) (input.timeMs() - last.timeMs()));
            file.u8(input.kind().code(), 0).u16(input.x() - last.x(), input.y() - last.y());
            file.u8(101, 0, 1, 1)
                    .u8(200, 0)
                    .u16(10_000)
                    .filler(1, 8)
                    .u8(201, 0)
                    .u16(10_001)
                    .terminated("text");
            last = input;
        }
        return file.u8(82, 5, 0).u16(3).text("sum").build();
    }
}

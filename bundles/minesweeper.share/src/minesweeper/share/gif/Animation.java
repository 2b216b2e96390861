package minesweeper.share.gif;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.text.Texts;
import minesweeper.share.SharedGame;
import minesweeper.share.TooLargeException;

/** A game played at its own speed, from the first opened cell to the last move, where it rests before it starts again. */
public final class Animation {
    static final int LONGEST_SIDE = 100;
    static final int LONGEST_MINUTES = 20;

    /** In hundredths of a second, as all of a GIF's times are. */
    static final int REST = 200;

    private static final int SHORTEST_STEP = 4;

    /** Browsers show a shorter frame for a tenth of a second. */
    private static final int SHORTEST_FRAME = 2;

    /** A long game or a large board is shown in fewer frames a second, which keeps the size and the work in bounds. */
    private static final int MOST_FRAMES = 2500;

    private static final int MOST_PIXELS = 1_000_000_000;

    private static final Texts TEXTS = Texts.of(Animation.class);

    private Animation() {}

    /** Returns the game as a GIF file. One that is too large is refused before anything is drawn. */
    public static byte[] gif(SharedGame shared) throws TooLargeException {
        BoardSize size = shared.recording().minefield().size();
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new TooLargeException(TEXTS.get("gif.tooLarge", LONGEST_SIDE, size.width(), size.height()));
        }
        Game whole = shared.recording().play();
        if (whole.timeMs() > LONGEST_MINUTES * 60_000L) {
            throw new TooLargeException(TEXTS.get("gif.tooLong", LONGEST_MINUTES));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            write(shared, whole, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(SharedGame shared, Game whole, ImageOutputStream out) throws IOException {
        Scene scene = new Scene(shared);
        scene.show(whole, whole.timeMs(), true);
        Palette palette = new Palette(scene.image(), scene.samples());
        int length = (int) Math.round(whole.timeMs() / 10.0);
        if (length < SHORTEST_FRAME) {
            new Film(scene.image(), palette, out).end(REST);
            return;
        }
        BufferedImage image = scene.image();
        int frames = Math.min(MOST_FRAMES, MOST_PIXELS / (image.getWidth() * image.getHeight()));
        int step = Math.max(SHORTEST_STEP, (length + frames - 1) / frames);

        List<Input> inputs = whole.inputs();
        int played = whole.startIndex() + 1;
        Game game = whole.after(played);
        scene.show(game, 0, false);
        Film film = new Film(image, palette, out);
        for (int time = step; time + SHORTEST_FRAME <= length; time += step) {
            while (inputs.get(played).timeMs() <= whole.startMs() + 10L * time) {
                game.apply(inputs.get(played++));
            }
            film.take(scene.show(game, 10L * time, false), time);
        }
        film.take(scene.show(whole, whole.timeMs(), true), length);
        film.end(length + REST);
    }
}

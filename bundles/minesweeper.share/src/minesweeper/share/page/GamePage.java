package minesweeper.share.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.coach.Coach;
import minesweeper.coach.Review;
import minesweeper.coach.ReviewProgress;
import minesweeper.engine.BoardSize;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Texts;
import minesweeper.share.SharedGame;
import minesweeper.share.TooLargeException;

/** Puts a game into {@code page.html}, with {@code page.js} and {@code page.css} inside it. */
public final class GamePage {
    /** A browser on a phone draws no picture much larger than such a board's. */
    public static final int LONGEST_SIDE = 100;

    /** About an hour of play, and some megabytes of page. */
    public static final int MOST_INPUTS = 500_000;

    private static final Texts TEXTS = Texts.of(GamePage.class);
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    private final SharedGame game;
    private final Timeline timeline;
    private final Review review;
    private final PageWords words;

    private GamePage(SharedGame game, BooleanSupplier cancelled) {
        this.game = game;
        timeline = new Timeline(game.recording());
        review = Coach.review(game.recording(), game.guesses(), ReviewProgress.IGNORED, cancelled);
        words = new PageWords(game, GameStats.of(timeline.game), review);
    }

    /** Plays the game through and has the coach review it, which can take seconds. */
    public static GamePage of(SharedGame game, BooleanSupplier cancelled) throws TooLargeException {
        BoardSize size = game.recording().minefield().size();
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new TooLargeException(TEXTS.get("page.tooWide", LONGEST_SIDE, size.width(), size.height()));
        }
        int inputs = game.recording().inputs().size();
        if (inputs > MOST_INPUTS) {
            throw new TooLargeException(TEXTS.get("page.tooLong", MOST_INPUTS, inputs));
        }
        return new GamePage(game, cancelled);
    }

    /** Returns all that the page says of the game and its player, for a preview. */
    public String words() {
        return words.plain();
    }

    public byte[] bytes() {
        return html().getBytes(StandardCharsets.UTF_8);
    }

    String html() {
        String script = resource("page.js");
        String style = resource("page.css");
        Map<String, String> markup = Map.ofEntries(
                Map.entry("policy", policy(script, style)),
                Map.entry("script", script),
                Map.entry("style", style),
                Map.entry("data", PageData.of(timeline, review.findings(), game.artwork())),
                Map.entry("language", TEXTS.get("page.language")),
                Map.entry("heading", Html.text(words.heading())),
                Map.entry("spoiler", Html.text(words.spoiler())),
                Map.entry("byline", words.bylineMarkup()),
                Map.entry("figures", words.figuresMarkup()),
                Map.entry("summary", Html.text(review.summary())),
                Map.entry("moments", words.momentsMarkup()),
                Map.entry("unfolded", game.spoils() ? "" : "open"));
        // One pass, so that a name which looks like a slot stays a name. Any other slot is the key of a text.
        return SLOT.matcher(resource("page.html")).replaceAll(slot -> {
            String filling = markup.get(slot.group(1));
            return Matcher.quoteReplacement(filling != null ? filling : Html.text(TEXTS.get(slot.group(1))));
        });
    }

    /** Has the browser refuse every request, and every script and style but these two. */
    private static String policy(String script, String style) {
        return "default-src 'none'; img-src data:; script-src " + hash(script) + "; style-src " + hash(style)
                + "; base-uri 'none'; form-action 'none'";
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(GamePage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

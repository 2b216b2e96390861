package minesweeper.store.codec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.store.Games;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class EncodingTest {
    @Provide
    Arbitrary<List<Input>> inputs() {
        return Combinators.combine(
                        Arbitraries.longs().between(-1L << 50, 1L << 50),
                        Arbitraries.of(InputKind.class),
                        Arbitraries.integers(),
                        Arbitraries.integers())
                .as(Input::new)
                .list()
                .ofMaxSize(50);
    }

    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void anyRecordingIsUnpackedAsItWasPacked(
            @ForAll("inputs") List<Input> inputs, @ForAll long seed, @ForAll boolean questionMarks) {
        Rules rules = Rules.CLASSIC.withQuestionMarks(questionMarks).withTimeLimit(999);
        Recording recording = new Recording(RandomMines.safeStart(BoardSize.EXPERT, 0, seed), rules, 24, inputs);
        assertEquals(
                Optional.of(recording),
                PackedRecording.of(recording, Optional.empty(), false).unpack());
    }

    @Test
    void noDamagedByteGivesAnotherRecording() {
        Recording recording = Games.won(1234).recording();
        byte[] bytes = PackedRecording.of(recording, Optional.empty(), false).bytes();
        for (int i = 0; i < bytes.length; i++) {
            byte[] damaged = bytes.clone();
            damaged[i] ^= 0x10;
            assertEquals(recording, new PackedRecording(0, 0, damaged).unpack().orElse(recording));
        }
    }
}

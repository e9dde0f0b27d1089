package muscleman.render.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import muscleman.core.Input;
import muscleman.core.text.FileErrors;
import muscleman.core.text.Words;
import muscleman.sim.World;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draw a level as a PNG, or a play of it as a GIF, with the game's art.")
final class RenderCommand implements Runnable {
    private static final int LARGEST_SCALE = 16;
    /** Enough for the most cells that a PNG shows, at the default scale. */
    private static final long MOST_PIXELS = 41_000_000;

    /** A PNG shows up to so many cells each way, and a GIF a screenful. */
    private static final int STILL_CELLS = 128;

    private static final int FILM_COLUMNS = 40;
    private static final int FILM_ROWS = 24;

    @Mixin
    private RequiredLevel levels = new RequiredLevel();

    @Option(
            names = "--inputs",
            paramLabel = "LETTERS",
            description = "What to play. A PNG shows the end, and a GIF every move.")
    private String inputs = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write, ending in .png or .gif.")
    private @Nullable Path output;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "Pixels to one of the art's, from 1 to 16. The default is 3.")
    private int scale = 3;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        Path file = requireNonNull(output);
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png") && !name.endsWith(".gif")) {
            throw wrongUsage("OUT must end in .png or .gif, and " + Words.quote(file.toString()) + " does not");
        }
        if (scale < 1 || scale > LARGEST_SCALE) {
            throw wrongUsage("--scale must be from 1 to " + LARGEST_SCALE + ", not " + scale);
        }
        World world = World.of(levels.load());
        List<Input> moves = Letters.parse(inputs);
        System.setProperty("java.awt.headless", "true");
        try {
            Files.write(file, name.endsWith(".png") ? still(world, moves) : film(world, moves));
        } catch (IOException e) {
            throw new Refusal(file + " cannot be written: " + FileErrors.reason(e) + ".", e);
        }
    }

    private byte[] still(World world, List<Input> moves) throws IOException {
        moves.forEach(world::step);
        Studio studio = studio(world.level().width(), world.level().height(), STILL_CELLS, STILL_CELLS);
        return Images.png(studio.still(world), studio.width(), scale);
    }

    /** Every frame has one size, which suits the largest room that the play goes through. */
    private byte[] film(World world, List<Input> moves) throws IOException {
        World rehearsal = world.copy();
        int columns = world.level().width();
        int rows = world.level().height();
        for (Input move : moves) {
            rehearsal.step(move);
            columns = Math.max(columns, rehearsal.level().width());
            rows = Math.max(rows, rehearsal.level().height());
        }
        Studio studio = studio(columns, rows, FILM_COLUMNS, FILM_ROWS);
        GifWriter gif = new GifWriter(studio.width(), scale);
        studio.film(world, moves, gif);
        return gif.finish();
    }

    private Studio studio(int columns, int rows, int mostColumns, int mostRows) {
        Studio studio = new Studio(Math.min(columns, mostColumns), Math.min(rows, mostRows));
        if ((long) studio.width() * studio.height() * scale * scale > MOST_PIXELS) {
            throw new Refusal("The picture would be " + studio.width() * scale + " by " + studio.height() * scale
                    + " pixels, which is too large. Try a smaller --scale.");
        }
        if (columns > mostColumns || rows > mostRows) {
            requireNonNull(spec)
                    .commandLine()
                    .getErr()
                    .println("The level is larger than " + mostColumns + " by " + mostRows
                            + " cells, so the picture shows the part round the player.");
        }
        return studio;
    }

    private ParameterException wrongUsage(String cause) {
        return new ParameterException(requireNonNull(spec).commandLine(), cause);
    }
}

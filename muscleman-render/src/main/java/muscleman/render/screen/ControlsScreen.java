package muscleman.render.screen;

import java.util.ArrayList;
import java.util.List;
import muscleman.render.input.Action;
import muscleman.render.text.Style;

/** Every action, with the player's keys for it. */
final class ControlsScreen extends MenuScreen {
    private static final Action[] ACTIONS = Action.values();
    private static final int ROWS = (ACTIONS.length + 1) / 2;
    private static final int ROW = 10;
    private static final int COLUMN = 92;
    private static final int GUTTER = 14;
    private static final int NOTE = 7;
    private static final List<String> NOTES = List.of(
            "Restart goes back to when you came into the room. Reset puts the room back as it was built.",
            "Both can be undone. Hold a step to keep walking, and hold undo to rewind.");

    private final List<List<String>> keys = new ArrayList<>();
    private final Menu menu;

    ControlsScreen(Stage stage) {
        super(stage);
        for (Action action : ACTIONS) {
            keys.add(stage.keysOf(action));
        }
        menu = new Menu(List.of(Menu.Item.of("Back", stage.screens::pop)), stage.sound);
    }

    @Override
    Menu menu() {
        return menu;
    }

    @Override
    public String title() {
        return "Controls";
    }

    @Override
    public void draw(Poster poster, long now) {
        int across = 2 * COLUMN + GUTTER;
        int notes = ROWS * ROW + NOTE;
        int back = notes + NOTES.size() * NOTE;
        int top = drawCard(poster, "CONTROLS", across, back + Menu.ROW);
        int centre = poster.width() / 2;
        for (int i = 0; i < ACTIONS.length; i++) {
            int x = centre - poster.dots(across) / 2 + i / ROWS * poster.dots(COLUMN + GUTTER);
            drawRow(poster, i, x, top + i % ROWS * poster.dots(ROW) + poster.dots(ROW) / 2);
        }
        for (int i = 0; i < NOTES.size(); i++) {
            int middle = top + poster.dots(notes + i * (NOTE - 1));
            poster.centred(Style.SMALL, NOTES.get(i), centre, middle, poster.dots(across), Inks.FADED);
        }
        drawMenu(poster, top + poster.dots(back), 56, 1);
    }

    private void drawRow(Poster poster, int index, int x, int middle) {
        int end = x + poster.text(Style.BODY, ACTIONS[index].label(), x, middle, Inks.LINE);
        int right = x + poster.dots(COLUMN);
        List<String> labels = keys.get(index);
        for (int i = labels.size() - 1; i >= 0; i--) {
            right -= poster.keyWidth(labels.get(i));
            poster.key(labels.get(i), right, middle);
            right -= poster.dots(1);
        }
        // Dots lead the eye from the name to its keys.
        for (int at = right - poster.dots(2); at > end + poster.dots(2); at -= poster.dots(2.5)) {
            poster.fill(at, middle + poster.dots(1.25), poster.dots(0.75), poster.dots(0.75), Inks.PAPER_SHADE);
        }
    }
}

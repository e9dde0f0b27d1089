package muscleman.render.editor;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.render.art.Art;
import muscleman.render.board.Plan;
import muscleman.render.editor.model.Zone;
import muscleman.render.editor.store.Home;
import muscleman.render.editor.store.Recovery;
import muscleman.render.editor.ui.Box;
import muscleman.render.editor.ui.Dialog;
import muscleman.render.editor.ui.Shades;
import muscleman.render.editor.ui.Ui;
import muscleman.render.input.Keys;
import muscleman.render.input.MouseButton;
import muscleman.render.input.Stroke;
import muscleman.render.port.Canvas;
import muscleman.render.port.Host;
import muscleman.render.screen.Workshop;
import muscleman.render.text.Lettering;
import org.jspecify.annotations.Nullable;

/** The level editor. It lays out the panels, and sends each key and click to the part that it is for. */
public final class Editor implements Workshop {
    private static final int BAR = 48;
    private static final int STATUS = 30;
    private static final int LEFT = 256;
    private static final int RIGHT = 292;
    private static final int FIRST_MODIFIER = 340;

    private record Pan(int x, int y, int left, int top) {}

    private final Desk desk;
    private final Ui ui;
    private final Plan plan;
    private final Gestures gestures;
    private final Verdict verdict;
    private final FileActions files;
    private final RoomActions rooms;
    private final Toolbox toolbox;
    private final Inspector inspector;
    private final Commands commands;
    private final MapMarks marks;
    private final StatusBar status;
    private int pointerX = -1;
    private int pointerY = -1;
    private @Nullable MouseButton held;
    private @Nullable Pan pan;

    /** Whether the last key went to a dialog that was open already. One that opens a dialog must not type in it. */
    private boolean typing;

    /**
     * Opens a draft.
     *
     * @param drafts the folder where unsaved work is kept in case of a crash
     * @param background runs the solver and that keeping, and must be able to run both at once
     */
    public Editor(
            Host host,
            Art art,
            Lettering lettering,
            Workshop.Lender lender,
            Home home,
            Path drafts,
            Executor background) {
        desk = new Desk(host, art, lender, home);
        ui = new Ui(lettering);
        plan = new Plan(art);
        gestures = new Gestures(desk);
        verdict = new Verdict(desk, background);
        files = new FileActions(desk, new Recovery(drafts, background));
        rooms = new RoomActions(desk);
        toolbox = new Toolbox(desk);
        inspector = new Inspector(desk, rooms, verdict);
        commands = new Commands(desk, files, rooms, verdict, toolbox, inspector);
        marks = new MapMarks(desk, gestures, verdict);
        status = new StatusBar(desk, verdict, inspector);
        files.greet();
    }

    /** Shows one of the pack's rooms, by its place in the list. */
    public void showRoom(int index) {
        desk.showRoom(index);
    }

    @Override
    public String title() {
        return (desk.isUnsaved() ? "* " : "") + desk.room().name() + " - Editor";
    }

    @Override
    public void stroke(Stroke pressed, long now) {
        update(now);
        Stroke stroke = pressed.asPrinted(desk.host);
        typing = desk.dialog != null;
        boolean drags = stroke.shift() && !stroke.command() && directionOf(stroke) != null;
        if (stroke.code() >= FIRST_MODIFIER && held != null) {
            return;
        }
        if (!drags || held != null) {
            release();
        }
        if (stroke.code() == Keys.ESCAPE || stroke.code() == Keys.F1) {
            if (!stroke.repeat()) {
                back();
            }
        } else if (desk.dialog != null) {
            desk.dialog.stroke(stroke, this::closeDialog);
        } else if (desk.linking != null) {
            linkingStroke(desk.linking, stroke);
        } else if (!(inspector.isFocused() && inspector.stroke(stroke))
                && !mapStroke(stroke)
                && !toolbox.stroke(stroke)) {
            commands.stroke(stroke);
        }
        restIfFinished();
    }

    @Override
    public void type(int character, long now) {
        if (desk.dialog != null && typing) {
            desk.dialog.type(character);
        }
    }

    @Override
    public void point(int x, int y, long now) {
        if (desk.dialog != null && (x != pointerX || y != pointerY)) {
            desk.dialog.point();
        }
        if (held == null) {
            // The mouse takes over from a drag by keys.
            gestures.end();
        }
        pointerX = x;
        pointerY = y;
        ui.point(x, y);
        if (pan != null) {
            desk.view.panTo(pan.left - (x - pan.x) / desk.view.scale, pan.top - (y - pan.y) / desk.view.scale);
        } else if (held != null && gestures.isUnderWay()) {
            gestures.move(desk.view.cellAt(x, y));
            desk.cursor = Zone.of(desk.grid()).nearest(desk.view.cellAt(x, y));
        }
    }

    @Override
    public void button(MouseButton button, boolean down, long now) {
        if (!down) {
            if (button == held) {
                release();
            }
            return;
        }
        release();
        refresh(now);
        held = button;
        typing = true;
        if (desk.dialog == null) {
            inspector.blur();
        }
        if (!(button == MouseButton.LEFT && ui.click()) && desk.dialog == null && desk.view.holds(pointerX, pointerY)) {
            pressOnMap(button);
        }
        restIfFinished();
    }

    @Override
    public void scroll(int rows, long now) {
        if (desk.dialog != null) {
            desk.dialog.scroll(rows);
        } else if (desk.view.holds(pointerX, pointerY) && held == null) {
            desk.view.zoom(-rows, pointerX, pointerY);
        } else if (ui.pointerX() >= ui.frame().right() - RIGHT) {
            inspector.scroll(rows);
        }
    }

    @Override
    public void update(long now) {
        if (files.isFinished()) {
            verdict.rest();
            return;
        }
        desk.now = now;
        desk.cursor = Zone.of(desk.grid()).nearest(desk.cursor);
        verdict.update(gestures.isUnderWay());
        if (held == null) {
            files.update();
        }
    }

    @Override
    public void draw(Canvas canvas, long now) {
        update(now);
        // The board must be begun before the overlay is asked for.
        ui.beginUnseen(canvas.width(), canvas.height());
        layOut();
        marks.dim(plan.draw(canvas, desk.room(), desk.view.scale, desk.view.left, desk.view.top));
        ui.begin(canvas.overlay());
        drawPanels();
    }

    @Override
    public boolean mayClose(long now) {
        if (!files.isFinished()) {
            release();
            files.close(desk.host::quit);
        }
        return files.isFinished();
    }

    static @Nullable GridDir directionOf(Stroke stroke) {
        return switch (stroke.code()) {
            case Keys.UP -> GridDir.UP;
            case Keys.DOWN -> GridDir.DOWN;
            case Keys.LEFT -> GridDir.LEFT;
            case Keys.RIGHT -> GridDir.RIGHT;
            default -> null;
        };
    }

    Desk desk() {
        return desk;
    }

    Ui ui() {
        return ui;
    }

    Verdict verdict() {
        return verdict;
    }

    /** Several events may come in one frame, and each must find things where the one before left them. */
    private void refresh(long now) {
        update(now);
        ui.beginUnseen(ui.pixels(ui.frame().width()), ui.pixels(ui.frame().height()));
        layOut();
        drawPanels();
    }

    private void restIfFinished() {
        if (files.isFinished()) {
            verdict.rest();
        }
    }

    private void release() {
        gestures.end();
        held = null;
        pan = null;
    }

    private void back() {
        if (desk.dialog != null) {
            closeDialog();
        } else if (desk.linking != null) {
            rooms.endLink(desk.linking);
        } else if (inspector.isFocused()) {
            inspector.blur();
        } else if (desk.selection.zone() != null) {
            desk.selection.drop();
        } else {
            commands.showMenu();
        }
    }

    private void closeDialog() {
        desk.dialog = null;
        // After a click, an input method may type with no key before it.
        typing = held != null;
    }

    private void pressOnMap(MouseButton button) {
        GridPos cell = desk.view.cellAt(pointerX, pointerY);
        if (button == MouseButton.MIDDLE || (desk.tool == Tool.PAN && desk.linking == null)) {
            pan = new Pan(pointerX, pointerY, desk.view.left, desk.view.top);
        } else if (desk.linking != null) {
            rooms.finishLink(desk.linking, cell);
        } else {
            desk.cursor = Zone.of(desk.grid()).nearest(cell);
            gestures.begin(cell, button == MouseButton.RIGHT);
        }
    }

    /** Until the link is made or given up, nothing may change the stairs that wait for it. */
    private void linkingStroke(Desk.Linking linking, Stroke stroke) {
        GridDir way = directionOf(stroke);
        if (way != null) {
            moveCursor(way);
        } else if (!stroke.repeat() && (Dialog.isEnter(stroke) || stroke.code() == Keys.SPACE)) {
            rooms.finishLink(linking, desk.cursor);
        } else if (stroke.code() == 'G') {
            rooms.showGraph();
        }
    }

    private boolean mapStroke(Stroke stroke) {
        GridDir way = directionOf(stroke);
        if (way == null) {
            if (stroke.equals(Stroke.of(Keys.SPACE))) {
                gestures.begin(desk.cursor, false);
                gestures.end();
            }
            return stroke.code() == Keys.SPACE;
        }
        if (stroke.command()) {
            desk.selection.move(way.dx(), way.dy());
            desk.view.reveal(desk.cursor);
            return true;
        }
        if (stroke.shift() && !gestures.isUnderWay()) {
            desk.selection.drop();
            gestures.begin(desk.cursor, false);
        }
        moveCursor(way);
        gestures.move(desk.cursor);
        return true;
    }

    private void moveCursor(GridDir way) {
        desk.cursor = Zone.of(desk.grid()).nearest(desk.cursor.plus(way));
        desk.view.reveal(desk.cursor);
    }

    private Box mapArea() {
        return new Box(
                LEFT,
                BAR,
                Math.max(1, ui.frame().width() - LEFT - RIGHT),
                Math.max(1, ui.frame().height() - BAR - STATUS));
    }

    private void layOut() {
        Box area = mapArea();
        desk.view.layOut(
                new Box(ui.pixels(area.x()), ui.pixels(area.y()), ui.pixels(area.width()), ui.pixels(area.height())),
                desk.grid(),
                gestures.isUnderWay());
    }

    private void drawPanels() {
        Box area = mapArea();
        GridPos under = desk.view.cellAt(pointerX, pointerY);
        GridPos hover = desk.dialog == null
                        && desk.view.holds(pointerX, pointerY)
                        && desk.grid().holds(under.x(), under.y())
                ? under
                : null;
        ui.setLive(desk.dialog == null);
        marks.draw(ui, area, hover);
        Desk.Linking linking = desk.linking;
        if (linking != null) {
            ui.button(
                    "Cancel",
                    "Esc",
                    new Box(area.centre() + 192, area.y() + 14, 104, 28),
                    Shades.BUTTON,
                    () -> rooms.endLink(linking));
        }
        ui.setLive(desk.dialog == null && linking == null && !gestures.isUnderWay());
        Box left = new Box(0, BAR, LEFT, area.height());
        Box right = new Box(area.right(), BAR, RIGHT, area.height());
        ui.fill(left, Shades.PANEL);
        ui.fill(right, Shades.PANEL);
        toolbox.draw(ui, left);
        inspector.draw(ui, new Box(right.x(), BAR, RIGHT, right.height() - verdict.draw(ui, right)));
        commands.drawBar(ui, new Box(0, 0, ui.frame().width(), BAR));
        status.draw(ui, new Box(0, area.bottom(), ui.frame().width(), STATUS), hover);
        ui.setLive(true);
        if (desk.dialog != null) {
            desk.dialog.draw(ui, this::closeDialog);
        }
    }
}

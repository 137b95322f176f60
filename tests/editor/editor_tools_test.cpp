#include "core/gems/formats/design_text.h"
#include "editor/commands/kits.h"
#include "editor/view/canvas.h"
#include "resources/theme/system_keys.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

using namespace serpentine;
using snake::Portal;

namespace {

const QString blank = "....../....../....../......";

/// Each line is a drag ("a1>c3"), a click ("@b2"), either with "Shift " in front, or keys.
void perform(const EditorDriver& editor, const QString& script) {
    for (QString step : script.split("; ")) {
        const auto modifiers = step.startsWith("Shift ") ? Qt::ShiftModifier : Qt::NoModifier;
        step.remove("Shift ");
        if (step.startsWith(u'@'))
            editor.click(step.mid(1), modifiers);
        else if (step.contains(u'>'))
            editor.drag(step.section(u'>', 0, 0), step.section(u'>', 1), modifiers);
        else
            editor.press(step);
    }
}

} // namespace

class EditorToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repaintsWhatAnEditChangesElsewhere() {
        const snake::Arena before{.tiles = Grid<snake::Tile>({8, 6})};
        const auto repaintedFor = [&before](const std::function<void(snake::Arena&)>& edit) {
            snake::Arena after = before;
            edit(after);
            return kitFor(before).display.difference(before, after);
        };
        const auto wallAt = [](Cell cell) {
            return [cell](snake::Arena& arena) { arena.tiles[cell] = snake::Tile::Wall; };
        };
        const QRect whole(0, 0, 8, 6);
        QCOMPARE(repaintedFor(wallAt({3, 2})), QRect(3, 2, 1, 1));
        QCOMPARE(repaintedFor(wallAt({7, 2})), whole);
        QCOMPARE(repaintedFor([](snake::Arena& arena) { arena.rivals = 1; }), whole);
        QCOMPARE(repaintedFor([](snake::Arena& arena) { arena.firstFruit = {{3, 2}}; }),
                 QRect(3, 2, 1, 1));
        QCOMPARE(repaintedFor([](snake::Arena& arena) {
                     arena.portals = {{Portal::Type::OneWay, {4, 1}, Cell{2, 2}}};
                 }),
                 QRect(2, 1, 3, 2));
    }

    void drawsOnAnArena_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QString& before, const QString& script,
                            const QString& after) {
            QTest::newRow(name) << before << script << after;
        };
        const QString hook = "##..../#>..../....../......";

        row("a fast drag leaves no gaps", blank, "a1>d4", "#...../.#..../..#.../...#..");
        row("a drag may start outside", blank, "h2>e2", "....../....##/....../......");
        row("shift-click draws a line", blank, "@a2; Shift @f2", "....../######/....../......");
        row("shift-drag forgets the last cell", blank, "@a1; Shift c3>e3",
            "#...../....../..###./......");
        row("fill stops at walls", "..#.../..#.../###.../......", "F, 3; @a1",
            "--#.../--#.../###.../......");
        row("rectangle", blank, "P; d3>b1", ".###../.###../.###../......");
        row("outline", blank, "P; Shift a1>f4", "######/#....#/#....#/######");
        row("erase takes markers too", hook, "E; a2>c2", "##..../....../....../......");
        row("a piece ends erasing", blank, "E, 1; @a1", "#...../....../....../......");
        row("mirror across", blank, "H; a1>b1", "##..##/....../....../......");
        row("mirror both ways", blank, "H, V; @b1", ".#..#./....../....../.#..#.");
        row("pick by key", "-...../....../....../......", "Left, I; @b1",
            "--..../....../....../......");
        row("draw by key", blank, "Down, Space, Right, Right, Shift+Return",
            "....../###.../....../......");

        row("a start faces the middle", blank, "4; @f3", "....../....../.....</......");
        row("a click turns a start", hook, "4; @b2", "##..../#v..../....../......");
        row("a drag points a start", blank, "4; b3>b1", "....../....../.^..../......");
        row("a wall replaces a start", hook, "@b2", "##..../##..../....../......");
        row("fruit is painted round a start", hook, "5; a2>d2", "##..../*>**../....../......");
        row("fruit is mirrored", blank, "H, 5; @b1", ".*..*./....../....../......");
        row("fruit holds a fill in", ".*..../*.*.../.*..../......", "5, F; @b2",
            ".*..../***.../.*..../......");
        row("fruit is copied", "**..../....../....../......", "R; a1>b1; Ctrl+C; @c3; Ctrl+V",
            "**..../....../..**../......");
        row("two clicks link a portal", blank, "6; @a1; @f4", "1...../....../....../.....1");
        row("so does a drag", blank, "6; a1>f4", "1...../....../....../.....1");
        row("an end can be moved", "1...../....../....../.....1", "6; @f4; @c2",
            "1...../..1.../....../......");

        row("move", hook, "R; a1>b2; a1>d2", "....../...##./...#>./......");
        row("move stops at the edge", hook, "R; a1>b2; a1>f4", "....../....../....##/....#>");
        row("move passes over things", "#-..../....../....../......",
            "R; @a1; Ctrl+Right, Ctrl+Right", ".-#.../....../....../......");
        row("move keeps a link", "1...../....../....../.....1", "R; @a1; Ctrl+Down",
            "....../1...../....../.....1");
        row("select by key", hook, "R, Left, Shift+Right, Shift+Down, Del", blank);
        row("a click shrinks a selection", hook, "Ctrl+A; @a1; Del", ".#..../#>..../....../......");
        row("flip across", hook, "R; a1>b2; X", "##..../<#..../....../......");
        row("flip down", hook, "R; a1>b2; Y", "#>..../##..../....../......");
        row("rotate right", hook, "R; a1>b2; Z", "##..../v#..../....../......");
        row("rotate left", hook, "R; a1>b2; Shift+Z", "#^..../##..../....../......");
        row("rotate about the centre", "....../.##-../....../......", "R; b2>d2; Z",
            "..#.../..#.../..-.../......");
        row("rotate the whole board", hook, "Z", "..##/..v#/..../..../..../....");
        row("cut and paste", hook, "R; a1>b2; Ctrl+X; @d3; Ctrl+V", "....../....../...##./...#>.");
        row("a paste floats", hook, "R; a1>b2; Ctrl+C; @a1; Ctrl+V; a1>d1",
            "##.##./#>.#>./....../......");
    }

    void drawsOnAnArena() {
        QFETCH(QString, before);
        QFETCH(QString, script);
        QFETCH(QString, after);
        EditorDriver editor;
        editor.editArena(before);
        perform(editor, script);
        QCOMPARE(editor.picture(), after);
    }

    void numberKeysReachEveryGemsPiece() {
        EditorDriver editor;
        editor.editGems("? ? ? ?/? ? ? ?/? ? ? ?/. . . .");
        perform(editor,
                "1; @a1; 1; @b1; 1; @c1; 7; @d1; 8; @a2; 8; @b2; 8; @c2; 9; @a4; 9; @d2; 9; @a3");
        QCOMPARE(editor.picture().simplified(), "r r* r+ o/x @ 5 #/. ? ? ?/? . . .");
    }

    void theDigitsOfAFrenchKeyboardNeedNoShift() {
        EditorDriver editor;
        editor.editArena(blank);
        const auto type = [](QWidget& to, Qt::Key key, const QString& text, std::size_t number) {
            to.setFocus();
            QKeyEvent press(QEvent::KeyPress, key, {}, system_keys::placeOf(number), 0, 0, text);
            QApplication::sendEvent(&to, &press);
        };
        type(editor.canvas(), Qt::Key_ParenLeft, "(", 6);
        editor.drag("a1", "c1");
        type(editor.canvas(), Qt::Key_Agrave, "à", 11);
        type(editor.control("Title"), Qt::Key_Eacute, "é", 3);
        editor.click("d1");
        QCOMPARE(editor.picture(), "***d../....../....../......");
        QCOMPARE(editor.arena().title, "é");
    }

    void rightClickPicksATimerWithItsCount() {
        EditorDriver editor;
        editor.editGems(". . . ./. . . ./. . . ./9 . . .");
        editor.mouse(QEvent::MouseButtonPress, "a4", Qt::RightButton);
        editor.click("c4");
        QCOMPARE(editor.picture(), ". . . ./. . . ./. . . ./9 . 9 .");
    }

    void aDoubleClickIsTwoClicks() {
        EditorDriver editor;
        editor.editArena(">.../..../..../....");
        perform(editor, "4; @a1");
        editor.mouse(QEvent::MouseButtonDblClick, "a1");
        editor.mouse(QEvent::MouseButtonRelease, "a1");
        QCOMPARE(editor.picture(), "<.../..../..../....");
    }

    void oneWayPortalsShareAnExitAndLoseItTogether() {
        EditorDriver editor;
        editor.editArena(blank);
        perform(editor, "7; @a1; @e3; @a2; @e3");
        const auto leadingTo = [](std::optional<Cell> exit) {
            return std::vector<Portal>{{Portal::Type::OneWay, {0, 0}, exit},
                                       {Portal::Type::OneWay, {0, 1}, exit}};
        };
        QVERIFY(editor.arena().portals == leadingTo(Cell{4, 2}));
        perform(editor, "E; @e3");
        QVERIFY(editor.arena().portals == leadingTo(std::nullopt));
    }

    void escapeDropsAStroke() {
        EditorDriver editor;
        editor.editArena(blank);
        editor.mouse(QEvent::MouseButtonPress, "a1");
        editor.press("Esc");
        editor.mouse(QEvent::MouseButtonRelease, "c1");
        QCOMPARE(editor.picture(), blank);
        QVERIFY(!editor.page().isModified());
    }

    void drawsDoorsAndPatrols() {
        EditorDriver editor;
        editor.editArena("....../....../....../......");
        for (const char* cell : {"a1", "b1", "c1", "d1"}) {
            editor.press("0");
            editor.click(cell);
        }
        editor.press("0");
        editor.drag("b3", "b4");
        QCOMPARE(editor.picture(), "dose../....../....../......");
        QVERIFY(editor.arena().patrols == std::vector({snake::Patrol{{1, 2}, Direction::Down}}));
        editor.press("1");
        editor.click("b3");
        QVERIFY(editor.arena().patrols.empty());
    }

    void hoveringPreviewsWithoutChanging() {
        EditorDriver editor;
        editor.editArena(blank);
        editor.press("H");
        const auto mirrored = [&] {
            return editor.canvas().grab().toImage().pixel(editor.pointOf("e2"));
        };
        const QRgb floor = mirrored();
        editor.mouse(QEvent::MouseMove, "b2", Qt::NoButton);
        QVERIFY(mirrored() != floor);
        QVERIFY(editor.shownText().split(u'\n').contains("b2"));
        QCOMPARE(editor.picture(), blank);
    }

    void zoomsAboutTheMouseAndFitsAgain() {
        EditorDriver editor;
        editor.page().edit(snake::Arena{.tiles = Grid<snake::Tile>({100, 100})});
        const BoardGeometry fitted = editor.canvas().boardGeometry();
        const QPoint point = editor.pointOf("z40");
        QWheelEvent wheel(point, point, {}, {0, 5 * 120}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.canvas().viewport(), &wheel);
        QVERIFY(editor.canvas().boardGeometry().cellSize > 3 * fitted.cellSize);
        QCOMPARE(cellName(editor.canvas().boardGeometry().cellAt(point)), "z40");

        const QPoint target = editor.pointOf("ab42");
        editor.mouse(QEvent::MouseButtonPress, "z40", Qt::MiddleButton);
        editor.mouse(QEvent::MouseMove, "ab42", Qt::MiddleButton);
        QCOMPARE(editor.pointOf("z40"), target);

        editor.press("Ctrl+0");
        QVERIFY(editor.canvas().boardGeometry() == fitted);
    }

    void spacePansWhereverTheFocusIsAndIsTypedOtherwise() {
        EditorDriver editor;
        editor.press("+, +, +");
        const QString before = editor.picture();
        auto& title = dynamic_cast<QLineEdit&>(editor.control("Title"));
        title.setFocus();
        editor.mouse(QEvent::MouseMove, "d4", Qt::NoButton);
        QTest::keyClicks(&title, "a b");
        QTest::keyPress(&title, Qt::Key_Space);
        QTest::keyClicks(&title, "c");
        QTest::keyRelease(&title, Qt::Key_Space);
        QCOMPARE(title.text(), "a b c");

        const int scrolled = editor.canvas().horizontalScrollBar()->value();
        QTest::keyPress(&title, Qt::Key_Space);
        editor.drag("d4", "e4");
        QTest::keyRelease(&editor.canvas(), Qt::Key_Space);
        QVERIFY(editor.canvas().horizontalScrollBar()->value() < scrolled);
        QCOMPARE(editor.picture(), before);
        QCOMPARE(title.text(), "a b c");
        editor.click("d4");
        QVERIFY(editor.picture() != before);
    }

    void layersGoWithPiecesAndTheKeyZeroHasTheNewOnes() {
        EditorDriver editor;
        editor.editGems("r r r r/# x ? ?/? ? ? ?/? ? ? ?", "");
        perform(editor, "0; a1>a3; 0; a1>b2; @a3; 0; @a3; 0; @b3; 0; @c3; 0, 0; @d3; 0; @d1");
        const auto expected =
            gems::parsePicture(LineReader("r&- r r rt\n# x ? ?\nc1- m u $\n? ? ? ?"));
        QCOMPARE(pictureText(editor.design().cells), pictureText(*expected));
        perform(editor, "E; @a1");
        QVERIFY((editor.design().cells[{0, 0}] == gems::Piece{}));
    }
};

SERPENTINE_TEST(EditorToolsTest)
#include "editor_tools_test.moc"

#include "core/base/random.h"
#include "editor/commands/kits.h"
#include "editor/tools/toolbox.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMap>
#include <QRegularExpression>
#include <QUndoStack>

using namespace serpentine;

namespace {

const QString alphaArena = SOURCE_DIR "/tests/data/snake/alpha.arena";

/// What the canvas says about the last edit, with every noun in the singular.
QString newsIn(const EditorDriver& editor) {
    const auto* label = editor.page().findChild<QLabel*>("editNews");
    return label->isVisible()
               ? label->text().remove("(s)").remove(QRegularExpression("(?<=start|portal|square)s"))
               : QString();
}

/// How many there are of each thing, under the word that the news has for it.
QMap<QString, qsizetype> censusOf(const AnyBoard& board) {
    if (const auto* design = std::get_if<gems::Design>(&board))
        return {{"square",
                 design->cells.size().area() - std::ranges::count(design->cells, gems::Piece{})}};
    const auto& arena = std::get<snake::Arena>(board);
    QMap<QString, qsizetype> census{
        {"square", arena.tiles.size().area() - std::ranges::count(arena.tiles, snake::Tile::Floor)},
        {"start", std::ssize(arena.starts)},
        {"patrol", std::ssize(arena.patrols)},
        {"fruit", std::ssize(arena.firstFruit)},
        {"portal", 0}};
    for (const snake::Portal& portal : arena.portals)
        census["portal"] += portal.type == snake::Portal::Type::TwoWay && portal.exit ? 2 : 1;
    return census;
}

/// The tools without a window, on a board that they have scribbled on.
struct Scribble {
    explicit Scribble(int seed)
        : random(static_cast<std::uint64_t>(seed)), document(blank(seed), kitFor(blank(seed))) {
        QObject::connect(&toolbox.news(), &EditNews::changed,
                         [this](const QString& text) { news = text; });
        for (int strokes = 0; strokes < 25; ++strokes)
            draw();
    }

    static AnyBoard blank(int seed) {
        const Size size{5 + seed % 5, 5 + seed % 3};
        if (seed % 4 == 0)
            return gems::Design{.cells = Grid<gems::Piece>(size), .refill = false};
        return snake::Arena{.tiles = Grid<snake::Tile>(size)};
    }

    Cell anyCell() { return document.size().cellAt(random.below(document.size().area())); }

    QRect selectAnything() {
        const Cell corner = anyCell();
        toolbox.selection().select(spanning(corner, anyCell()));
        return document.selection();
    }

    void draw() {
        toolbox.setBrush({random.below(static_cast<int>(document.kit().swatches().size()))});
        toolbox.setMirror(Qt::Horizontal, random.below(4) == 0);
        toolbox.press({anyCell()});
        if (toolbox.placesMarker() || random.below(4) == 0)
            toolbox.drag({anyCell()});
        toolbox.release();
    }

    void rearrange() {
        SelectTool& tool = toolbox.selection();
        selectAnything();
        switch (random.below(5)) {
        case 0: return tool.nudge(random.pick(allDirections));
        case 1: return tool.flip(Qt::Vertical);
        case 2: return tool.turn(random.below(2) == 0);
        case 3:
            return tool.resize({random.between(4, 9), random.between(4, 9)},
                               {-random.below(2), random.below(2)});
        default: tool.copy(); tool.paste(anyCell());
        }
    }

    Random random;
    Document document;
    Toolbox toolbox{document};
    QString news;
};

} // namespace

class EditorLossesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCutKeepsItsLinksAndSeatsThroughOtherEdits() {
        EditorDriver editor;
        QVERIFY(editor.open(alphaArena));
        snake::Arena expected = editor.arena();
        editor.press("R");
        editor.drag("e4", "a1");
        editor.press("Ctrl+X");
        QCOMPARE(newsIn(editor), "1 portal lost the other end. Undo (Ctrl+Z) takes this back.");
        editor.press("Ctrl+V");
        QVERIFY(editor.arena() == expected);
        QCOMPARE(newsIn(editor), "");

        editor.press("Ctrl+X, 1");
        editor.click("l1");
        editor.mouse(QEvent::MouseMove, "b2", Qt::NoButton);
        editor.press("Ctrl+V");
        expected.tiles[{11, 0}] = snake::Tile::Wall;
        expected.starts.front().cell = {2, 2};
        expected.portals.front().entry = {4, 4};
        QVERIFY(editor.arena() == expected);
    }

    void aCopyOfThePlayersStartIsAnotherRival() {
        EditorDriver editor;
        QVERIFY(editor.open(alphaArena));
        editor.press("R");
        editor.click("b2");
        editor.press("Ctrl+C");
        editor.click("k6");
        editor.press("Ctrl+V");
        QVERIFY(editor.arena().starts == std::vector<snake::Start>({{{1, 1}}, {{10, 5}}}));
    }

    void turningAllOfAnArenaTurnsTheArena() {
        EditorDriver editor;
        QVERIFY(editor.open(alphaArena));
        const snake::Arena before = editor.arena();
        editor.press("Ctrl+A, Z");
        QVERIFY(editor.arena().tiles.size() == Size(7, 12));
        QVERIFY(editor.arena().starts ==
                std::vector<snake::Start>({{{5, 1}, Direction::Down}, {{1, 10}, Direction::Up}}));
        editor.press("Z, Z, Z");
        QVERIFY(editor.arena() == before);
    }

    void aLossIsSaidUntilTheNextChange() {
        EditorDriver editor;
        QVERIFY(editor.open(alphaArena));
        editor.drag("b2", "d4");
        QCOMPARE(newsIn(editor), "Removed: 1 start, 1 portal. 1 portal lost the other end. Undo "
                                 "(Ctrl+Z) takes this back.");
        editor.press("Ctrl+Z");
        QCOMPARE(newsIn(editor), "");
        editor.press("6");
        editor.drag("d4", "a7");
        QCOMPARE(newsIn(editor), "");
    }

    void aLimitIsSaidAndReplacesNothing() {
        EditorDriver editor;
        const QString six = ">>>.../>>>.../....../......";
        editor.editArena(six);
        editor.press("4");
        editor.click("f4");
        QCOMPARE(editor.picture(), six);
        QCOMPARE(newsIn(editor), "An arena can have only 6 start.");
        editor.press("R");
        editor.drag("a1", "b1");
        editor.press("Ctrl+C");
        editor.click("a4");
        editor.press("Ctrl+V");
        QCOMPARE(editor.picture(), six);
        QVERIFY(newsIn(editor).startsWith("No room for: 2 start."));

        editor.editArena(">.../..../..../....");
        editor.press("H, V, 4");
        editor.click("b1");
        QCOMPARE(newsIn(editor), "");
        editor.click("b2");
        QCOMPARE(editor.arena().starts.size(), 6U);
        QCOMPARE(newsIn(editor), "An arena can have only 6 start.");

        editor.page().edit(snake::Arena());
        editor.press("5, F");
        editor.click("a1");
        QCOMPARE(std::ssize(editor.arena().firstFruit), snake::mostFruit);
        QCOMPARE(newsIn(editor), "You can draw only 99 fruit.");
    }

    void aPasteInPlaceChangesNothing() {
        for (int seed = 0; seed < 300; ++seed) {
            Scribble scribble(seed);
            SelectTool& tool = scribble.toolbox.selection();
            const AnyBoard before = scribble.document.board();
            const QRect area = scribble.selectAnything();
            seed % 3 == 0 ? tool.copy() : tool.cut();
            QVERIFY(tool.paste(cellOf(area.topLeft())));
            QVERIFY2(scribble.document.board() == before,
                     qPrintable(boardText(before) + boardText(scribble.document.board())));
            QCOMPARE(scribble.news, "");
        }
    }

    void turningAndFlippingEverythingLosesNothing() {
        for (int seed = 0; seed < 60; ++seed) {
            Scribble scribble(seed);
            SelectTool& tool = scribble.toolbox.selection();
            const AnyBoard before = scribble.document.board();
            tool.select(seed % 3 == 0 ? QRect() : scribble.document.area());
            for (int twice = 0; twice < 2; ++twice) {
                tool.turn(true);
                QCOMPARE(censusOf(scribble.document.board()), censusOf(before));
                QCOMPARE(scribble.news, "");
                tool.flip(Qt::Horizontal);
            }
            QVERIFY(scribble.document.board() == before);
        }
    }

    void whateverAnEditLosesIsNamedAndUndone() {
        int losses = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Scribble scribble(seed);
            for (int edit = 0; edit < 20; ++edit) {
                const AnyBoard before = scribble.document.board();
                const bool draws = edit % 2 == 0;
                draws ? scribble.draw() : scribble.rearrange();
                const AnyBoard after = scribble.document.board();
                const QByteArray story =
                    (boardText(before) + boardText(after) + scribble.news).toUtf8();
                QVERIFY2(boardOf(boardText(after)) == after, story);
                const auto had = censusOf(before);
                const auto has = censusOf(after);
                for (const QString& thing : had.keys()) {
                    if (has[thing] >= had[thing] || (draws && thing == "square"))
                        continue;
                    ++losses;
                    QVERIFY2(scribble.news.contains(thing) && scribble.news.contains("Undo"),
                             story);
                }
                if (after != before && scribble.news.contains("Undo")) {
                    scribble.document.undoStack().undo();
                    QVERIFY2(scribble.document.board() == before, story);
                }
            }
        }
        QVERIFY(losses > 500);
    }
};

SERPENTINE_TEST(EditorLossesTest)
#include "editor_losses_test.moc"

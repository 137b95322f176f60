#include "core/base/random.h"
#include "editor/gems/gems_kit.h"
#include "editor/view/canvas.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

using namespace serpentine;

namespace {

void resizeBoard(EditorDriver& editor, Size size, const QString& anchor) {
    editor.onDialog([size, anchor](QDialog& dialog) {
        const auto sides = dialog.findChildren<QSpinBox*>();
        sides[0]->setValue(size.width);
        sides[1]->setValue(size.height);
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->accessibleName() == anchor)
                button->click();
        dialog.accept();
    });
    editor.press("Ctrl+R");
}

/// Steps one of the form's fields as its arrow or its space bar would.
void changeAProperty(const EditorDriver& editor, Random& random) {
    QWidgetList fields =
        editor.control("Size").parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    fields.removeIf([](const QWidget* field) {
        return !field->isVisible() || field->inherits("QLabel") || field->inherits("QPushButton") ||
               field->focusPolicy() == Qt::NoFocus;
    });
    QWidget* field = random.pick(fields);
    field->setFocus();
    if (qobject_cast<QLineEdit*>(field))
        editor.press("End, 7, Space");
    else if (qobject_cast<QCheckBox*>(field))
        editor.press("Space");
    else
        editor.press(random.below(2) == 0 ? "Up" : "Down");
    editor.canvas().setFocus();
}

void editAtRandom(EditorDriver& editor, Random& random) {
    static const QStringList choices =
        QString("B B F P E R R R H V 1 2 3 4 5 6 6 7 8 9 Ctrl+C").split(u' ');
    static const QStringList commands =
        QString("X Y Z Shift+Z Del Ctrl+X Ctrl+V Ctrl+Left Ctrl+Down").split(u' ');
    const auto anyCell = [&] {
        const Size size = editor.canvas().boardGeometry().size;
        return QString::fromStdString(
            cellName({random.below(size.width + 1), random.below(size.height + 1)}));
    };
    editor.press(random.pick(choices));
    const int what = random.below(20);
    if (what == 0) {
        resizeBoard(editor, {random.between(4, 12), random.between(4, 12)}, "Bottom");
    } else if (what < 4) {
        changeAProperty(editor, random);
    } else if (what < 9) {
        editor.press(random.pick(commands));
    } else {
        const QString from = anyCell();
        editor.drag(from, what < 13 ? from : anyCell(),
                    what == 19 ? Qt::ShiftModifier : Qt::NoModifier);
    }
}

} // namespace

class EditorHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoesAndRedoesRandomEdits_data() {
        QTest::addColumn<bool>("arena");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 2; ++seed) {
            QTest::addRow("gems %d", seed) << false << seed;
            QTest::addRow("arena %d", seed) << true << seed;
        }
    }

    void undoesAndRedoesRandomEdits() {
        QFETCH(bool, arena);
        QFETCH(int, seed);
        EditorDriver editor;
        if (arena)
            editor.editArena("1...../.>..../....*./.....1");
        editor.press("Ctrl+A, Ctrl+C, B");
        Random random(static_cast<std::uint64_t>(seed));
        std::vector<AnyBoard> seen{editor.page().board()};
        for (int edit = 0; edit < 120; ++edit) {
            editAtRandom(editor, random);
            seen.push_back(editor.page().board());
            QVERIFY2(boardOf(boardText(seen.back())) == seen.back(),
                     qPrintable(boardText(seen.back())));
        }

        // Every undo goes back to an earlier board; steps that merged skip some.
        std::vector<AnyBoard> undone;
        for (auto earlier = seen.rbegin(); editor.undoAction().isEnabled();) {
            QVERIFY(editor.undoAction().text().startsWith("&Undo: "));
            undone.push_back(editor.page().board());
            editor.press("Ctrl+Z");
            QVERIFY(editor.page().board() != undone.back());
            earlier = std::find(earlier, seen.rend(), editor.page().board());
            QVERIFY(earlier != seen.rend());
        }
        QVERIFY(undone.size() > 40);
        QVERIFY(editor.page().board() == seen.front());
        QVERIFY(!editor.page().isModified());

        for (; !undone.empty(); undone.pop_back()) {
            editor.press("Ctrl+Shift+Z");
            QVERIFY(editor.page().board() == undone.back());
        }
        QVERIFY(editor.page().board() == seen.back());
    }

    void typingIsOneStepAndIsNotTakenForShortcuts() {
        EditorDriver editor;
        const gems::Design before = editor.design();
        QWidget& title = editor.control("Title");
        title.setFocus();
        QTest::keyClicks(&title, "fix 2 by z ");
        QCOMPARE(editor.design().title, "fix 2 by z");
        QCOMPARE(editor.page().documentName(), "fix 2 by z");
        editor.control("Moves").setFocus();
        editor.press("Ctrl+A, 1, 2");
        QCOMPARE(editor.design().moveLimit, 12);
        QCOMPARE(editor.undoAction().text(), "&Undo: Change “Moves”");

        editor.press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.design() == before);
        QCOMPARE(title.property("text").toString(), "");
    }

    void theFormReachesEverythingInAGemsFile() {
        EditorDriver editor;
        editor.editGems("r r y r/y b b y/b y r b/r b y r");
        const auto set = [&editor](const QString& name, const QString& keys) {
            editor.control(name).setFocus();
            editor.press(keys);
        };
        set("Title", "T");
        set("Author", "A");
        set("Greeting", "N");
        set("Goal", "End");
        set("Collect: blue", "Up, Up");
        set("Refill", "Space");
        set("Moves", "Up");
        set("Seconds", "Up");
        set("More settings", "Space");
        set("Special gems", "Up");
        set("Colours", "Down");
        // The letter is refused, and so is the last digit, which would not fit in 64 bits.
        QTest::keyClicks(&editor.control("Game number"), "1844674407370955161x59");
        QCOMPARE(boardText(editor.page().board()).section("board:", 0, 0),
                 "serpentine: gems 3\ntitle: t\nauthor: a\nnote: n\nsize: 4x4\nrules-version: 1\n"
                 "rules: bombs\ncolours: 6\n"
                 "refill: yes\nseed: 18446744073709551615\nmoves: 1\nseconds: 10\n"
                 "goal: collect 20 red, 2 blue\n");
    }

    void everyNewGemsBoardHasTodaysRules() {
        EditorDriver editor;
        QVERIFY(oldestRulesFor(editor.design()) == gems::rulebook.back());
        QVERIFY(!editor.shownText().contains("Today's rules"));
        for (const Starter& starter : GemsKit::starters()) {
            const AnyBoard board = starter.make(1, {}).value();
            QVERIFY2(oldestRulesFor(std::get<gems::Design>(board)) == gems::rulebook.back(),
                     qPrintable(starter.name));
        }
    }

    void anEarlierBoardKeepsItsRulesUntilItIsMovedToTodays() {
        EditorDriver editor;
        editor.editGems("..../..../..../rr.r");
        editor.click("a3");
        const QString edited = boardText(editor.page().board());
        QVERIFY(edited.contains("rules-version: 1\n"));
        editor.control("Today's rules").setFocus();
        editor.press("Space");
        QCOMPARE(boardText(editor.page().board()), QString(edited).remove("rules-version: 1\n"));
        QVERIFY(!editor.shownText().contains("Today's rules"));
        editor.press("Ctrl+Z");
        QCOMPARE(boardText(editor.page().board()), edited);
        QVERIFY(!editor.control("Today's rules").property("checked").toBool());
    }

    void resizesAboutAnAnchor() {
        EditorDriver editor;
        const QString before = "1..#/.>../..*./#..1";
        editor.editArena(before);
        resizeBoard(editor, {6, 5}, "Bottom right");
        QCOMPARE(editor.picture(), "....../..1..#/...>../....*./..#..1");
        resizeBoard(editor, {4, 4}, "Top left");
        QCOMPARE(editor.picture(), "..../..../...>/....");
        QVERIFY(editor.arena().portals ==
                std::vector<snake::Portal>({{snake::Portal::Type::TwoWay, {2, 1}}}));
        editor.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.picture(), before);
    }

    void aNewPageAdoptsTheHistory() {
        EditorDriver editor;
        editor.editArena("..../..../..../....");
        editor.click("a1");
        editor.click("b1");
        auto page = editor.makePage();
        page->adopt(editor.page());
        editor.replacePage(std::move(page));
        QVERIFY(editor.page().isModified());
        QVERIFY(!EditorPage::hasRecoverableWork(editor.path("recovery")));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.picture(), "#.../..../..../....");
    }

    void everyControlHasAName() {
        EditorDriver editor;
        editor.click("a1");
        int controls = 0;
        for (QWidget* widget : editor.page().findChildren<QWidget*>()) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            if (!isControl || !widget->isVisible() || widget->focusProxy())
                continue;
            ++controls;
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                widget->metaObject()->className());
        }
        QVERIFY(controls > 50);
    }
};

SERPENTINE_TEST(EditorHistoryTest)
#include "editor_history_test.moc"

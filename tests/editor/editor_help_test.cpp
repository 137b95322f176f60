#include "core/gems/search/solver.h"
#include "core/snake/checks/match_arena.h"
#include "resources/files/board_file.h"
#include "resources/speech/announce.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>

using namespace serpentine;

namespace {

/// The text of the dialog's labels, once it has its answer.
QString adviceIn(QDialog& dialog) {
    const auto* busy = dialog.findChild<QProgressBar*>();
    if (!QTest::qWaitFor([busy] { return busy->isHidden(); }, 120'000))
        return {};
    QStringList lines;
    for (const QLabel* label : dialog.findChildren<QLabel*>())
        if (!label->isHidden())
            lines << label->text();
    return lines.join(u'\n');
}

void clickIn(QDialog& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
        if (button->text().remove(u'&') == text && !button->isHidden())
            return button->click();
    qFatal("No button is called %s", qPrintable(text));
}

/// Asks for help by its key, presses these buttons, and returns what the dialog said.
QString takeHelp(EditorDriver& editor, const QString& key, const QStringList& buttons) {
    QString advice;
    editor.onDialog([&](QDialog& dialog) {
        const AnyBoard before = editor.page().board();
        for (const QString& button : buttons) {
            advice = adviceIn(dialog);
            QVERIFY(editor.page().board() == before);
            clickIn(dialog, button);
        }
    });
    editor.press(key);
    return advice;
}

} // namespace

class EditorHelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDrawnShapeIsFilledInOneStep() {
        EditorDriver editor;
        for (const auto& [from, to] : {std::pair("b4", "g4"), {"b5", "g5"}, {"d6", "f6"}})
            editor.drag(from, to);
        const QString drawn = editor.picture();
        takeHelp(editor, "F6", {"Cancel"});
        QCOMPARE(editor.picture(), drawn);

        QVERIFY(takeHelp(editor, "F6", {"Another", "Apply"}).contains("Medium: solvable in"));
        QCOMPARE(editor.picture().replace(QRegularExpression("[a-z]"), "?"),
                 "? ? ? ? ? ?/? ? ? ? ? ?/# # ? ? ? #/# # # # # #");
        QTRY_VERIFY(editor.shownText().contains("Medium\nSolvable in"));
        QCOMPARE(editor.undoAction().text(), "&Undo: Fill Puzzle");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.picture(), drawn);

        takeHelp(editor, "F6", {"Keep its form", "Easy", "Apply"});
        QVERIFY(!editor.picture().contains(u'#'));
        QTRY_VERIFY(editor.shownText().contains("Easy\nSolvable in"));
    }

    void aFillTakesATypedNumberAndEnter() {
        EditorDriver editor;
        editor.editGems(". . . . . ./. . . . . ./? ? ? ? ? ?/? ? ? ? ? ?");
        bool applied = false;
        editor.onDialog([&applied](QDialog& dialog) {
            QCOMPARE(dialog.focusWidget()->property("text"), "Medium");
            dialog.findChild<QSpinBox*>()->selectAll();
            QTest::keyClick(dialog.findChild<QSpinBox*>(), Qt::Key_2);
            adviceIn(dialog);
            QTest::keyClick(dialog.findChild<QSpinBox*>(), Qt::Key_Return);
            applied = !dialog.isVisible();
            dialog.reject();
        });
        editor.press("F6");
        QVERIFY(applied);
        QCOMPARE(gems::solve(editor.design()).moves.size(), 2U);
    }

    void helpThatIsStillAtWorkCanBeCancelled() {
        EditorDriver editor;
        // No move can take both white gems, so the search would run to its limit.
        editor.editGems("? ? ? ?/? ? ? ?/? ? ? ?/w ? ? w",
                        "colours: 3\nrules: none\nrefill: no\ngoal: clear\nmoves: 1\n");
        editor.onDialog([](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QProgressBar*>()->isHidden());
            dialog.accept();
            QVERIFY(dialog.isVisible());
            dialog.reject();
        });
        editor.press("F6");
        QVERIFY(!editor.page().isModified());
    }

    void anImpossiblePuzzleIsExplainedAndRepaired() {
        EditorDriver editor;
        editor.editGems("....../....../....../rrbrbg");
        QTRY_VERIFY(editor.shownText().contains("(blue: 2, green: 1)"));
        QVERIFY(editor.control("Repair Puzzle…").isEnabled());
        QVERIFY(takeHelp(editor, "F7", {"Apply"}).contains("f4 to blue"));
        QTRY_VERIFY(editor.shownText().contains("Solvable in 1 move"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, editor.control("Repair Puzzle…"));
    }

    void balanceSetsALimitAndMarks() {
        EditorDriver editor;
        editor.editGems("?????"
                        "/?????"
                        "/?????"
                        "/?????",
                        "colours: 4\nseed: 3\ngoal: collect 20 red\n");
        QVERIFY(takeHelp(editor, "F8", {"Easy", "Apply"}).contains("Moves needed"));
        const gems::Design easy = editor.design();
        takeHelp(editor, "F8", {"Hard", "Apply"});
        QVERIFY(editor.design().moveLimit > 0 && editor.design().moveLimit < easy.moveLimit);
        QVERIFY(0 < easy.marks.three && easy.marks.three < easy.marks.two &&
                easy.marks.two < easy.moveLimit);

        editor.editArena("......../.>....../......../......../......../........", "goal: 4\n");
        QVERIFY(takeHelp(editor, "F8", {"Apply"}).contains("Moves needed"));
        QVERIFY(0 < editor.arena().marks.three &&
                editor.arena().marks.two < editor.arena().stepLimit);
        QVERIFY(*boardFromText(boardText(editor.arena())) == editor.page().board());

        editor.editArena("......../.>....../......../......<./......../........",
                         "aim: outscore\nsteps: 20\nrivals: 1\n");
        takeHelp(editor, "F8", {"Hard", "Apply"});
        QCOMPARE(editor.arena().rivalStrength, snake::Strength::Hard);
    }

    void balanceExplainsAGoalThatCannotBeMet() {
        EditorDriver editor;
        editor.editGems("....../....../....../rrbrbb", "refill: no\ngoal: collect 9 red\n");
        QVERIFY(takeHelp(editor, "F8", {"Apply"}).contains("The goal cannot be met."));
        QCOMPARE(editor.design().goal.gems.front(), 3);
        editor.editGems("....../....../....../rrbrbg", "refill: no\ngoal: score 100\n");
        QVERIFY(takeHelp(editor, "F8", {"Cancel"})
                    .contains("No bot met the goal. The expert bot got 30%"));
    }

    void theNewStartersAreSound() {
        EditorDriver editor;
        for (const char* name : {"Gems Challenge", "Snake Challenge", "Versus Arena"}) {
            editor.choose(name);
            QCOMPARE(static_cast<QTabBar&>(editor.control("Panels")).tabText(0), "Check");
            QCOMPARE(hasGoal(editor.page().board()), QString(name).endsWith("Challenge"));
        }
        QCOMPARE(snake::fairnessOf(editor.arena()).percent(), 100);
        editor.choose("Heart to Fill");
        QCOMPARE(static_cast<QTabBar&>(editor.control("Panels")).tabText(0), "Check");
    }

    void mirrorsTakeInStartsAndPortals() {
        EditorDriver editor;
        editor.editArena("......../......../......../......../......../........");
        editor.press("H, 4");
        editor.drag("b2", "c2");
        editor.press("6");
        editor.drag("a1", "c6");
        QCOMPARE(editor.picture(), "1......2/.>....<./......../......../......../..1..2..");
        editor.press("4");
        editor.click("b2");
        editor.press("6");
        editor.click("c6");
        editor.click("c5");
        editor.drag("d3", "e3");
        QCOMPARE(editor.picture(), "1......2/.v....v./...33.../......../..1..2../........");
        editor.press("V, 4");
        editor.click("b2");
        QCOMPARE(editor.arena().starts.size(), 4);
    }

    void eachTabKeepsItsBoardAndItsHistory() {
        EditorDriver editor;
        editor.click("a8");
        const AnyBoard first = editor.page().board();
        editor.choose("Blank Snake Arena");
        editor.click("a1");
        const AnyBoard second = editor.page().board();
        QCOMPARE(editor.messages, QStringList());
        editor.press("Ctrl+Tab");
        QVERIFY(editor.page().board() == first);
        editor.press("Ctrl+Z");
        QVERIFY(!editor.page().isModified() && editor.page().hasUnsavedWork());
        editor.press("Ctrl+Y");
        static_cast<QTabBar&>(editor.control("Open boards")).setCurrentIndex(1);
        QVERIFY(editor.page().board() == second);

        // A refusal to quit leaves both, with their safety copies.
        editor.answer(QMessageBox::Discard);
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.mayDiscard());
        editor.replacePage(editor.makePage());
        editor.page().recover();
        const AnyBoard shown = editor.page().board();
        editor.answer(QMessageBox::Discard);
        editor.press("Ctrl+W");
        const AnyBoard left = editor.page().board();
        QVERIFY((shown == first && left == second) || (shown == second && left == first));
        editor.answer(QMessageBox::Discard);
        editor.press("Ctrl+W");
        editor.replacePage(editor.makePage());
        QVERIFY(!EditorPage::hasRecoverableWork(editor.path("recovery")));
    }

    void aCodeIsPastedWithItsMessage() {
        EditorDriver editor;
        editor.click("a8");
        const AnyBoard drawn = editor.page().board();
        QGuiApplication::clipboard()->setText("Try this: " + shareCode(drawn)->text + "!");
        editor.click("b8");
        editor.press("Ctrl+V");
        QVERIFY(editor.page().board() == drawn && editor.page().isModified());
        QCOMPARE(static_cast<QTabBar&>(editor.control("Open boards")).count(), 2);
    }
};

SERPENTINE_TEST(EditorHelpTest)
#include "editor_help_test.moc"

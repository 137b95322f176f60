#include "core/session/gems/gems_session.h"
#include "core/session/snake/snake_session.h"
#include "editor/editor_page.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QPushButton>

using namespace serpentine;

namespace {

const Launch calmGame{.game = "gems", .mode = "zen", .seed = 7};

/// The key that has `symbol` where a US keyboard has `usPlace`.
Key keyAt(char usPlace, char16_t symbol) {
    return {symbol, Key::onUsKeyboard(usPlace).place};
}

void useLayout(TestWindow& app, std::string_view usPlaces, QStringView labels) {
    KeyLabels layout;
    for (qsizetype index = 0; const char place : usPlaces)
        layout.insert(Key::onUsKeyboard(place).place, labels[index++]);
    app.profile.settings.setKeyLabels(layout);
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enterChoosesInADropDownList() {
        TestWindow app({.game = "snake", .mode = "versus"});
        auto* bots = app.find<QComboBox>("snake/bots");
        const int before = bots->currentIndex();
        bots->showPopup();
        QTest::keyClick(bots->view(), Qt::Key_Down);
        QTest::keyClick(bots->view(), Qt::Key_Return);
        QCOMPARE(bots->currentIndex(), before + 1);
        QCOMPARE(app.screen(), Screen::Picker);
    }

    void theNumberPadSteersPlayerFourInEveryLockState() {
        const KeyBindings keys;
        const std::tuple<int, Qt::Key, Direction> pad[]{{8, Qt::Key_Up, Direction::Up},
                                                        {4, Qt::Key_Left, Direction::Left},
                                                        {6, Qt::Key_Right, Direction::Right},
                                                        {5, Qt::Key_Clear, Direction::Down},
                                                        {2, Qt::Key_Down, Direction::Down}};
        for (const auto& [digit, unlocked, direction] : pad)
            for (const int symbol : {Qt::Key_0 + digit, int{unlocked}})
                for (const quint32 place : {Key::onNumberPad(digit).place, 0U}) {
                    const QKeyEvent press(QEvent::KeyPress, symbol, Qt::KeypadModifier, place, 0,
                                          0);
                    QVERIFY(keys.steeringOf(Key::of(press)) == Steering(3, direction));
                }
    }

    void shortcutsWorkWithoutLatinLetters() {
        TestWindow app(calmGame);
        app.playFirstMoves(1);
        app.press(keyAt('U', u'Г'));
        app.press(Qt::Key_Return);
        QCOMPARE(app.gems().game().movesMade(), 0);
        QCOMPARE(app.find<QPushButton>("undo")->text(), "Undo  (Г)");
        app.press(keyAt('P', u'Π'));
        QCOMPARE(app.screen(), Screen::Paused);
        app.press(keyAt('E', u'У'), Qt::ControlModifier);
        QCOMPARE(app.screen(), Screen::Editor);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Space);
        QVERIFY(app.screens.editor().page().isModified());
        app.press(keyAt('Z', u'Я'), Qt::ControlModifier);
        QVERIFY(!app.screens.editor().page().isModified());
    }

    void aSteeringKeyIsNoShortcutAndTheButtonNamesAnother() {
        TestWindow app(calmGame);
        useLayout(app, "SDIR", u"RSUP"); // Colemak
        app.playFirstMoves(1);
        app.press(keyAt('I', u'U'));
        app.press(Qt::Key_Return);
        const Cell cursor = app.view().stage()->spokenBoard()->cursorCell();
        app.press(keyAt('S', u'R'));
        QCOMPARE(app.gems().game().movesMade(), 0);
        QVERIFY(app.view().stage()->spokenBoard()->cursorCell() ==
                neighbour(cursor, Direction::Down));
        QCOMPARE(app.find<QPushButton>("undo")->text(), "Undo  (U)");
        QCOMPARE(app.window.findChild<QPushButton*>("redo")->text(), "Redo  (Ctrl+Y)");
        QCOMPARE(app.profile.settings.keys().summary(1), "W A R S");
    }

    void aStandardKeyCanBeBoundAgainWhateverItsLetter() {
        KeyBindings keys;
        QVERIFY(keys.bind({1, Direction::Down}, keyAt('X', u'X')));
        QVERIFY(keys.bind({1, Direction::Down}, keyAt('S', u'R')));
        QVERIFY(keys == KeyBindings());
        QCOMPARE(keyLabel("ς") + keyLabel("ц") + keyLabel("ß"), "ςЦß");
    }

    void aHeldKeyActsOnce() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        app.trigger("home");
        app.click("gems/more");
        app.find("gems/puzzle")->setFocus();
        app.press(Key{Qt::Key_Return});
        app.press(Key{Qt::Key_Return}, {}, true);
        QCOMPARE(app.screen(), Screen::Picker);

        app.starter().startMode("gems", "zen", 7);
        app.press(Key{Qt::Key_N}, Qt::ControlModifier, true);
        QCOMPARE(app.gems().setup().seed, 7U);
        app.settle();
        app.press(Key{Qt::Key_Space});
        app.press(Key{Qt::Key_Space}, {}, true);
        const SpokenBoard& board = *app.view().stage()->spokenBoard();
        QVERIFY(board.describeCell(board.cursorCell()).endsWith("selected"));
    }

    void shiftDoesNotDisableAKeyAndCtrlDoesNotSteer() {
        TestWindow app({.game = "snake", .mode = "classic"});
        app.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(app.snake().inputs().empty());
        app.press(Key::onNumberPad(8));
        QCOMPARE(app.snake().inputs().size(), 1U);
        app.press(Qt::Key_P, Qt::ShiftModifier);
        QCOMPARE(app.screen(), Screen::Paused);
    }

    void escapeClosesAnOpenListAndNothingMore() {
        TestWindow app({.game = "snake", .mode = "versus"});
        app.find<QComboBox>()->showPopup();
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(app.screen(), Screen::Picker);
    }

    void aLetterInAMenuIsNoShortcut() {
        // In the editor, Y flips the board.
        for (const Key key : {keyAt('Y', u'Y'), keyAt('Y', u'Н')}) {
            TestWindow app;
            app.trigger("editor");
            QTest::keyClick(app.window.windowHandle(), Qt::Key_O, Qt::AltModifier);
            QVERIFY(QApplication::activePopupWidget());
            QKeyEvent press(QEvent::KeyPress, key.symbol, {}, key.place, 0, 0, key.name());
            QApplication::sendEvent(QApplication::activePopupWidget(), &press);
            QCOMPARE(app.screen(), Screen::MyBoards);
        }
    }

    void backFromAGameLeadsToItsList() {
        TestWindow app({.game = "snake", .mode = "campaign"});
        app.press(Qt::Key_Return);
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.screen(), Screen::Picker);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.screen(), Screen::Home);
    }
};

SERPENTINE_TEST(KeyboardTest)
#include "keyboard_test.moc"

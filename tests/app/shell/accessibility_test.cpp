#include "app/ui/button.h"
#include "app/ui/command_button.h"
#include "resources/speech/announce.h"
#include "resources/theme/lettering.h"
#include "tests/support/suite.h"
#include "tests/support/together_window.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

using namespace serpentine;

namespace {

/// Each level of nested layouts takes one round of events.
void finishLayout() {
    for (int round = 0; round < 6; ++round)
        QCoreApplication::processEvents();
}

void tourTogether(const TogetherWindow& together, const std::function<void()>& look) {
    TestWindow& app = together.app;
    app.trigger("together");
    look();
    together.host("gems");
    look();
    together.host("snake");
    together.invite("Ben");
    together.friends.add("next door", {.entry = {{{"Maximiliane"}}}});
    together.wait();
    look();
    app.click("invite");
    app.click("farAway");
    look();
    app.find<QDialog>()->reject();
    together.goHome();

    together.visit("Cleo", versusPlan()).guest.cheer(net::Emote::Hello);
    look();
    together.friends.guests.back().guest.request({net::Request::Type::Play});
    together.wait();
    look();
    app.click("pause");
    look();
    together.friends.host.reset();
    together.wait();
    look();
    app.trigger("back");
    look();
}

/// Calls `look` on every screen, and on every tab of every screen.
void tour(TestWindow& app, const std::function<void()>& look) {
    const auto lookEverywhere = [&] {
        finishLayout();
        look();
        for (auto* tabs : app.window.findChildren<QTabWidget*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                finishLayout();
                look();
            }
        }
    };
    const TogetherWindow together(app);
    for (const char* button : {"menu", "back", "snake/more", "snake/classic", "play", "pause"}) {
        app.click(button);
        lookEverywhere();
    }
    for (const char* action :
         {"scores", "calendar", "badges", "rewards", "myBoards", "help", "editor"}) {
        app.trigger(action);
        lookEverywhere();
    }
    for (const auto& [game, mode] :
         {std::pair("gems", "puzzle"), {"snake", "versus"}, {"gems", "duel"}, {"gems", "zen"}}) {
        app.starter().startMode(game, mode);
        lookEverywhere();
    }
    app.swap(app.gems().board().moves().front());
    app.settle();
    app.click("pause");
    app.click("finish");
    app.settle();
    lookEverywhere();
    app.click("watch");
    lookEverywhere();
    app.click("share");
    QVERIFY(app.waitUntil([&app] { return app.find("saveClip") != nullptr; }));
    lookEverywhere();
    app.click("close");
    app.trigger("scores");
    for (auto* tabs = app.find<QTabBar>(); const int tab : {2, 1, 0}) {
        tabs->setCurrentIndex(tab);
        lookEverywhere();
    }
    app.screens.navigator().go(route::TopScores{{"gems", "zen", "rules=2 colours=7"}});
    lookEverywhere();
    tourTogether(together, lookEverywhere);
    app.starter().startMode("snake", "classic");
    app.steer(Direction::Up);
    app.trigger("home");
    lookEverywhere();
    app.trigger("settings");
    lookEverywhere();
}

QString nameOf(const QWidget* widget) {
    return QStringLiteral("%1 “%2” in %3")
        .arg(widget->metaObject()->className(), widget->property("text").toString(),
             widget->parentWidget()->metaObject()->className());
}

bool isClipped(const QWidget* widget) {
    if (qobject_cast<const QDialog*>(widget)) {
        const QSize room = widget->parentWidget()->window()->size();
        return room.expandedTo(widget->size()) != room;
    }
    // These shrink their words by up to two fifths, or show only a symbol, or take two lines.
    const int words = QFontMetrics(heavyFont(0.21 * widget->height()))
                          .horizontalAdvance(widget->property("text").toString());
    if (dynamic_cast<const Button*>(widget))
        return 2 * widget->width() > 3 * widget->height() &&
               words > widget->width() - widget->height();
    if (dynamic_cast<const CommandButton*>(widget))
        return std::ranges::any_of(
            widget->property("text").toString().split(u' '), [widget](const QString& word) {
                return QFontMetrics(heavyFont(9)).horizontalAdvance(word) > widget->width();
            });
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        constexpr int arrowAndMargins = 24;
        return box->fontMetrics().horizontalAdvance(box->itemText(0)) + arrowAndMargins >
               box->width();
    }
    const bool holdsText = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                           widget->inherits("QLabel");
    return holdsText && widget->fontMetrics()
                                .size(Qt::TextShowMnemonic, widget->property("text").toString())
                                .width() > widget->width();
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasAName() {
        TestWindow app;
        QStringList nameless;
        tour(app, [&] {
            for (QWidget* widget : app.window.findChildren<QWidget*>())
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    !widget->focusProxy() &&
                    QAccessible::queryAccessibleInterface(widget)
                        ->text(QAccessible::Name)
                        .isEmpty())
                    nameless << nameOf(widget);
        });
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void noTextIsClipped_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString& code : Language::codes())
            QTest::addRow("%s small", qPrintable(code)) << code << QSize(800, 600);
        QTest::newRow("4K") << "pt_BR" << QSize(3840, 2160);
    }

    void noTextIsClipped() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        TestWindow app;
        app.profile.settings.choose(Settings::languageChoice(), language);
        app.window.resize(size);
        QStringList clipped;
        tour(app, [&] {
            for (const QWidget* widget : app.window.findChildren<QWidget*>())
                if (widget->isVisible() && isClipped(widget))
                    clipped << nameOf(widget);
        });
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join('\n')));
        QCOMPARE(app.window.size(), size);
    }

    void onlyTheLatestOfQuickMovesIsSpoken() {
        TestWindow app({.game = "gems", .mode = "zen", .seed = 1});
        app.settle();
        for (int move = 0; move < 3; ++move)
            app.gems().input(gems::moveName(app.gems().board().moves().front()));
        QCOMPARE(announcementsIn(app.window).filter("removed").size(), 1);
    }

    void aScreenReaderGetsTheCellAndTheResult() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile("a.gems",
                                                    "serpentine: gems 1\nrefill: no\nboard:\n"
                                                    ". . . .\n. . . .\n. . . b*\nr r g r\n"));
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.view());
        QCOMPARE(board->childCount(), 16);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down})
            app.press(key);
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "d3, blue bomb gem");
        QVERIFY(board->focusChild()->state().focused);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(app.lastAnnouncement(), "3 pieces removed. Score: 30.");
    }
};

SERPENTINE_TEST(AccessibilityTest)
#include "accessibility_test.moc"

#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/tour.h"

#include <QAccessible>

using namespace serpentine;

namespace {

QString nameOf(const QWidget* widget) {
    return QStringLiteral("%1 “%2” in %3")
        .arg(widget->metaObject()->className(), widget->property("text").toString(),
             widget->parentWidget()->metaObject()->className());
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasAName() {
        TestWindow app;
        QStringList nameless;
        tour(app, [&](const QString& /*place*/) {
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
